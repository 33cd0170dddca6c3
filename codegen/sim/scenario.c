#include "sim/scenario.h"

#include "base/input.h"
#include "base/text.h"
#include "logic/compile.h"
#include "logic/lexer.h"

#include <string.h>

/* In the order of KkCommandKind. */
static const char *const VERBS[] = {"answer",  "set",  "raise",  "tick",
                                    "advance", "stop", "expect", NULL};

typedef struct {
    KkScenario *scenario;
    KkDiagnostics *diagnostics;
    const char *text;
    KkToken token;
    guint previous_end;
} Reader;

static KkToken
lex(const Reader *reader, guint offset)
{
    KkToken token = kk_lex(reader->text, offset);
    return reader->text[token.start] == '#'
               ? kk_lex(reader->text,
                        token.start + (guint)strcspn(reader->text + token.start, "\n"))
               : token;
}

static void
advance(Reader *reader)
{
    reader->previous_end = reader->token.end;
    reader->token = lex(reader, reader->token.end);
}

static gboolean
at_line_end(const Reader *reader)
{
    return reader->token.kind == KK_TOKEN_LINE_END || reader->token.kind == KK_TOKEN_END;
}

G_GNUC_PRINTF(3, 4)
static gboolean
fail(Reader *reader, const char *suggestion, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *fault = kk_token_dup_fault(reader->text, reader->token);
    KkToken token = at_line_end(reader)
                        ? (KkToken){.start = reader->previous_end, .end = reader->previous_end}
                        : reader->token;
    kk_diagnostic_suggest(kk_error_at(reader->diagnostics, reader->scenario->source, token.start,
                                      token.end - token.start, "%s", fault ? fault : message),
                          suggestion);
    return FALSE;
}

/* A state may be named like a keyword, so this goes by the text. Empty if there is no word. */
static char *
dup_word(const Reader *reader)
{
    const char *start = reader->text + reader->token.start;
    return g_strndup(start, kk_name_length(start));
}

static gboolean
read_state(Reader *reader, KkCommand *command)
{
    const KkProgram *program = reader->scenario->program;
    g_autofree char *name = dup_word(reader);
    command->state = kk_program_find_state(program, name);
    if (!*name)
        return fail(reader, NULL, _("expected the name of a state"));
    if (!command->state)
        return fail(reader,
                    kk_diagnostics_want_suggestions(reader->diagnostics)
                        ? kk_program_suggest_state(program, name)
                        : NULL,
                    _("there is no state named '%s'"), name);
    advance(reader);
    return TRUE;
}

/* The declaration must be of a kind from @first to @last. */
static gboolean
read_decl(Reader *reader, KkCommand *command, KkTag first, KkTag last)
{
    const KkProgram *program = reader->scenario->program;
    const char *wanted = first == last ? kk_decl_describe(first) : _("a param or a var");
    g_autofree char *name = dup_word(reader);
    const KkDecl *decl = command->decl = kk_program_find_decl(program, name);
    if (!*name)
        return fail(reader, NULL, _("expected the name of %s"), wanted);
    if (!decl)
        return fail(
            reader,
            kk_diagnostics_want_suggestions(reader->diagnostics)
                ? kk_program_suggest_decl(program, name, first == last ? first : KK_TAG_UNKNOWN)
                : NULL,
            _("'%s' is not declared"), name);
    if (decl->kind < first || decl->kind > last)
        return fail(reader, NULL, _("'%s' is %s, not %s"), name, kk_decl_describe(decl->kind),
                    wanted);
    advance(reader);
    return TRUE;
}

static gboolean
read_value(Reader *reader, KkType type, KkScalar *value)
{
    gboolean negative = reader->token.kind == KK_TOKEN_MINUS && kk_type_is_number(type);
    if (negative)
        advance(reader);
    KkToken token = reader->token;
    g_autofree char *text = g_strdup_printf(
        "%s%.*s", negative ? "-" : "", (int)(token.end - token.start), reader->text + token.start);
    if (type == KK_TYPE_STRING && token.kind == KK_TOKEN_STRING)
        *value = kk_string(kk_token_read_string(reader->scenario->arena, reader->text, token));
    else if (type == KK_TYPE_STRING || token.kind == KK_TOKEN_BAD_NUMBER ||
             !kk_scalar_parse(type, text, value))
        return fail(reader, NULL, _("expected %s"), kk_scalar_describe_wanted(type, text));
    advance(reader);
    return TRUE;
}

static gboolean
read_values(Reader *reader, KkCommand *command, KkType type, gboolean many)
{
    g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(KkScalar));
    while (many ? !at_line_end(reader) : values->len == 0) {
        KkScalar value;
        if (!read_value(reader, type, &value))
            return FALSE;
        g_array_append_val(values, value);
    }
    command->values =
        kk_arena_copy(reader->scenario->arena, values->data, values->len * sizeof(KkScalar));
    command->n_values = values->len;
    return TRUE;
}

static gboolean
read_count(Reader *reader, KkCommand *command)
{
    KkScalar count = kk_int(1);
    if (reader->token.kind == KK_TOKEN_MINUS)
        return fail(reader, NULL, _("a number of ticks cannot be negative"));
    gboolean sound = at_line_end(reader) || read_value(reader, KK_TYPE_INT, &count);
    command->count = count.integer;
    return sound;
}

/* A var may be named `state`, `in` or `done`, so the "==" after it decides. */
static gboolean
read_expectation(Reader *reader, KkCommand *command)
{
    static const char *const subjects[] = {"state", "in", "done", NULL};
    if (lex(reader, reader->token.end).kind == KK_TOKEN_EQUAL) {
        command->kind = KK_COMMAND_EXPECT_VALUE;
        if (!read_decl(reader, command, KK_TAG_PARAM, KK_TAG_VAR))
            return FALSE;
        advance(reader);
        return read_values(reader, command, command->decl->type, FALSE);
    }
    g_autofree char *word = dup_word(reader);
    int subject = kk_word_index(word, subjects);
    if (subject < 0)
        return fail(reader, kk_nearest_word(word, subjects),
                    _("expected 'state S', 'in S', 'done' or 'NAME == VALUE'"));
    command->kind = (KkCommandKind)(KK_COMMAND_EXPECT_STATE + subject);
    advance(reader);
    return command->kind == KK_COMMAND_EXPECT_DONE || read_state(reader, command);
}

static gboolean
read_command(Reader *reader, KkCommand *command)
{
    g_autofree char *word = dup_word(reader);
    int verb = kk_word_index(word, VERBS);
    if (verb < 0)
        return fail(reader, kk_nearest_word(word, VERBS),
                    _("expected a command: answer, set, raise, tick, advance, stop or expect"));
    command->kind = (KkCommandKind)verb;
    advance(reader);
    switch (command->kind) {
    case KK_COMMAND_ANSWER:
        return read_decl(reader, command, KK_TAG_QUERY, KK_TAG_QUERY) &&
               read_values(reader, command, command->decl->type, TRUE);
    case KK_COMMAND_SET:
        return read_decl(reader, command, KK_TAG_PARAM, KK_TAG_VAR) &&
               read_values(reader, command, command->decl->type, FALSE);
    case KK_COMMAND_RAISE:
        return read_decl(reader, command, KK_TAG_EVENT, KK_TAG_EVENT);
    case KK_COMMAND_TICK:
        return read_count(reader, command);
    case KK_COMMAND_ADVANCE:
        return read_values(reader, command, KK_TYPE_FLOAT, FALSE) && read_count(reader, command);
    case KK_COMMAND_STOP:
        return TRUE;
    default:
        return read_expectation(reader, command);
    }
}

KkScenario *
kk_scenario_parse(KkSource *source, const KkProgram *program, KkDiagnostics *diagnostics)
{
    g_autoptr(KkScenario) scenario = g_new0(KkScenario, 1);
    *scenario = (KkScenario){.program = program,
                             .source = kk_source_ref(source),
                             .commands = g_array_new(FALSE, FALSE, sizeof(KkCommand)),
                             .arena = kk_arena_new()};

    guint earlier_errors = diagnostics->n_errors;
    Reader reader = {.scenario = scenario, .diagnostics = diagnostics, .text = source->text};
    for (advance(&reader); reader.token.kind != KK_TOKEN_END; advance(&reader)) {
        if (at_line_end(&reader))
            continue;
        KkCommand command = {.start = reader.token.start};
        if (read_command(&reader, &command) && !at_line_end(&reader))
            fail(&reader, NULL, _("expected the end of the line"));
        command.end = reader.previous_end;
        g_array_append_val(scenario->commands, command);
        while (!at_line_end(&reader))
            advance(&reader);
    }
    return diagnostics->n_errors == earlier_errors ? g_steal_pointer(&scenario) : NULL;
}

KkScenario *
kk_scenario_load(const char *path, const KkProgram *program, KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = kk_input_read(path, KK_INPUT_PLAIN, diagnostics);
    return source ? kk_scenario_parse(source, program, diagnostics) : NULL;
}

void
kk_scenario_free(KkScenario *scenario)
{
    kk_source_unref(scenario->source);
    g_array_unref(scenario->commands);
    kk_arena_free(scenario->arena);
    g_free(scenario);
}

static char *
dup_disappointment(const KkCommand *expectation, KkScalar found)
{
    switch (expectation->kind) {
    case KK_COMMAND_EXPECT_STATE:
        return g_str_equal(found.string, expectation->state->name)
                   ? NULL
                   : g_strdup_printf(_("expected the state '%s', but it is '%s'"),
                                     expectation->state->name, found.string);
    case KK_COMMAND_EXPECT_IN:
        return found.integer
                   ? NULL
                   : g_strdup_printf(_("expected to be in '%s', but that is not on the stack"),
                                     expectation->state->name);
    case KK_COMMAND_EXPECT_DONE:
        return found.integer
                   ? NULL
                   : g_strdup(_("expected the machine to be done, but it is still running"));
    default:
        break;
    }
    if (kk_scalar_equal(found, expectation->values[0]))
        return NULL;
    g_autofree char *wanted = kk_scalar_dup_exact(expectation->values[0]);
    g_autofree char *actual = kk_scalar_dup_exact(found);
    return g_strdup_printf(_("expected '%s' to be %s, but it is %s"), expectation->decl->name,
                           wanted, actual);
}

void
kk_scenario_judge(const KkScenario *scenario, const KkCommand *expectation, KkScalar found,
                  KkDiagnostics *diagnostics)
{
    g_autofree char *message = dup_disappointment(expectation, found);
    if (message)
        kk_error_at(diagnostics, scenario->source, expectation->start,
                    expectation->end - expectation->start, "%s", message);
}

#include "runner/records.h"

#include "sim/save.h"

#include <string.h>

typedef struct {
    const KkScenario *scenario;
    KkTrace *trace;
    KkDiagnostics *diagnostics;
    guint next_command;
    char **word; /* the next of the record */
    gboolean ended;
} Replay;

/* An 'x', then two hex digits for each byte. Decodes in place. */
static gboolean
decode_string(char *word)
{
    gsize length = strlen(word);
    if (*word != 'x' || length % 2 == 0 || strspn(word + 1, "0123456789abcdefABCDEF") != length - 1)
        return FALSE;
    for (gsize i = 0; i < length / 2; i++)
        word[i] = (char)(g_ascii_xdigit_value(word[2 * i + 1]) << 4 |
                         g_ascii_xdigit_value(word[2 * i + 2]));
    word[length / 2] = '\0';
    return g_utf8_validate(word, -1, NULL);
}

static gboolean
read_value(Replay *replay, KkType type, KkScalar *value)
{
    char *word = *replay->word;
    if (!word)
        return FALSE;
    replay->word++;
    if (type == KK_TYPE_STRING) {
        *value = kk_string(word);
        return decode_string(word);
    }
    if (type != KK_TYPE_FLOAT)
        return kk_scalar_parse(type, word, value);
    char *end = NULL;
    *value = kk_float(g_ascii_strtod(word, &end));
    return end > word && *end == '\0';
}

static gboolean
read_call(Replay *replay, KkTag kind)
{
    const GPtrArray *decls = kk_program_get_decls(replay->scenario->program, kind);
    KkScalar index;
    if (!read_value(replay, KK_TYPE_INT, &index) || (guint)index.integer >= decls->len)
        return FALSE;
    const KkDecl *decl = decls->pdata[index.integer];
    g_autofree KkScalar *arguments = g_new0(KkScalar, decl->n_arguments);
    for (guint i = 0; i < decl->n_arguments; i++) {
        if (!read_value(replay, decl->arguments[i].type, &arguments[i]))
            return FALSE;
    }
    KkScalar answer = {0};
    if (kind == KK_TAG_QUERY && !read_value(replay, decl->type, &answer))
        return FALSE;
    kk_trace_call(replay->trace, decl, arguments, answer);
    return TRUE;
}

/* The next command that has a record of its own; NULL once all have had theirs. */
static const KkCommand *
take_reporting_command(Replay *replay)
{
    const GArray *commands = replay->scenario->commands;
    while (replay->next_command < commands->len) {
        const KkCommand *command = &g_array_index(commands, KkCommand, replay->next_command++);
        if (command->kind >= KK_COMMAND_RESTORE)
            return command;
    }
    return NULL;
}

static gboolean
read_expectation(Replay *replay)
{
    const KkCommand *command = take_reporting_command(replay);
    if (!command || command->kind < KK_COMMAND_EXPECT_STATE)
        return FALSE;
    KkType type = command->kind == KK_COMMAND_EXPECT_VALUE   ? command->decl->type
                  : command->kind == KK_COMMAND_EXPECT_STATE ? KK_TYPE_STRING
                                                             : KK_TYPE_BOOL;
    KkScalar found;
    if (!read_value(replay, type, &found))
        return FALSE;
    kk_scenario_judge(replay->scenario, command, found, replay->diagnostics);
    return TRUE;
}

/* Its text is the save; or the reason for a refusal, if there was one. */
static gboolean
read_save_or_restore(Replay *replay, KkCommandKind kind)
{
    const KkCommand *command = take_reporting_command(replay);
    KkScalar text;
    if (!command || command->kind != kind || !read_value(replay, KK_TYPE_STRING, &text))
        return FALSE;
    if (kind == KK_COMMAND_SAVE)
        g_ptr_array_add(replay->trace->saves, g_strdup(text.string));
    else if (*text.string)
        kk_save_report_refusal(command->save, text.string, replay->diagnostics);
    return TRUE;
}

static gboolean
read_end(Replay *replay)
{
    KkScalar state;
    KkScalar done;
    if (take_reporting_command(replay) || !read_value(replay, KK_TYPE_STRING, &state) ||
        !read_value(replay, KK_TYPE_BOOL, &done))
        return FALSE;
    kk_trace_final_state(replay->trace, state.string, done.integer);
    const GPtrArray *vars = kk_program_get_decls(replay->scenario->program, KK_TAG_VAR);
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        KkScalar value;
        if (!read_value(replay, var->type, &value))
            return FALSE;
        kk_trace_final_var(replay->trace, var, value);
    }
    replay->ended = TRUE;
    return TRUE;
}

static gboolean
read_record(Replay *replay)
{
    const char *kind = *replay->word++;
    KkScalar state;
    if (g_str_equal(kind, "do"))
        return read_call(replay, KK_TAG_ACTION);
    if (g_str_equal(kind, "ask"))
        return read_call(replay, KK_TAG_QUERY);
    if (g_str_equal(kind, "expect"))
        return read_expectation(replay);
    if (g_str_equal(kind, "save"))
        return read_save_or_restore(replay, KK_COMMAND_SAVE);
    if (g_str_equal(kind, "restore"))
        return read_save_or_restore(replay, KK_COMMAND_RESTORE);
    if (g_str_equal(kind, "end"))
        return read_end(replay);
    if (g_str_equal(kind, "tick"))
        kk_trace_tick(replay->trace);
    else if (g_str_equal(kind, "stalled"))
        kk_trace_stalled(replay->trace);
    else if (g_str_equal(kind, "enter") && read_value(replay, KK_TYPE_STRING, &state))
        kk_trace_enter(replay->trace, state.string);
    else
        return FALSE;
    return TRUE;
}

/* A language that cannot see a string's bytes prints it between `@kk<` and `@kk>`, where `@kk` and
 * two hex digits stand for a byte. Returns @output with each such string in hex. */
static char *
encode_plain_strings(const char *output)
{
    static const char opening[] = "@kk<", closing[] = "@kk>", escape[] = "@kk";
    GString *result = g_string_new(NULL);
    for (const char *p, *end; (p = strstr(output, opening)) && (end = strstr(p, closing));) {
        g_string_append_c(g_string_append_len(result, output, p - output), 'x');
        for (p += strlen(opening); p < end; p++) {
            const char *digits = p + strlen(escape);
            if (g_str_has_prefix(p, escape) && g_ascii_isxdigit(digits[0]) &&
                g_ascii_isxdigit(digits[1])) {
                g_string_append_len(result, digits, 2);
                p = digits + 1;
            } else {
                g_string_append_printf(result, "%02x", (guchar)*p);
            }
        }
        output = end + strlen(closing);
    }
    return g_string_free(g_string_append(result, output), FALSE);
}

/* A record runs from its mark to the end of its line. Anything else is native code's own output. */
gboolean
kk_records_replay(const char *output, const KkScenario *scenario, KkTrace *trace,
                  KkDiagnostics *diagnostics)
{
    static const char mark[] = "@kk ";
    Replay replay = {.scenario = scenario, .trace = trace, .diagnostics = diagnostics};
    g_autofree char *encoded = encode_plain_strings(output);
    output = encoded;
    while (*output) {
        gsize length = strcspn(output, "\n");
        g_autofree char *line = g_strchomp(g_strndup(output, length));
        output += length + (output[length] == '\n');
        const char *record = g_strrstr(line, mark);
        if (record != line && *line)
            g_printerr("%.*s\n", (int)(record ? record - line : (gssize)strlen(line)), line);
        if (!record)
            continue;

        g_auto(GStrv) words = g_strsplit(record + strlen(mark), " ", -1);
        replay.word = words;
        if (!read_record(&replay) || *replay.word) {
            kk_error_in_file(diagnostics, scenario->source->path,
                             _("the driver printed a record that makes no sense: %s"), record);
            return FALSE;
        }
    }
    return replay.ended;
}

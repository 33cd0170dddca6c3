#include "base/hash.h"
#include "base/text.h"
#include "check/passes.h"
#include "logic/compile.h"
#include "logic/lexer.h"

#include <string.h>

static KkType
check_type_name(const KkReporter *reporter, KkPlace place, const char *name)
{
    KkType type = kk_type_from_name(name);
    if (type == KK_TYPE_NONE)
        kk_diagnostic_suggest(
            kk_report_error(reporter, place,
                            _("unknown type '%s' (the types are int, float, bool and string)"),
                            name),
            kk_nearest_word(name, KK_TYPE_NAMES));
    return type;
}

static void
read_type(const KkReporter *reporter, KkDecl *decl)
{
    KkPlace place = kk_place_of(decl->element, KK_ATTR_TYPE);
    const char *name = kk_place_get_value(place);
    decl->type = name ? check_type_name(reporter, place, name) : KK_TYPE_NONE;
    decl->faulty = decl->type == KK_TYPE_NONE;
    if (decl->kind == KK_TAG_VAR && decl->type == KK_TYPE_STRING)
        kk_report_error(reporter, place, _("a var cannot be a string; use a param or a query"));
}

/* Of no type if the attribute is missing or faulty. */
static KkScalar
read_value(const KkReporter *reporter, const KkDecl *decl, KkAttr key)
{
    KkPlace place = kk_place_of(decl->element, (int)key);
    const char *text = kk_place_get_value(place);
    KkScalar value;
    if (!text)
        return kk_scalar_zero(KK_TYPE_NONE);
    if (key != KK_ATTR_VALUE && !kk_type_is_number(decl->type)) {
        kk_report_error(reporter, place, _("only a number can have a '%s'"), kk_attr_name(key));
    } else if (kk_scalar_parse(decl->type, text, &value)) {
        return value;
    } else {
        KkDiagnostic *error =
            kk_report_error(reporter, place, _("'%s' must be %s, not '%s'"), kk_attr_name(key),
                            kk_scalar_describe_wanted(decl->type, text), text);
        g_autofree char *tidied = g_strstrip(g_strdelimit(g_ascii_strdown(text, -1), ",", '.'));
        if (kk_scalar_parse(decl->type, tidied, &value))
            kk_diagnostic_suggest(error, tidied);
    }
    return kk_scalar_zero(KK_TYPE_NONE);
}

static gboolean
is_less(KkScalar a, KkScalar b)
{
    return kk_type_is_number(a.type) && kk_type_is_number(b.type) &&
           kk_scalar_number(a) < kk_scalar_number(b);
}

static void
read_values(const KkReporter *reporter, KkDecl *decl)
{
    const KkElement *element = decl->element;
    const char *text = kk_element_get(element, KK_ATTR_VALUE);
    decl->value = text ? read_value(reporter, decl, KK_ATTR_VALUE) : kk_scalar_zero(decl->type);
    decl->min = read_value(reporter, decl, KK_ATTR_MIN);
    decl->max = read_value(reporter, decl, KK_ATTR_MAX);

    KkPlace place = kk_place_of(element, KK_ATTR_VALUE);
    const char *min = kk_element_get(element, KK_ATTR_MIN);
    const char *max = kk_element_get(element, KK_ATTR_MAX);
    if (is_less(decl->max, decl->min))
        kk_report_error(reporter, kk_place_of(element, KK_ATTR_MIN),
                        _("'%s' has a min of %s, which is above its max of %s"), decl->name, min,
                        max);
    else if (is_less(decl->value, decl->min))
        kk_report_error(reporter, place, _("'%s' has the value %s, which is below its min of %s"),
                        decl->name, text ? text : "0", min);
    else if (is_less(decl->max, decl->value))
        kk_report_error(reporter, place, _("'%s' has the value %s, which is above its max of %s"),
                        decl->name, text ? text : "0", max);
}

typedef struct {
    KkProgram *program;
    const KkReporter *reporter;
    KkPlace place;
    const char *text;
    guint offset;
} ArgumentReader;

/* Takes the next name, and the spaces around it. Returns NULL if there is none. */
static const char *
take_word(ArgumentReader *reader)
{
    reader->offset += (guint)strspn(reader->text + reader->offset, " \t\n");
    guint start = reader->offset;
    guint length = (guint)kk_name_length(reader->text + start);
    reader->place = kk_place_within(reader->place, start, start + length);
    reader->offset += length + (guint)strspn(reader->text + start + length, " \t\n");
    return length > 0 ? kk_arena_strndup(reader->program->arena, reader->text + start, length)
                      : NULL;
}

static gboolean
read_argument(ArgumentReader *reader, GHashTable *names, KkArgument *argument)
{
    const char *type = take_word(reader);
    argument->type = type ? check_type_name(reader->reporter, reader->place, type) : KK_TYPE_NONE;
    if (type && argument->type == KK_TYPE_NONE)
        return FALSE;

    argument->name = type ? take_word(reader) : NULL;
    char next = reader->text[reader->offset];
    if (!argument->name || (next && next != ',')) {
        kk_report_error(reader->reporter,
                        kk_place_within(reader->place, reader->offset, reader->offset),
                        _("'args' is written as: type name, type name"));
        return FALSE;
    }
    if (kk_program_claim_name(reader->program, names, argument->name, argument))
        kk_report_error(reader->reporter, reader->place, _("duplicate argument '%s'"),
                        argument->name);
    return TRUE;
}

static void
read_arguments(KkProgram *program, const KkReporter *reporter, KkDecl *decl)
{
    ArgumentReader reader = {.program = program,
                             .reporter = reporter,
                             .place = kk_place_of(decl->element, KK_ATTR_ARGS)};
    reader.text = kk_place_get_value(reader.place);
    if (kk_is_blank(reader.text))
        return;

    guint count = 1;
    for (const char *p = reader.text; *p; p++)
        count += *p == ',';
    KkArgument *arguments = kk_arena_new0(program->arena, KkArgument, count);
    g_autoptr(GHashTable) names = g_hash_table_new(kk_text_hash, g_str_equal);
    for (guint i = 0; i < count; i++, reader.offset++) {
        if (!read_argument(&reader, names, &arguments[i])) {
            decl->faulty = TRUE;
            return;
        }
    }
    decl->arguments = arguments;
    decl->n_arguments = count;
}

static void
declare(KkProgram *program, const KkReporter *reporter, KkDecl *decl)
{
    KkPlace place = kk_place_of(decl->element, KK_ATTR_NAME);
    if (!kk_check_name(reporter, decl->element))
        return;
    if (kk_word_index(decl->name, KK_KEYWORDS) >= 0) {
        kk_report_error(reporter, place,
                        _("'%s' is a reserved word of the logic, and cannot name a declaration"),
                        decl->name);
        return;
    }
    const KkDecl *earlier = kk_program_claim_name(program, program->decl_by_name, decl->name, decl);
    if (earlier) {
        kk_report_error(reporter, place, _("duplicate name: '%s' is already declared as %s"),
                        decl->name, kk_decl_describe(earlier->kind));
        return;
    }
    GPtrArray *siblings = program->decls_of_kind[decl->kind - KK_TAG_PARAM];
    decl->index = siblings->len;
    decl->position = program->decls->len;
    g_ptr_array_add(siblings, decl);
    g_ptr_array_add(program->decls, decl);
}

void
kk_check_declarations(KkProgram *program, const KkReporter *reporter)
{
    KK_FOR_CHILDREN (element, program->machine->root) {
        if (!kk_tag_is_declaration(element->tag))
            continue;
        KkDecl *decl = kk_arena_new0(program->arena, KkDecl, 1);
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        decl->element = element;
        decl->kind = element->tag;
        decl->name = name ? name : "";
        declare(program, reporter, decl);

        if (decl->kind == KK_TAG_EVENT)
            decl->type = KK_TYPE_BOOL;
        else if (decl->kind != KK_TAG_ACTION)
            read_type(reporter, decl);
        if (decl->kind >= KK_TAG_ACTION)
            read_arguments(program, reporter, decl);
        else if (!decl->faulty)
            read_values(reporter, decl);
    }
}

void
kk_check_unused(const KkProgram *program, const KkReporter *reporter)
{
    /* A faulty cell may well hide a use, and native ones are not read at all. */
    if (program->n_errors > 0 || program->lang)
        return;
    KkReporter own = *reporter;
    own.owner = program;
    for (guint i = 0; i < program->decls->len; i++) {
        const KkDecl *decl = program->decls->pdata[i];
        if (decl->n_uses == 0)
            kk_report_warning(&own, "unused", kk_place_of(decl->element, KK_ATTR_NAME),
                              _("'%s' is declared, but unused"), decl->name);
    }
}

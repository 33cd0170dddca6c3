#include "convert/statego/gen/forms.h"

#include "convert/statego/gen/arguments.h"
#include "convert/statego/gen/casing.h"
#include "convert/statego/gen/files.h"
#include "convert/statego/gen/fill.h"
#include "convert/statego/gen/macros.h"
#include "convert/statego/gen/paths.h"

#include <string.h>

#define PREFIX_FORM "$prefix$"
#define NO_NAME "(error: macroname is null)"

typedef enum {
    INCLUDE,
    CAMEL_CASE,
    PREFIX,
    MACHINE_NAME,
    MACRO,
} Meaning;

/* The lowest rank in a line goes first, and of one rank the leftmost. An opening that ends in ':'
 * takes an operand. */
static const struct Kind {
    const char *opening;
    int rank;
    Meaning meaning;
    KkPsggCasing casing;
} KINDS[] = {
    {"$include:", 0, INCLUDE, KK_PSGG_AS_WRITTEN},
    {"$lc:", 1, CAMEL_CASE, KK_PSGG_LOWER_CAMEL},
    {"$uc:", 1, CAMEL_CASE, KK_PSGG_UPPER_CAMEL},
    {PREFIX_FORM, 2, PREFIX, KK_PSGG_AS_WRITTEN},
    {"$statemachine$", 3, MACHINE_NAME, KK_PSGG_AS_WRITTEN},
    {"$state_machine$", 4, MACHINE_NAME, KK_PSGG_SNAKE},
    {"$stateMachine$", 5, MACHINE_NAME, KK_PSGG_LOWER_CAMEL},
    {"$StateMachine$", 6, MACHINE_NAME, KK_PSGG_UPPER_CAMEL},
    {"$macro:", 7, MACRO, KK_PSGG_AS_WRITTEN},
    {"$m:", 7, MACRO, KK_PSGG_AS_WRITTEN},
};

typedef struct {
    const struct Kind *kind;
    KkSlice text;
    KkSlice operand;
} Form;

static gboolean
find_kind(KkSlice line, const struct Kind *kind, Form *form)
{
    const char *start = kk_slice_find(line, kind->opening);
    if (!start)
        return FALSE;
    const char *after = start + strlen(kind->opening);
    *form = (Form){kind, {start, after}, {after, after}};
    if (after[-1] != ':')
        return TRUE;
    /* The operand has at least one character, which may itself be a '$'. */
    const char *close =
        after < line.end ? kk_slice_find_char((KkSlice){after + 1, line.end}, '$') : NULL;
    if (close)
        *form = (Form){kind, {start, close + 1}, {after, close}};
    return close != NULL;
}

static Form
find_form(const KkPsggDraft *draft, KkSlice line)
{
    Form best = {0};
    for (const struct Kind *kind = KINDS; kind < KINDS + G_N_ELEMENTS(KINDS); kind++) {
        Form form;
        if (!find_kind(line, kind, &form))
            continue;
        if (!draft->state && kind->meaning == PREFIX)
            return form;
        if (!best.kind || (kind->rank == best.kind->rank && form.text.start < best.text.start))
            best = form;
    }
    return best;
}

static char *
find_include(const KkPsggDraft *draft, KkSlice name)
{
    const KkPsggJob *job = draft->job;
    const char *folders[] = {job->is_splicing ? job->output_folder : job->include_folder,
                             job->folder, job->output_folder};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = folders[i] ? kk_psgg_resolve_path(folders[i], name) : NULL;
        if (path && kk_psgg_file_exists(job, path) && !g_file_test(path, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&path);
    }
    g_autofree char *nearest = kk_psgg_resolve_path(job->folder, name);
    g_autofree char *message = g_strdup_printf("the file '%.*s' to include does not exist",
                                               (int)kk_slice_length(name), name.start);
    if (kk_psgg_check_path(job, nearest, draft->origin))
        kk_psgg_draft_fail(draft, message);
    return NULL;
}

/* @operand is `file` or `file,encoding`. Each is read once. */
static const KkPsggValue *
read_include(KkPsggDraft *draft, KkSlice operand)
{
    KkPsggJob *job = draft->job;
    const char *key = kk_psgg_draft_keep(draft, operand).start;
    KkPsggValue *file = g_hash_table_lookup(job->includes, key);
    if (file)
        return file;

    KkSlice name;
    KkSlice encoding_name = kk_slice("");
    kk_slice_cut(&operand, ',', &name);
    kk_slice_cut(&operand, ',', &encoding_name);
    const char *encoding =
        kk_psgg_job_find_encoding(job, kk_slice_trim(encoding_name), draft->origin);
    g_autofree char *path = encoding ? find_include(draft, kk_slice_trim(name)) : NULL;
    file = kk_arena_new0(job->arena, KkPsggValue, 1);
    if (!path || !kk_psgg_read_text(job, path, encoding, draft->origin, file))
        return NULL;
    g_hash_table_insert(job->includes, kk_arena_strdup(job->arena, key), file);
    return file;
}

static gboolean
add_include_comment(KkPsggDraft *draft, const char *edge, KkSlice operand, GArray *out)
{
    KkSlice name;
    KkSlice comment;
    kk_slice_cut(&operand, ',', &name);
    g_autofree char *text =
        g_strdup_printf(" #%s include -%.*s", edge, (int)kk_slice_length(name), name.start);
    if (!kk_psgg_comment(draft, text, &comment))
        return FALSE;
    kk_psgg_lines_add(out, comment, draft->origin);
    return TRUE;
}

static gboolean
put_include(KkPsggDraft *draft, const KkPsggLine *line, const Form *form, GArray *out)
{
    const KkPsggValue *file = read_include(draft, form->operand);
    if (!file)
        return FALSE;
    KkPsggFiller filler = {kk_slice(file->text), kk_psgg_origin(*file), FALSE};
    return add_include_comment(draft, "start", form->operand, out) &&
           kk_psgg_put(draft, line, form->text, filler, out) &&
           add_include_comment(draft, "end", form->operand, out);
}

static gboolean
call_macro(KkPsggDraft *draft, KkSlice call, KkPsggFiller *filler)
{
    g_autoptr(GArray) arguments = kk_psgg_list_new();
    kk_psgg_read_call(call, arguments);
    KkSlice name = arguments->len > 0 ? g_array_index(arguments, KkSlice, 0) : kk_slice("");
    KkPsggValue macro = kk_psgg_find_macro(draft->job, name);
    if (*macro.text) {
        filler->origin = kk_psgg_origin(macro);
        return kk_psgg_fill_strictly(draft, kk_slice(macro.text), arguments, &filler->text);
    }
    filler->text = kk_slice_is_empty(name)
                       ? kk_psgg_draft_complain(draft, NO_NAME)
                       : kk_psgg_draft_complain(draft, "(error: no value for %.*s )",
                                                (int)kk_slice_length(name), name.start);
    return TRUE;
}

static KkSlice
spell_name(KkPsggDraft *draft, const Form *form)
{
    const KkPsggJob *job = draft->job;
    if (form->kind->meaning == PREFIX)
        return kk_slice(job->prefix);
    if (!draft->state)
        return kk_psgg_draft_complain(draft, NO_NAME);
    KkSlice name = form->kind->meaning == CAMEL_CASE
                       ? form->operand
                       : kk_slice(kk_psgg_job_get_setting(job, "setupinfo", "statemachine").text);
    g_autoptr(GString) changed = kk_psgg_change_case(name, form->kind->casing);
    return kk_psgg_draft_keep(draft, kk_slice_of_string(changed));
}

static gboolean
put_form(KkPsggDraft *draft, const KkPsggLine *line, const Form *form, GArray *out)
{
    KkPsggFiller filler = {0};
    if (form->kind->meaning == INCLUDE)
        return put_include(draft, line, form, out);
    if (form->kind->meaning != MACRO)
        filler.text = spell_name(draft, form);
    else if (!call_macro(draft, form->operand, &filler))
        return FALSE;
    return kk_psgg_put(draft, line, form->text, filler, out);
}

KkPsggStep
kk_psgg_rewrite_form(KkPsggDraft *draft, const KkPsggLine *line, GArray *out)
{
    Form form = find_form(draft, line->text);
    if (!form.kind)
        return KK_PSGG_NO_WORK;
    return put_form(draft, line, &form, out) ? KK_PSGG_REWROTE : KK_PSGG_ERROR;
}

#include "convert/statego/gen/state-text.h"

#include "base/bounds.h"
#include "convert/statego/gen/blocks.h"
#include "convert/statego/gen/forms.h"
#include "convert/statego/gen/references.h"

/* StateGo gives up after about 2,500. */
enum {
    MAX_REWRITES = 10000
};

/* A template, split once, and what it has given. */
typedef struct {
    GArray *lines;
    GHashTable *texts; /* by the state's name, since that is all that tells two apart */
} Template;

typedef KkPsggStep (*RewriteFunc)(KkPsggDraft *draft, const KkPsggLine *line, GArray *out);

static void
free_template(gpointer data)
{
    Template *template = data;
    g_array_unref(template->lines);
    g_hash_table_unref(template->texts);
    g_free(template);
}

GHashTable *
kk_psgg_state_texts_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, free_template);
}

static Template *
get_template(const KkPsggJob *job, KkPsggValue value)
{
    Template *template = g_hash_table_lookup(job->state_texts, value.text);
    if (template)
        return template;
    template = g_new(Template, 1);
    template->lines = kk_psgg_lines_new();
    template->texts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    kk_psgg_lines_add(template->lines, kk_slice(value.text), kk_psgg_origin(value));
    g_hash_table_insert(job->state_texts, (gpointer)value.text, template);
    return template;
}

/* A line in which nothing is found loses its sign, and is not read again. */
static KkPsggStep
rewrite_first_line(KkPsggDraft *draft, KkPsggSigns sign, RewriteFunc rewrite, GArray *scratch)
{
    for (guint i = 0; i < draft->lines->len; i++) {
        KkPsggLine *line = &g_array_index(draft->lines, KkPsggLine, i);
        if (!(line->signs & sign))
            continue;
        draft->origin = line->origin;
        KkPsggStep step = rewrite(draft, line, g_array_set_size(scratch, 0));
        if (step == KK_PSGG_REWROTE)
            kk_psgg_draft_replace_line(draft, i, scratch);
        if (step != KK_PSGG_NO_WORK)
            return step;
        line->signs &= ~sign;
    }
    return KK_PSGG_NO_WORK;
}

static KkPsggStep
rewrite_once(KkPsggDraft *draft, gboolean is_first, GArray *scratch)
{
    if (!kk_psgg_draft_spend(draft, draft->lines->len))
        return KK_PSGG_ERROR;
    KkPsggStep step = kk_psgg_rewrite_block(draft);
    if (step == KK_PSGG_FAULT && !is_first) {
        kk_psgg_draft_fail(draft, draft->fault);
        return KK_PSGG_ERROR;
    }
    if (step == KK_PSGG_NO_WORK)
        step = rewrite_first_line(draft, KK_PSGG_HAS_BRACKETS, kk_psgg_rewrite_reference, scratch);
    if (step == KK_PSGG_NO_WORK)
        step = rewrite_first_line(draft, KK_PSGG_HAS_DOLLAR, kk_psgg_rewrite_form, scratch);
    return step;
}

static KkPsggStep
rewrite_fully(KkPsggDraft *draft)
{
    g_autoptr(GArray) scratch = kk_psgg_lines_new();
    for (guint count = 0; count < MAX_REWRITES; count++) {
        KkPsggStep step = rewrite_once(draft, count == 0, scratch);
        if (step != KK_PSGG_REWROTE)
            return step;
    }
    kk_psgg_draft_fail_as_endless(draft);
    return KK_PSGG_ERROR;
}

static char *
make_text(KkPsggJob *job, const Template *template, const KkPsggState *state)
{
    g_auto(KkPsggDraft) draft = kk_psgg_draft_start(job, state, kk_psgg_origin(state->name));
    g_array_append_vals(draft.lines, template->lines->data, template->lines->len);
    KkPsggStep step = rewrite_fully(&draft);
    if (step == KK_PSGG_ERROR)
        return NULL;
    if (step == KK_PSGG_FAULT) {
        kk_psgg_warn(job, "statego-empty-state", draft.origin,
                     "the state '%s' gets no code, as in StateGo: %s", state->name.text,
                     draft.fault);
        return g_strdup("");
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < draft.lines->len; i++) {
        KkSlice line = kk_slice_trim_right(g_array_index(draft.lines, KkPsggLine, i).text);
        if (!kk_slice_is_empty(line))
            kk_psgg_join(text, line);
    }
    kk_psgg_draft_warn_of_complaints(&draft, kk_slice_of_string(text));
    job->state_text_size += text->len;
    if (job->state_text_size <= (gsize)KK_MAX_FILE_MIB * KK_MIB)
        return g_string_free(g_steal_pointer(&text), FALSE);
    kk_psgg_fail(job, kk_psgg_origin(state->name), "the code is larger than the limit of %d MiB",
                 KK_MAX_FILE_MIB);
    return NULL;
}

const char *
kk_psgg_get_state_text(KkPsggJob *job, KkPsggValue template, const KkPsggState *state)
{
    const Template *split = get_template(job, template);
    const char *name = state->name.text;
    char *text = g_hash_table_lookup(split->texts, name);
    if (text)
        return text;
    text = make_text(job, split, kk_psgg_table_find_state(job->psgg->table, name));
    g_hash_table_insert(split->texts, (gpointer)name, text);
    return text;
}

#include "convert/statego/gen/file-text.h"

#include "convert/statego/gen/fill.h"
#include "convert/statego/gen/forms.h"
#include "convert/statego/gen/macros.h"
#include "convert/statego/gen/paths.h"
#include "convert/statego/gen/patterns.h"
#include "convert/statego/gen/state-text.h"

#include <string.h>

#define BANNER_TEXT "            " KK_PSGG_BANNER
#define KEPT_IN_URLS "/[]" G_URI_RESERVED_CHARS_ALLOWED_IN_PATH_ELEMENT
#define NAMES_OPENING "$contents1"
#define ALL_STATES_FORM "$contents2$"

enum {
    MAX_PASSES = 1000,
    /* A large machine is not an endless one, so each state and each byte of its text add to what
     * the draft may spend. */
    ALLOWANCE_FOR_STATE = 1024,
    ALLOWANCE_FOR_BYTE = 16,
};

typedef struct {
    KkPsggDraft draft;
    gboolean keeps_colon_lines;
    gboolean goes_again;
    gsize credited_size;
} Expansion;

/* $/RE/$ or $/RE/->#m$, or else all states. */
typedef struct {
    KkSlice form;
    KkSlice pattern; /* these two may be empty */
    KkSlice macro;
} Selection;

static gboolean
put_names(KkPsggDraft *draft, const KkPsggLine *line, KkSlice form, GArray *out)
{
    const GPtrArray *states = draft->job->psgg->table->sorted;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < states->len; i++)
        g_string_append(g_string_append(names, ((KkPsggState *)states->pdata[i])->name.text),
                        ",\r\n");
    KkPsggFiller filler = {.text = kk_slice_of_string(names)};
    const char *arrow = kk_slice_find(form, "->@");
    if (arrow &&
        !kk_psgg_apply_line_macro(draft, (KkSlice){arrow + strlen("->"), form.end - 1}, &filler))
        return FALSE;
    return kk_psgg_put(draft, line, form, filler, out);
}

static gboolean
find_selection(KkSlice line, Selection *selection)
{
    const char *start = kk_slice_find(line, ALL_STATES_FORM);
    if (start) {
        selection->form = (KkSlice){start, start + strlen(ALL_STATES_FORM)};
        return TRUE;
    }
    start = kk_slice_find(line, "$/");
    if (!start || !kk_slice_ends_with(line, "$"))
        return FALSE;
    KkSlice inside = {start + strlen("$/"), line.end - 1};
    const char *sign = kk_slice_find_char(inside, '#');
    selection->form = (KkSlice){start, line.end};
    if (kk_slice_ends_with(inside, "/")) {
        selection->pattern = (KkSlice){inside.start, inside.end - 1};
    } else if (sign && kk_slice_ends_with((KkSlice){inside.start, sign}, "/->")) {
        selection->pattern = (KkSlice){inside.start, sign - strlen("/->")};
        selection->macro = (KkSlice){sign, inside.end};
    }
    return !kk_slice_is_empty(selection->pattern);
}

/* @regex may be NULL for all states, and then an empty text leaves an empty line. */
static gboolean
append_states(Expansion *expansion, KkPsggValue template, const GRegex *regex, GString *code)
{
    KkPsggDraft *draft = &expansion->draft;
    const GPtrArray *states = draft->job->psgg->table->sorted;
    for (guint i = 0; i < states->len; i++) {
        const KkPsggState *state = states->pdata[i];
        KkSlice match = kk_slice(state->name.text);
        if (regex && !kk_psgg_match(draft, regex, &match))
            return FALSE;
        const char *text =
            kk_slice_is_empty(match) ? "" : kk_psgg_get_state_text(draft->job, template, state);
        if (!text)
            return FALSE;
        gsize size = draft->job->state_text_size;
        draft->allowance += (size - expansion->credited_size) * ALLOWANCE_FOR_BYTE;
        expansion->credited_size = size;
        if (!kk_psgg_draft_spend(draft, strlen(text) + sizeof(KkPsggLine)))
            return FALSE;
        if (*text || !regex)
            g_string_append(g_string_append(code, text), "\r\n");
    }
    return TRUE;
}

static gboolean
put_states(Expansion *expansion, const KkPsggLine *line, const Selection *selection, GArray *out)
{
    KkPsggDraft *draft = &expansion->draft;
    KkPsggValue template = draft->job->state_template;
    if (!kk_slice_is_empty(selection->macro)) {
        template = kk_psgg_find_macro(draft->job, selection->macro);
        if (!*template.text)
            return kk_psgg_fail(draft->job, line->origin, "the macro '%.*s' is not defined",
                                (int)kk_slice_length(selection->macro), selection->macro.start);
    }
    const GRegex *regex = NULL;
    if (!kk_slice_is_empty(selection->pattern) &&
        !(regex = kk_psgg_compile_pattern(draft, selection->pattern)))
        return kk_psgg_draft_fail(draft, draft->fault);

    g_autoptr(GString) code = g_string_new(NULL);
    return append_states(expansion, template, regex, code) &&
           kk_psgg_put(draft, line, selection->form,
                       (KkPsggFiller){.text = kk_slice_of_string(code)}, out);
}

static gboolean
expand_dollars(Expansion *expansion, const KkPsggLine *line, GArray *out)
{
    KkPsggDraft *draft = &expansion->draft;
    if (!kk_psgg_draft_spend(draft, kk_slice_length(line->text)))
        return FALSE;
    const char *names = kk_slice_find(line->text, NAMES_OPENING);
    const char *close =
        names ? kk_slice_find_char((KkSlice){names + 1, line->text.end}, '$') : NULL;
    if (close)
        return put_names(draft, line, (KkSlice){names, close + 1}, out);
    Selection selection = {0};
    if (find_selection(line->text, &selection))
        return put_states(expansion, line, &selection, out);

    KkPsggStep step = kk_psgg_rewrite_form(draft, line, out);
    if (step == KK_PSGG_NO_WORK)
        g_array_append_val(out, *line);
    expansion->goes_again |= step == KK_PSGG_REWROTE;
    return step != KK_PSGG_ERROR;
}

static gboolean
expand_line(Expansion *expansion, KkPsggLine line, GArray *out)
{
    line.text = kk_slice_trim_right(line.text);
    if (kk_slice_starts_with(line.text, ":end")) {
        expansion->keeps_colon_lines = TRUE;
        return TRUE;
    }
    if (kk_slice_starts_with(line.text, ":") && !expansion->keeps_colon_lines)
        return TRUE;
    if (!(line.signs & KK_PSGG_HAS_DOLLAR)) {
        g_array_append_val(out, line);
        return TRUE;
    }
    expansion->draft.origin = line.origin;
    return expand_dollars(expansion, &line, out);
}

static gboolean
make_pass(Expansion *expansion)
{
    KkPsggDraft *draft = &expansion->draft;
    g_autoptr(GArray) lines = draft->lines;
    draft->lines = kk_psgg_lines_new();
    expansion->goes_again = FALSE;
    for (guint i = 0; i < lines->len; i++) {
        if (!expand_line(expansion, g_array_index(lines, KkPsggLine, i), draft->lines))
            return FALSE;
    }
    return kk_psgg_draft_spend(draft, draft->lines->len);
}

static gboolean
append_body(Expansion *expansion, GString *out)
{
    KkPsggDraft *draft = &expansion->draft;
    guint n_passes = 0;
    do {
        if (++n_passes > MAX_PASSES)
            return kk_psgg_draft_fail_as_endless(draft);
        if (!make_pass(expansion))
            return FALSE;
    } while (expansion->goes_again);

    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < draft->lines->len; i++)
        kk_psgg_join(body, g_array_index(draft->lines, KkPsggLine, i).text);
    kk_slice_append(out, kk_slice_of_string(body));
    return TRUE;
}

static char *
dup_way_to_psgg(const KkPsggJob *job, const char *source_name)
{
    g_autofree char *source = kk_psgg_resolve_path(job->output_folder, kk_slice(source_name));
    g_autofree char *folder = g_path_get_dirname(source);
    g_autofree char *way = kk_psgg_dup_relative_path(job->path, folder);
    return g_strdelimit(g_uri_escape_string(way, KEPT_IN_URLS, FALSE), "/", '\\');
}

static gboolean
append_banner(KkPsggDraft *draft, const char *source_name, GString *out)
{
    const char *sheet = kk_psgg_ini_get(draft->job->psgg->header, NULL, "file").text;
    g_autofree char *text = *source_name ? g_strdup(BANNER_TEXT "psgg-file:")
                                         : g_strconcat(BANNER_TEXT, sheet, ".", NULL);
    g_autofree char *way = *source_name ? dup_way_to_psgg(draft->job, source_name) : g_strdup("");
    KkSlice comment;
    if (!kk_psgg_comment(draft, text, &comment))
        return FALSE;
    g_string_append(g_string_append(kk_slice_append(out, comment), way), "\r\n\r\n");
    return TRUE;
}

GString *
kk_psgg_expand_file(KkPsggJob *job, KkPsggValue template, gsize indent, const char *source_name)
{
    Expansion expansion = {.draft = kk_psgg_draft_start(job, NULL, kk_psgg_origin(template))};
    KkPsggDraft *draft = &expansion.draft;
    g_autofree char *pad = g_strnfill(indent, ' ');
    g_autofree char *indented = g_strconcat(pad, template.text, NULL);
    g_autoptr(GString) text = g_string_new(pad);
    draft->allowance += (gsize)job->psgg->table->sorted->len * ALLOWANCE_FOR_STATE;
    kk_psgg_lines_add(draft->lines, kk_slice(indented), draft->origin);

    gboolean sound = append_banner(draft, source_name, text) && append_body(&expansion, text);
    if (sound)
        kk_psgg_draft_warn_of_complaints(draft, kk_slice_of_string(text));
    kk_psgg_draft_clear(draft);
    return sound ? g_string_append(g_steal_pointer(&text), "\r\n") : NULL;
}

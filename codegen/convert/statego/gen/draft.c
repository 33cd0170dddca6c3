#include "convert/statego/gen/draft.h"

#include "base/bounds.h"

#include <string.h>

enum {
    ALLOWANCE = 48 * KK_MIB,
    MAX_COMPLAINTS = 100,
};

typedef struct {
    KkSlice text;
    KkPsggOrigin origin;
} Complaint;

GArray *
kk_psgg_lines_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(KkPsggLine));
}

KkPsggDraft
kk_psgg_draft_start(KkPsggJob *job, const KkPsggState *state, KkPsggOrigin origin)
{
    return (KkPsggDraft){
        .job = job,
        .state = state,
        .arena = kk_arena_new(),
        .lines = kk_psgg_lines_new(),
        .origin = origin,
        .allowance = ALLOWANCE,
        .complaints = g_array_new(FALSE, FALSE, sizeof(Complaint)),
    };
}

void
kk_psgg_draft_clear(KkPsggDraft *draft)
{
    g_array_unref(draft->complaints);
    g_free(draft->fault);
    g_array_unref(draft->lines);
    kk_arena_free(draft->arena);
}

gboolean
kk_psgg_draft_fail(const KkPsggDraft *draft, const char *message)
{
    if (!draft->state)
        return kk_psgg_fail(draft->job, draft->origin, "%s", message);
    return kk_psgg_fail(draft->job, draft->origin, "in the state '%s': %s", draft->state->name.text,
                        message);
}

gboolean
kk_psgg_draft_fail_as_endless(const KkPsggDraft *draft)
{
    return kk_psgg_draft_fail(
        draft, "the rewriting never ends; look for a cell, macro or include that refers to itself");
}

gboolean
kk_psgg_draft_spend(KkPsggDraft *draft, gsize cost)
{
    if (cost > draft->allowance)
        return kk_psgg_draft_fail_as_endless(draft);
    draft->allowance -= cost;
    return TRUE;
}

KkPsggStep
kk_psgg_draft_note_fault(KkPsggDraft *draft, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_free(draft->fault);
    draft->fault = g_strdup_vprintf(format, args);
    va_end(args);
    return KK_PSGG_FAULT;
}

KkSlice
kk_psgg_draft_keep(KkPsggDraft *draft, KkSlice text)
{
    const char *copy = kk_arena_strndup(draft->arena, text.start, kk_slice_length(text));
    return (KkSlice){copy, copy + kk_slice_length(text)};
}

const char *
kk_psgg_draft_look_up(KkPsggDraft *draft, const KkPsggState *state, KkSlice item,
                      KkPsggOrigin *origin)
{
    KkPsggValue value;
    const char *name = kk_psgg_draft_keep(draft, item).start;
    if (!kk_psgg_table_get_value(draft->job->psgg->table, state, name, &value)) {
        kk_psgg_draft_note_fault(draft,
                                 "the bases of '%s' go round in a circle, or are more than %d deep",
                                 state->name.text, KK_PSGG_MAX_CHAIN - 1);
        return NULL;
    }
    *origin = kk_psgg_origin(value);
    return value.text;
}

KkSlice
kk_psgg_draft_complain(KkPsggDraft *draft, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    Complaint complaint = {kk_psgg_draft_keep(draft, kk_slice(text)), draft->origin};
    if (draft->complaints->len < MAX_COMPLAINTS)
        g_array_append_val(draft->complaints, complaint);
    return complaint.text;
}

void
kk_psgg_draft_warn_of_complaints(const KkPsggDraft *draft, KkSlice result)
{
    for (guint i = 0; i < draft->complaints->len; i++) {
        const Complaint *complaint = &g_array_index(draft->complaints, Complaint, i);
        if (kk_slice_find_slice(result, complaint->text))
            kk_psgg_warn(draft->job, "statego-error-text", complaint->origin,
                         "this writes '%s' into the code, as StateGo does", complaint->text.start);
    }
}

static void
add_line(GArray *lines, KkSlice text, KkPsggOrigin origin)
{
    KkPsggLine line = {text, origin, 0};
    if (kk_slice_find(text, "<<<?"))
        line.signs |= KK_PSGG_OPENS_BLOCK;
    else if (kk_slice_find(text, ">>>"))
        line.signs |= KK_PSGG_CLOSES_BLOCK;
    if (kk_slice_find(text, "[["))
        line.signs |= KK_PSGG_HAS_BRACKETS;
    if (kk_slice_find_char(text, '$'))
        line.signs |= KK_PSGG_HAS_DOLLAR;
    g_array_append_val(lines, line);
}

void
kk_psgg_lines_add(GArray *lines, KkSlice text, KkPsggOrigin origin)
{
    for (KkSlice line; kk_slice_cut(&text, '\n', &line); origin.lines_down++)
        add_line(lines, kk_slice_trim_right(line), origin);
}

void
kk_psgg_draft_replace_line(KkPsggDraft *draft, guint index, const GArray *lines)
{
    const KkPsggLine *first = &g_array_index(lines, KkPsggLine, 0);
    g_array_index(draft->lines, KkPsggLine, index) = *first;
    g_array_insert_vals(draft->lines, index + 1, first + 1, lines->len - 1);
}

gboolean
kk_psgg_replace_all(KkPsggDraft *draft, GString *out, KkSlice text, KkSlice form, KkSlice value)
{
    if (!kk_psgg_draft_spend(draft, kk_slice_length(text)))
        return FALSE;
    for (const char *found; (found = kk_slice_find_slice(text, form));) {
        if (!kk_psgg_draft_spend(draft, kk_slice_length(value) + sizeof(KkPsggLine)))
            return FALSE;
        kk_slice_append(kk_slice_append(out, (KkSlice){text.start, found}), value);
        text.start = found + kk_slice_length(form);
    }
    kk_slice_append(out, text);
    return TRUE;
}

/* If the filler brings more to rewrite, the next fault is probably its own. */
static gboolean
put_in_line(KkPsggDraft *draft, const KkPsggLine *line, KkSlice form, KkPsggFiller filler,
            GArray *out)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!kk_psgg_replace_all(draft, text, line->text, form, filler.text))
        return FALSE;
    gboolean brings_work = kk_slice_find(filler.text, "[[") || kk_slice_find(filler.text, "<<<?") ||
                           kk_slice_find_char(filler.text, '$');
    add_line(out, kk_psgg_draft_keep(draft, kk_slice_of_string(text)),
             brings_work ? filler.origin : line->origin);
    return TRUE;
}

/* The pad starts with the first character of @model if that is white space. */
static gboolean
add_padded(KkPsggDraft *draft, GArray *out, KkSlice model, gsize width, KkSlice text,
           KkPsggOrigin origin)
{
    gboolean is_indented = width > 0 && kk_psgg_is_space(g_utf8_get_char(model.start));
    gsize lead = is_indented ? (gsize)(g_utf8_next_char(model.start) - model.start) : 0;
    gsize pad = is_indented ? lead + width - 1 : width;
    gsize length = pad + kk_slice_length(text);
    if (!kk_psgg_draft_spend(draft, length + sizeof(KkPsggLine)))
        return FALSE;
    char *line = kk_arena_alloc(draft->arena, length + 1);
    memset(line, ' ', pad);
    memcpy(line, model.start, lead);
    memcpy(line + pad, text.start, kk_slice_length(text));
    add_line(out, (KkSlice){line, line + length}, origin);
    return TRUE;
}

static gboolean
put_as_lines(KkPsggDraft *draft, const KkPsggLine *line, KkSlice form, KkPsggFiller filler,
             GArray *out)
{
    KkSlice before = {line->text.start, form.start};
    gsize column = kk_slice_count_units(before);
    add_line(out, before, line->origin);
    for (KkSlice part; kk_slice_cut(&filler.text, '\n', &part);) {
        if (!add_padded(draft, out, line->text, column, kk_slice_trim_right(part), filler.origin))
            return FALSE;
        filler.origin.lines_down += !filler.is_reshaped;
    }
    return add_padded(draft, out, line->text, column + kk_slice_count_units(form),
                      (KkSlice){form.end, line->text.end}, line->origin);
}

gboolean
kk_psgg_put(KkPsggDraft *draft, const KkPsggLine *line, KkSlice form, KkPsggFiller filler,
            GArray *out)
{
    if (!filler.origin.source)
        filler = (KkPsggFiller){filler.text, line->origin, TRUE};
    KkSlice trimmed = kk_slice_trim(filler.text);
    for (const char *p = filler.text.start; p < trimmed.start && !filler.is_reshaped; p++)
        filler.origin.lines_down += *p == '\n';
    filler.text = trimmed;
    return kk_slice_find_char(trimmed, '\n') ? put_as_lines(draft, line, form, filler, out)
                                             : put_in_line(draft, line, form, filler, out);
}

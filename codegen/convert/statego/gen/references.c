#include "convert/statego/gen/references.h"

#include "convert/statego/gen/arguments.h"
#include "convert/statego/gen/casing.h"
#include "convert/statego/gen/fill.h"

#include <string.h>

#define ITEM_SIGNS "_-!"
#define LINE_BREAK_SIGN "\xEF\xBF\xA2" /* U+FFE2 */

enum {
    LINE,
    ARGUMENT,
    MAX_NUMBERS
};

typedef struct {
    KkSlice form;
    KkSlice body; /* between the brackets, less the name of a state */
    const KkPsggState *state;
    KkSlice item;
    KkSlice macro;
    guint n_numbers;
    gsize numbers[MAX_NUMBERS];
} Reference;

static KkPsggStep
note_fault(KkPsggDraft *draft, const Reference *reference, const char *reason)
{
    return kk_psgg_draft_note_fault(draft, "%.*s %s", (int)kk_slice_length(reference->form),
                                    reference->form.start, reason);
}

static gboolean
take_state(KkPsggDraft *draft, Reference *reference)
{
    KkSlice name = {reference->body.start + strlen("::"), reference->body.end};
    name.end = kk_slice_skip_word(name, "_");
    if (kk_slice_length(name) < 2 || g_ascii_isdigit(*name.start) || *name.end != ':')
        return FALSE;
    reference->state =
        kk_psgg_table_find_state(draft->job->psgg->table, kk_psgg_draft_keep(draft, name).start);
    reference->body.start = name.end + 1;
    return TRUE;
}

/* Each of the first two colons calls for a number, though that may follow any colon. */
static gboolean
read_numbers(Reference *reference)
{
    guint n_colons = 0;
    KkSlice rest = reference->body;
    for (const char *colon;
         reference->n_numbers < MAX_NUMBERS && (colon = kk_slice_find_char(rest, ':'));) {
        n_colons++;
        rest.start = colon + 1;
        if (kk_slice_read_number(rest, &reference->numbers[reference->n_numbers]))
            reference->n_numbers++;
    }
    return reference->n_numbers == MIN(n_colons, MAX_NUMBERS);
}

static void
read_names(KkPsggDraft *draft, Reference *reference, const char *arrow)
{
    KkSlice rest = reference->body;
    if (arrow) {
        reference->item = (KkSlice){rest.start, arrow};
        reference->macro = (KkSlice){arrow + strlen("->"), strchr(arrow, ']')};
        return;
    }
    while (!kk_slice_is_empty(rest) && kk_slice_skip_word(rest, ITEM_SIGNS) == rest.start)
        rest.start++;
    reference->item = (KkSlice){rest.start, kk_slice_skip_word(rest, ITEM_SIGNS)};

    gsize length = kk_slice_length(reference->item);
    char *macro = kk_arena_alloc(draft->arena, length + 1);
    macro[0] = '@';
    memcpy(macro + 1, rest.start, length);
    reference->macro = (KkSlice){macro, macro + 1 + length};
}

static KkPsggStep
parse_reference(KkPsggDraft *draft, KkSlice line, Reference *reference)
{
    const char *open = kk_slice_find(line, "[[");
    const char *close = kk_slice_find((KkSlice){open, line.end}, "]]");
    if (!close)
        return KK_PSGG_NO_WORK;
    reference->form = (KkSlice){open, close + strlen("]]")};
    reference->body = (KkSlice){open + strlen("[["), close};
    reference->state = draft->state;
    if (kk_slice_starts_with(reference->body, "::") && !take_state(draft, reference))
        return KK_PSGG_NO_WORK;
    if (!read_numbers(reference))
        return note_fault(draft, reference,
                          "is taken for a reference, and a ':' in it has no number");

    const char *arrow = kk_slice_find(reference->body, "->@");
    if (arrow && reference->n_numbers > ARGUMENT)
        return note_fault(draft, reference, "has both an argument number and a line macro");
    read_names(draft, reference, arrow);
    return kk_slice_is_empty(reference->item) ? KK_PSGG_NO_WORK : KK_PSGG_REWROTE;
}

static KkSlice
pick_line(KkSlice text, gsize number)
{
    for (KkSlice line; kk_slice_cut(&text, '\n', &line); number--) {
        if (number == 0)
            return kk_slice_trim_right(line);
    }
    return kk_slice("");
}

static gboolean
pick_argument(KkSlice *text, gsize number)
{
    g_autoptr(GArray) arguments = kk_psgg_list_new();
    if (!kk_psgg_read_arguments(*text, arguments))
        return FALSE;
    *text = number < arguments->len ? g_array_index(arguments, KkSlice, number) : kk_slice("");
    return TRUE;
}

static KkPsggStep
pick_value(KkPsggDraft *draft, const Reference *reference, KkPsggFiller *value)
{
    const char *text =
        kk_psgg_draft_look_up(draft, reference->state, reference->item, &value->origin);
    if (!text)
        return KK_PSGG_FAULT;
    value->text = kk_slice(text);
    if (!kk_psgg_draft_spend(draft, kk_slice_length(value->text)))
        return KK_PSGG_ERROR;
    if (reference->n_numbers > LINE) {
        value->text = pick_line(value->text, reference->numbers[LINE]);
        value->origin.lines_down = (guint)reference->numbers[LINE];
    }
    if (reference->n_numbers > ARGUMENT && !kk_slice_is_empty(value->text) &&
        !pick_argument(&value->text, reference->numbers[ARGUMENT]))
        return note_fault(draft, reference, "finds a line that is neither a call nor a list");
    return KK_PSGG_REWROTE;
}

static gboolean
reshape_value(KkPsggDraft *draft, const Reference *reference, KkPsggFiller *value)
{
    gboolean is_upper = kk_slice_find(reference->body, ">>uc") != NULL;
    if (is_upper || kk_slice_find(reference->body, ">>lc")) {
        g_autoptr(GString) changed =
            kk_psgg_change_case(value->text, is_upper ? KK_PSGG_UPPER_CAMEL : KK_PSGG_LOWER_CAMEL);
        value->text = kk_psgg_draft_keep(draft, kk_slice_of_string(changed));
    }
    if (kk_slice_is(reference->item, "brcond") && kk_slice_find(value->text, LINE_BREAK_SIGN)) {
        g_autoptr(GString) broken = g_string_new(NULL);
        if (!kk_psgg_replace_all(draft, broken, value->text, kk_slice(LINE_BREAK_SIGN),
                                 kk_slice("\r\n")))
            return FALSE;
        value->text = kk_psgg_draft_keep(draft, kk_slice_of_string(broken));
        value->is_reshaped = TRUE;
    }
    return kk_psgg_apply_line_macro(draft, reference->macro, value);
}

KkPsggStep
kk_psgg_rewrite_reference(KkPsggDraft *draft, const KkPsggLine *line, GArray *out)
{
    Reference reference = {0};
    KkPsggFiller value = {0};
    KkPsggStep step = parse_reference(draft, line->text, &reference);
    if (step == KK_PSGG_REWROTE)
        step = pick_value(draft, &reference, &value);
    if (step != KK_PSGG_REWROTE)
        return step;
    return reshape_value(draft, &reference, &value) &&
                   kk_psgg_put(draft, line, reference.form, value, out)
               ? KK_PSGG_REWROTE
               : KK_PSGG_ERROR;
}

#include "convert/statego/gen/fill.h"

#include "convert/statego/gen/arguments.h"
#include "convert/statego/gen/macros.h"

#include <string.h>

/* StateGo gives up after 100. */
enum {
    MAX_ROUNDS = 1000
};

typedef struct {
    const GArray *arguments; /* NULL if they could not be read */
    gboolean is_strict;
    guint number;
} Filling;

typedef struct {
    KkSlice form; /* {%2} or {%~2} */
    gsize index;
    gboolean strips_quotes;
} Slot;

static gboolean
find_slot(KkSlice text, Slot *slot)
{
    for (const char *open; (open = kk_slice_find(text, "{%"));) {
        text.start = open + strlen("{%");
        slot->strips_quotes = kk_slice_starts_with(text, "~");
        KkSlice digits = {text.start + slot->strips_quotes, text.end};
        const char *close = kk_slice_read_number(digits, &slot->index);
        if (close && close < text.end && *close == '}') {
            slot->form = (KkSlice){open, close + 1};
            return TRUE;
        }
    }
    return FALSE;
}

static KkSlice
complain(KkPsggDraft *draft, const Slot *slot, const char *reason)
{
    KkSlice tail = {slot->form.start + strlen("{%"), slot->form.end};
    return kk_psgg_draft_complain(draft, "<!!//%.*s(error:%s)!!>", (int)kk_slice_length(tail),
                                  tail.start, reason);
}

/* The texts are StateGo's, spelling and all. */
static KkSlice
find_argument(KkPsggDraft *draft, const Filling *filling, const Slot *slot)
{
    if (!filling->arguments)
        return complain(draft, slot, "no args in macro");
    if (slot->index >= filling->arguments->len)
        return filling->is_strict ? complain(draft, slot, " arg num is grater than args count")
                                  : kk_slice("");
    KkSlice argument = g_array_index(filling->arguments, KkSlice, slot->index);
    if (slot->strips_quotes)
        argument = kk_slice_strip(argument, "\"");
    return filling->is_strict && kk_slice_is_empty(argument) ? complain(draft, slot, " arg is null")
                                                             : argument;
}

static gboolean
replace(KkPsggDraft *draft, KkSlice *text, KkSlice form, KkSlice value)
{
    if (!kk_slice_find_slice(*text, form))
        return TRUE;
    g_autoptr(GString) next = g_string_sized_new(kk_slice_length(*text));
    if (!kk_psgg_replace_all(draft, next, *text, form, value))
        return FALSE;
    *text = kk_psgg_draft_keep(draft, kk_slice_of_string(next));
    return TRUE;
}

static gboolean
fill(KkPsggDraft *draft, const Filling *filling, KkSlice *text)
{
    Slot slot;
    for (guint round = 0; find_slot(*text, &slot); round++) {
        if (round == MAX_ROUNDS)
            return kk_psgg_draft_fail(
                draft, "filling a macro never ends, since an argument holds a {%K} of its own");
        if (!replace(draft, text, slot.form, find_argument(draft, filling, &slot)))
            return FALSE;
    }
    char number[16];
    g_snprintf(number, sizeof number, "%u", filling->number);
    return kk_psgg_draft_spend(draft, kk_slice_length(*text)) &&
           replace(draft, text, kk_slice("{%N}"), kk_slice(number)) &&
           replace(draft, text, kk_slice("{%n}"), kk_slice(number));
}

gboolean
kk_psgg_fill_strictly(KkPsggDraft *draft, KkSlice macro, const GArray *arguments, KkSlice *result)
{
    *result = macro;
    return fill(draft, &(Filling){.arguments = arguments, .is_strict = TRUE}, result);
}

gboolean
kk_psgg_apply_line_macro(KkPsggDraft *draft, KkSlice name, KkPsggFiller *value)
{
    KkPsggValue macro = kk_psgg_find_macro(draft->job, name);
    if (!*macro.text)
        return TRUE;
    g_autoptr(GString) joined = g_string_new(NULL);
    g_autoptr(GArray) arguments = kk_psgg_list_new();
    Filling filling = {0};
    for (KkSlice line; kk_slice_cut(&value->text, '\n', &line);) {
        line = kk_slice_trim(line);
        if (kk_slice_is_empty(line))
            continue;
        filling.arguments =
            kk_psgg_read_arguments(line, g_array_set_size(arguments, 0)) ? arguments : NULL;
        KkSlice text = kk_slice(macro.text);
        if (!fill(draft, &filling, &text))
            return FALSE;
        kk_psgg_join(joined, text);
        filling.number++;
    }
    *value = (KkPsggFiller){kk_psgg_draft_keep(draft, kk_slice_of_string(joined)),
                            kk_psgg_origin(macro), filling.number > 1};
    return TRUE;
}

gboolean
kk_psgg_comment(KkPsggDraft *draft, const char *text, KkSlice *result)
{
    const char *macro = kk_psgg_find_macro(draft->job, kk_slice("commentline")).text;
    if (!*macro)
        macro = draft->job->is_vba ? "' {%0}" : "// {%0}";
    g_autoptr(GArray) arguments = kk_psgg_list_new();
    KkSlice argument = kk_slice(text);
    g_array_append_val(arguments, argument);
    return kk_psgg_fill_strictly(draft, kk_slice(macro), arguments, result);
}

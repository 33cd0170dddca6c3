#include "convert/statego/gen/arguments.h"

GArray *
kk_psgg_list_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(KkSlice));
}

/* The end of a piece whose string closes at @quote, or NULL if the wrong thing follows. */
static const char *
end_after_quote(const char *quote, const char *end, gboolean wants_comma)
{
    const char *p = quote + 1;
    while (p < end && kk_psgg_is_space(g_utf8_get_char(p)))
        p = g_utf8_next_char(p);
    if (wants_comma)
        return p < end && *p == ',' ? p + 1 : NULL;
    return p == end ? p : NULL;
}

/* A string closes at its first bare quote. If that does not fit, each escaped one before it is
 * tried, from the last. */
static const char *
find_end_of_string(KkSlice text, gboolean wants_comma)
{
    const char *found = NULL;
    for (const char *p = text.start + 1; p < text.end; p++) {
        if (*p != '"')
            continue;
        const char *end = end_after_quote(p, text.end, wants_comma);
        found = end ? end : found;
        if (p[-1] != '\\')
            break;
    }
    return found;
}

static const char *
find_end_of_piece(KkSlice text)
{
    if (*text.start == '"') {
        const char *end = find_end_of_string(text, TRUE);
        return end ? end : find_end_of_string(text, FALSE);
    }
    for (const char *p = text.start + 1; p < text.end; p++) {
        if (*p == ',' || *p == '"')
            return *p == ',' ? p + 1 : NULL;
    }
    return text.end;
}

/* `a,"b,c"`. Fails if there is no piece. */
static gboolean
read_commas(KkSlice text, GArray *list)
{
    guint before = list->len;
    text = kk_slice_trim(text);
    for (const char *end; !kk_slice_is_empty(text) && (end = find_end_of_piece(text));) {
        KkSlice piece = kk_slice_trim(kk_slice_strip((KkSlice){text.start, end}, ","));
        g_array_append_val(list, piece);
        text.start = end;
    }
    return list->len > before;
}

gboolean
kk_psgg_read_call(KkSlice text, GArray *list)
{
    const char *open = kk_slice_find_char(text, '(');
    const char *close = kk_slice_find_char(text, ')');
    if (open && (!close || close < open))
        return FALSE;
    KkSlice name = {text.start, open ? open : text.end};
    g_array_append_val(list, name);
    if (!open)
        return TRUE;

    KkSlice inside = {open, close};
    while (*inside.start == '(')
        inside.start++;
    return kk_slice_is_empty(kk_slice_trim(inside)) || read_commas(inside, list);
}

gboolean
kk_psgg_read_arguments(KkSlice text, GArray *list)
{
    if (kk_psgg_read_call(text, list) && !kk_slice_find_char(g_array_index(list, KkSlice, 0), ','))
        return TRUE;
    return read_commas(text, g_array_set_size(list, 0));
}

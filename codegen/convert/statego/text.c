#include "convert/statego/text.h"

#include <string.h>

KkSlice
kk_slice(const char *text)
{
    return (KkSlice){text, text + strlen(text)};
}

KkSlice
kk_slice_of_string(const GString *text)
{
    return (KkSlice){text->str, text->str + text->len};
}

gsize
kk_slice_length(KkSlice slice)
{
    return (gsize)(slice.end - slice.start);
}

gboolean
kk_slice_is_empty(KkSlice slice)
{
    return slice.start == slice.end;
}

gboolean
kk_slice_is(KkSlice slice, const char *text)
{
    return kk_slice_length(slice) == strlen(text) && kk_slice_starts_with(slice, text);
}

gboolean
kk_slice_starts_with(KkSlice slice, const char *prefix)
{
    gsize length = strlen(prefix);
    return kk_slice_length(slice) >= length && memcmp(slice.start, prefix, length) == 0;
}

gboolean
kk_slice_ends_with(KkSlice slice, const char *suffix)
{
    gsize length = strlen(suffix);
    return kk_slice_length(slice) >= length && memcmp(slice.end - length, suffix, length) == 0;
}

char *
kk_slice_dup(KkSlice slice)
{
    return g_strndup(slice.start, kk_slice_length(slice));
}

GString *
kk_slice_append(GString *out, KkSlice slice)
{
    return g_string_append_len(out, slice.start, slice.end - slice.start);
}

const char *
kk_slice_find_char(KkSlice slice, char c)
{
    return slice.start < slice.end ? memchr(slice.start, c, kk_slice_length(slice)) : NULL;
}

const char *
kk_slice_find_slice(KkSlice slice, KkSlice needle)
{
    gsize length = kk_slice_length(needle);
    if (length == 0 || length > kk_slice_length(slice))
        return length == 0 ? slice.start : NULL;
    slice.end -= length - 1;
    for (const char *p; (p = kk_slice_find_char(slice, *needle.start)); slice.start = p + 1) {
        if (memcmp(p, needle.start, length) == 0)
            return p;
    }
    return NULL;
}

const char *
kk_slice_find(KkSlice slice, const char *needle)
{
    return kk_slice_find_slice(slice, kk_slice(needle));
}

const char *
kk_slice_find_last(KkSlice slice, char c)
{
    while (slice.end > slice.start) {
        if (*--slice.end == c)
            return slice.end;
    }
    return NULL;
}

gboolean
kk_psgg_is_space(gunichar c)
{
    if (c < 0x80)
        return c == ' ' || (c >= '\t' && c <= '\r');
    return c == 0x85 || g_unichar_isspace(c);
}

static gboolean
is_space_at(const char *p)
{
    return kk_psgg_is_space((guchar)*p < 0x80 ? (gunichar)*p : g_utf8_get_char(p));
}

KkSlice
kk_slice_trim_right(KkSlice slice)
{
    while (slice.end > slice.start) {
        const char *last =
            (guchar)slice.end[-1] < 0x80 ? slice.end - 1 : g_utf8_prev_char(slice.end);
        if (!is_space_at(last))
            break;
        slice.end = last;
    }
    return slice;
}

KkSlice
kk_slice_trim(KkSlice slice)
{
    while (slice.start < slice.end && is_space_at(slice.start))
        slice.start = g_utf8_next_char(slice.start);
    return kk_slice_trim_right(slice);
}

KkSlice
kk_slice_strip(KkSlice slice, const char *set)
{
    while (slice.start < slice.end && *slice.start && strchr(set, *slice.start))
        slice.start++;
    while (slice.start < slice.end && slice.end[-1] && strchr(set, slice.end[-1]))
        slice.end--;
    return slice;
}

gboolean
kk_slice_cut(KkSlice *rest, char separator, KkSlice *piece)
{
    if (!rest->start)
        return FALSE;
    const char *found = kk_slice_find_char(*rest, separator);
    *piece = (KkSlice){rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : NULL;
    return TRUE;
}

void
kk_psgg_join(GString *out, KkSlice line)
{
    if (out->len > 0)
        g_string_append_len(out, "\r\n", 2);
    kk_slice_append(out, kk_slice_trim_right(line));
}

gsize
kk_slice_count_units(KkSlice slice)
{
    gsize count = 0;
    for (const char *p = slice.start; p < slice.end; p++)
        count += ((guchar)*p & 0xC0) == 0x80 ? 0 : (guchar)*p >= 0xF0 ? 2 : 1;
    return count;
}

const char *
kk_slice_read_number(KkSlice slice, gsize *number)
{
    const char *p = slice.start;
    for (*number = 0; p < slice.end && g_ascii_isdigit(*p); p++)
        *number = (gsize)MIN((guint64)*number * 10 + (guint64)(*p - '0'), G_MAXINT);
    return p > slice.start ? p : NULL;
}

const char *
kk_slice_skip_word(KkSlice slice, const char *others)
{
    const char *p = slice.start;
    while (p < slice.end && (g_ascii_isalnum(*p) || strchr(others, *p)))
        p++;
    return p;
}

/* The words in which StateGo's rules are put: trim, split and join. All text is valid UTF-8. */
#pragma once

#include <glib.h>

/* A stretch of text that something else owns. It need not end in a NUL. */
typedef struct {
    const char *start;
    const char *end;
} KkSlice;

KkSlice kk_slice(const char *text);
KkSlice kk_slice_of_string(const GString *text);
gsize kk_slice_length(KkSlice slice);
gboolean kk_slice_is_empty(KkSlice slice);
gboolean kk_slice_is(KkSlice slice, const char *text);
gboolean kk_slice_starts_with(KkSlice slice, const char *prefix);
gboolean kk_slice_ends_with(KkSlice slice, const char *suffix);
char *kk_slice_dup(KkSlice slice);
GString *kk_slice_append(GString *out, KkSlice slice);

/* Each returns NULL if there is none. */
const char *kk_slice_find(KkSlice slice, const char *needle);
const char *kk_slice_find_slice(KkSlice slice, KkSlice needle);
const char *kk_slice_find_char(KkSlice slice, char c);
const char *kk_slice_find_last(KkSlice slice, char c);

/* White space is .NET's: U+3000, U+00A0 and U+0085 count. */
gboolean kk_psgg_is_space(gunichar c);
KkSlice kk_slice_trim(KkSlice slice);
KkSlice kk_slice_trim_right(KkSlice slice);

/* Without every one of the ASCII characters @set at both ends. */
KkSlice kk_slice_strip(KkSlice slice, const char *set);

/* Takes from @rest what precedes the next @separator. Text that ends in one has a last, empty
 * piece, and empty text has one piece. After the last, @rest->start is NULL. */
gboolean kk_slice_cut(KkSlice *rest, char separator, KkSlice *piece);

/* Joins one more line to @out: right-trimmed, after CRLF, and not at all if it is empty and @out
 * still is. */
void kk_psgg_join(GString *out, KkSlice line);

/* In UTF-16 code units. */
gsize kk_slice_count_units(KkSlice slice);

/* Reads the digits at the start, and returns their end; NULL if there are none. A huge number is
 * taken for G_MAXINT. */
const char *kk_slice_read_number(KkSlice slice, gsize *number);

/* The end of the run of ASCII letters, digits and @others at the start. */
const char *kk_slice_skip_word(KkSlice slice, const char *others);

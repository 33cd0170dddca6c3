#include "convert/statego/gen/encoding.h"

#include "base/hash.h"

#include <errno.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

enum {
    CHUNK_SIZE = 4096
};

/* Where iconv has another name, or means something else by the same one. */
static const struct {
    const char *name;
    const char *encoding;
} ALIASES[] = {
    {"", "UTF-8"},
    {"utf-8", "UTF-8"},
    {"utf8", "UTF-8"},
    {"sjis", "CP932"},
    {"shift_jis", "CP932"},
    {"shift-jis", "CP932"},
    {"x-sjis", "CP932"},
    {"ms_kanji", "CP932"},
    {"csshiftjis", "CP932"},
    {"x-ms-cp932", "CP932"},
    {"gb2312", "GBK"},
    {"big5", "CP950"},
    {"ks_c_5601-1987", "CP949"},
    {"unicode", "UTF-16LE"},
    {"ucs-2", "UTF-16LE"},
    {"utf-16", "UTF-16LE"},
    {"unicodefffe", "UTF-16BE"},
    {"utf-32", "UTF-32LE"},
};

static const struct {
    const char *bytes;
    gsize length;
    const char *encoding;
} BYTE_ORDER_MARKS[] = {
    {KK_PSGG_BOM, 3, "UTF-8"},   {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"},
    {"\xFF\xFE", 2, "UTF-16LE"}, {"\xFE\xFF", 2, "UTF-16BE"},
};

gboolean
kk_psgg_is_unicode(const char *encoding)
{
    for (gsize i = 0; i < G_N_ELEMENTS(BYTE_ORDER_MARKS); i++) {
        if (g_str_equal(encoding, BYTE_ORDER_MARKS[i].encoding))
            return TRUE;
    }
    return FALSE;
}

gboolean
kk_psgg_is_wide(const char *encoding)
{
    return kk_psgg_is_unicode(encoding) && !g_str_equal(encoding, "UTF-8");
}

/* Lines are cut before they are decoded, which needs their ends to be as in ASCII, and to have no
 * other spelling, as they have in UTF-7. */
static gboolean
has_ascii_line_ends(const char *encoding)
{
    gsize length = 0;
    g_autofree char *bytes = g_convert("\r\n", -1, encoding, "UTF-8", NULL, &length, NULL);
    g_autofree char *text = g_convert("\r\n", -1, "UTF-8", encoding, NULL, NULL, NULL);
    return bytes && text && length == 2 && g_str_equal(bytes, "\r\n") &&
           !g_str_has_prefix(encoding, "UTF");
}

const char *
kk_psgg_find_encoding(KkSlice name)
{
    g_autofree char *upper = g_ascii_strup(name.start, name.end - name.start);
    for (gsize i = 0; i < G_N_ELEMENTS(ALIASES); i++) {
        if (g_ascii_strcasecmp(upper, ALIASES[i].name) == 0)
            return ALIASES[i].encoding;
    }
    gboolean is_plain = upper[strspn(upper, G_CSET_A_2_Z G_CSET_DIGITS "-_.:")] == '\0';
    return is_plain && (kk_psgg_is_unicode(upper) || has_ascii_line_ends(upper)) ? kk_intern(upper)
                                                                                 : NULL;
}

const char *
kk_psgg_detect_encoding(KkSlice bytes, const char *encoding)
{
    for (gsize i = 0; i < G_N_ELEMENTS(BYTE_ORDER_MARKS); i++) {
        if (kk_slice_length(bytes) >= BYTE_ORDER_MARKS[i].length &&
            memcmp(bytes.start, BYTE_ORDER_MARKS[i].bytes, BYTE_ORDER_MARKS[i].length) == 0)
            return BYTE_ORDER_MARKS[i].encoding;
    }
    return encoding;
}

/* Converts up to the first fault, and leaves the rest in @rest. */
static void
convert_sound_part(GIConv converter, KkSlice *rest, GString *out)
{
    char chunk[CHUNK_SIZE];
    gboolean is_full = TRUE;
    while (is_full) {
        char *to = chunk;
        gsize room = sizeof chunk;
        gsize left = kk_slice_length(*rest);
        is_full = g_iconv(converter, (char **)&rest->start, &left, &to, &room) == (gsize)-1 &&
                  errno == E2BIG;
        /* Some converters hold a letter back, in case an accent follows. */
        if (left == 0)
            is_full = g_iconv(converter, NULL, NULL, &to, &room) == (gsize)-1 && errno == E2BIG;
        g_string_append_len(out, chunk, to - chunk);
    }
}

/* Replaces each fault with a byte that no UTF-8 holds. */
static GString *
convert_to_utf8(KkSlice rest, const char *encoding)
{
    GString *text = g_string_sized_new(kk_slice_length(rest));
    GIConv converter = g_iconv_open("UTF-8", encoding);
    gsize unit = kk_psgg_is_wide(encoding) ? 2 : 1;
    convert_sound_part(converter, &rest, text);
    while (!kk_slice_is_empty(rest)) {
        g_string_append_c(text, '\xFF');
        rest.start += MIN(unit, kk_slice_length(rest));
        convert_sound_part(converter, &rest, text);
    }
    g_iconv_close(converter);
    return text;
}

/* A character that is cut short is one fault, as it is in .NET. */
static const char *
skip_fault(const char *fault, const char *end)
{
    const char *p = fault + 1;
    guchar lead = (guchar)*fault;
    const char *last = fault + (lead >= 0xC2 && lead <= 0xF4 ? g_utf8_skip[lead] - 1 : 0);
    while (p < end && p < last && ((guchar)*p & 0xC0) == 0x80)
        p++;
    return p;
}

GString *
kk_psgg_decode(KkSlice bytes, const char *encoding, gssize *first_fault)
{
    g_autoptr(GString) converted =
        g_str_equal(encoding, "UTF-8") ? NULL : convert_to_utf8(bytes, encoding);
    KkSlice rest = converted ? kk_slice_of_string(converted) : bytes;
    GString *text = g_string_sized_new(kk_slice_length(rest));
    *first_fault = -1;
    for (const char *fault; !g_utf8_validate_len(rest.start, kk_slice_length(rest), &fault);) {
        kk_slice_append(text, (KkSlice){rest.start, fault});
        if (*first_fault < 0)
            *first_fault = (gssize)text->len;
        g_string_append(text, REPLACEMENT);
        rest.start = skip_fault(fault, rest.end);
    }
    return kk_slice_append(text, rest);
}

/* iconv writes a look-alike for some characters, such as '\' for a yen sign. Only reading the bytes
 * back shows that. */
static gboolean
append_exactly(GString *out, KkSlice text, GIConv encoder, GIConv decoder)
{
    gsize length = 0;
    g_autofree char *bytes =
        g_convert_with_iconv(text.start, text.end - text.start, encoder, NULL, &length, NULL);
    g_autofree char *back =
        bytes ? g_convert_with_iconv(bytes, (gssize)length, decoder, NULL, NULL, NULL) : NULL;
    g_iconv(encoder, NULL, NULL, NULL, NULL);
    if (!back || !kk_slice_is(text, back))
        return FALSE;
    g_string_append_len(out, bytes, (gssize)length);
    return TRUE;
}

static gunichar
append_each_character(GString *out, KkSlice text, GIConv encoder, GIConv decoder)
{
    gunichar lacking = 0;
    for (const char *p = text.start; p < text.end; p = g_utf8_next_char(p)) {
        if ((guchar)*p < 0x80) {
            g_string_append_c(out, *p);
        } else if (!append_exactly(out, (KkSlice){p, g_utf8_next_char(p)}, encoder, decoder)) {
            g_string_append_c(out, '?');
            lacking = lacking ? lacking : g_utf8_get_char(p);
        }
    }
    return lacking;
}

gunichar
kk_psgg_encode(GString *out, KkSlice text, const char *encoding)
{
    if (g_str_equal(encoding, "UTF-8")) {
        kk_slice_append(out, text);
        return 0;
    }
    GIConv encoder = g_iconv_open(encoding, "UTF-8");
    GIConv decoder = g_iconv_open("UTF-8", encoding);
    gunichar lacking = append_exactly(out, text, encoder, decoder)
                           ? 0
                           : append_each_character(out, text, encoder, decoder);
    g_iconv_close(decoder);
    g_iconv_close(encoder);
    return lacking;
}

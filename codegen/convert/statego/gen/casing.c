#include "convert/statego/gen/casing.h"

typedef enum {
    SMALL,
    CAPITAL,
    UNDERSCORE,
    OTHER,
} Sort;

static Sort
sort_of(char c)
{
    if (g_ascii_isalpha(c))
        return g_ascii_islower(c) ? SMALL : CAPITAL;
    return c == '_' ? UNDERSCORE : OTHER;
}

static gboolean
is_word_break(Sort left, Sort right)
{
    return left != right && left != UNDERSCORE && right != UNDERSCORE &&
           !(left == CAPITAL && right == SMALL);
}

static GString *
append_snake(GString *out, KkSlice text)
{
    for (const char *p = text.start; p < text.end; p = g_utf8_next_char(p)) {
        if (p > text.start && is_word_break(sort_of(p[-1]), sort_of(*p)))
            g_string_append_c(out, '_');
        g_string_append_unichar(out, g_unichar_tolower(g_utf8_get_char(p)));
    }
    return out;
}

static GString *
append_camel(GString *out, KkSlice text, gboolean is_upper)
{
    for (const char *p = text.start; p < text.end; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (p == text.start)
            g_string_append_unichar(out, is_upper ? g_unichar_toupper(c) : g_unichar_tolower(c));
        else if (c != '_')
            g_string_append_unichar(out, p[-1] == '_' ? g_unichar_toupper(c) : c);
    }
    return out;
}

GString *
kk_psgg_change_case(KkSlice text, KkPsggCasing casing)
{
    GString *out = g_string_new(NULL);
    if (casing == KK_PSGG_AS_WRITTEN)
        return kk_slice_append(out, text);
    return casing == KK_PSGG_SNAKE ? append_snake(out, text)
                                   : append_camel(out, text, casing == KK_PSGG_UPPER_CAMEL);
}

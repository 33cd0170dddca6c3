#include "base/number.h"

#include <math.h>
#include <string.h>

static gboolean
skip_digits(const char **cursor)
{
    const char *start = *cursor;
    while (g_ascii_isdigit(**cursor))
        (*cursor)++;
    return *cursor > start;
}

gboolean
kk_parse_int(const char *text, gint32 *value)
{
    gint64 wide = 0;
    if (*text == '+' || !g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &wide, NULL))
        return FALSE;
    *value = (gint32)wide;
    return TRUE;
}

gboolean
kk_parse_float(const char *text, double *value)
{
    const char *p = text + (*text == '-');
    if (!skip_digits(&p))
        return FALSE;
    if (*p == '.') {
        p++;
        if (!skip_digits(&p))
            return FALSE;
    }
    if (*p == 'e' || *p == 'E') {
        p += p[1] == '-' || p[1] == '+' ? 2 : 1;
        if (!skip_digits(&p))
            return FALSE;
    }
    *value = g_ascii_strtod(text, NULL);
    return *p == '\0' && isfinite(*value);
}

void
kk_append_float(GString *out, double value)
{
    if (fabs(value) < 1e15 && value == (double)(gint64)value) {
        kk_append_int(out, (gint64)value);
        g_string_append(out, ".0");
        return;
    }
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value)
            break;
    }
    gsize mantissa = strcspn(text, "e");
    g_string_append_len(out, text, (gssize)mantissa);
    if (!strchr(text, '.'))
        g_string_append(out, ".0");
    g_string_append(out, text + mantissa);
}

void
kk_append_int(GString *out, gint64 value)
{
    char digits[sizeof "-9223372036854775808"];
    char *end = digits + sizeof digits;
    char *p = end;
    guint64 rest = value < 0 ? 0 - (guint64)value : (guint64)value;
    do {
        *--p = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        *--p = '-';
    g_string_append_len(out, p, end - p);
}

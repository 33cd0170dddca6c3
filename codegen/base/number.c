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
    /* GLib would also take a plus sign, or a vertical tab. */
    if (!g_ascii_isdigit(text[*text == '-']) ||
        !g_ascii_string_to_signed(text, 10, G_MININT32, G_MAXINT32, &wide, NULL))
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

/* Whether the decimal of @digits digits stays @value when it is moved by a part in 10^19, which is
 * more than a rounding to 64 bits of mantissa moves it. */
static gboolean
has_margin(double value, int digits)
{
    char format[8];
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_snprintf(format, sizeof format, "%%.%de", digits - 1);
    g_ascii_formatd(text, sizeof text, format, fabs(value));
    int nudge = MIN(g_ascii_digit_value(text[0]) + 1, 9);
    char *exponent = NULL;
    text[1] = text[0];
    guint64 mantissa = g_ascii_strtoull(text + 1, &exponent, 10);
    for (; digits < 19; digits++)
        mantissa *= 10;
    int scale = (int)g_ascii_strtoll(exponent + 1, NULL, 10) - 19;
    g_autofree char *above = g_strdup_printf("%" G_GUINT64_FORMAT "%de%d", mantissa, nudge, scale);
    g_autofree char *below =
        g_strdup_printf("%" G_GUINT64_FORMAT "%de%d", mantissa - 1, 10 - nudge, scale);
    return g_ascii_strtod(above, NULL) == fabs(value) && g_ascii_strtod(below, NULL) == fabs(value);
}

static void
append_float(GString *out, double value, gboolean needs_margin)
{
    if (fabs(value) < 1e15 && value == (double)(gint64)value) {
        kk_append_int(out, (gint64)value);
        g_string_append(out, ".0");
        return;
    }
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value &&
            (!needs_margin || has_margin(value, 15 + (int)i)))
            break;
    }
    gsize mantissa = strcspn(text, "e");
    g_string_append_len(out, text, (gssize)mantissa);
    if (!strchr(text, '.'))
        g_string_append(out, ".0");
    g_string_append(out, text + mantissa);
}

void
kk_append_float(GString *out, double value)
{
    append_float(out, value, FALSE);
}

void
kk_append_float_for_any_width(GString *out, double value)
{
    append_float(out, value, TRUE);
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

#include "sim/save-words.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"

/* Whole numbers and powers of ten up to this are exact doubles, so one division reads a decimal
 * with the right rounding. */
#define DECIMAL_LIMIT 1e15

enum {
    MAX_PLACES = 15,
    HEX_PLACES = 13,
    MIN_EXPONENT = -1074,
    MAX_EXPONENT = 1023,
    CHECKSUM_BASE = 251,
    CHECKSUM_MODULUS = 16777213, /* a prime that keeps each step within 32 bits */
};

static gboolean
append_decimal(GString *out, double value)
{
    guint64 unit = 10;
    for (int places = 1; places <= MAX_PLACES; places++, unit *= 10) {
        double digits = floor(value * (double)unit + 0.5);
        if (digits >= DECIMAL_LIMIT)
            break;
        if (digits / (double)unit == value) {
            g_string_append_printf(out, "%" G_GUINT64_FORMAT ".%0*" G_GUINT64_FORMAT,
                                   (guint64)digits / unit, places, (guint64)digits % unit);
            return TRUE;
        }
    }
    return FALSE;
}

void
kk_save_append_float(GString *out, double value)
{
    if (isnan(value)) {
        g_string_append(out, "nan");
        return;
    }
    g_string_append(out, signbit(value) ? "-" : "");
    if (isinf(value)) {
        g_string_append(out, "inf");
    } else if (!append_decimal(out, fabs(value))) {
        int exponent = 0;
        double fraction = 2 * frexp(fabs(value), &exponent) - 1;
        g_string_append_printf(out, "0x1.%0*" G_GINT64_MODIFIER "xp%d", HEX_PLACES,
                               (guint64)ldexp(fraction, 4 * HEX_PLACES), exponent - 1);
    }
}

static gboolean
is_hex_float(const char *word)
{
    if (!g_str_has_prefix(word, "0x1."))
        return FALSE;
    const char *fraction = word + strlen("0x1.");
    gint32 exponent = 0;
    return strspn(fraction, DIGITS "abcdef") == HEX_PLACES && fraction[HEX_PLACES] == 'p' &&
           kk_parse_int(fraction + HEX_PLACES + 1, &exponent) && exponent >= MIN_EXPONENT &&
           exponent <= MAX_EXPONENT;
}

static gboolean
is_short_decimal(const char *word)
{
    gsize whole = strspn(word, DIGITS);
    gsize places = word[whole] == '.' ? strspn(word + whole + 1, DIGITS) : 0;
    if (whole == 0 || places > MAX_PLACES || word[whole + (places > 0) + places] != '\0')
        return FALSE;
    double digits = 0;
    for (; *word && digits < DECIMAL_LIMIT; word++)
        digits = *word == '.' ? digits : digits * 10 + g_ascii_digit_value(*word);
    return digits < DECIMAL_LIMIT;
}

gboolean
kk_save_parse_float(const char *word, double *value)
{
    const char *magnitude = word + (*word == '-');
    if (!g_str_equal(magnitude, "inf") && !g_str_equal(magnitude, "nan") &&
        !is_hex_float(magnitude) && !is_short_decimal(magnitude))
        return FALSE;
    *value = g_ascii_strtod(word, NULL);
    return TRUE;
}

guint32
kk_save_checksum(const char *text, gsize length)
{
    guint32 sum = 0;
    for (gsize i = 0; i < length; i++) {
        if (text[i] != ' ' && text[i] != '\r')
            sum = (sum * CHECKSUM_BASE + (guchar)text[i]) % CHECKSUM_MODULUS;
    }
    return sum;
}

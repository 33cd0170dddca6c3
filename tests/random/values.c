/* Names, text and literals. */
#include "maker.h"

#include "base/text.h"
#include "logic/lexer.h"

#include <float.h>

/* Among more names than this some are numbered, so that the word list cannot run out. */
enum {
    CROWD = 25
};

static gboolean
is_same_name(gconstpointer a, gconstpointer b)
{
    g_autofree char *left = g_utf8_normalize(a, -1, G_NORMALIZE_NFC);
    g_autofree char *right = g_utf8_normalize(b, -1, G_NORMALIZE_NFC);
    return g_str_equal(left, right);
}

static char *
dup_any_name(Maker *maker, const GPtrArray *siblings)
{
    GRand *rand = maker->rand;
    if (siblings->len > CROWD && draw_chance(rand, 50))
        return g_strdup_printf("%s%u", draw_plain_name(rand), siblings->len);
    if (!maker_wants(maker, USE_AWKWARD_NAMES, 90))
        return g_strdup(draw_plain_name(rand));
    if (siblings->len > 0 && draw_chance(rand, 25))
        return draw_similar_name(rand, draw_item(rand, siblings));
    if (maker->names->len > 0 && draw_chance(rand, 15)) {
        const char *other = draw_item(rand, maker->names);
        return draw_chance(rand, 50) ? g_strdup(other) : draw_similar_name(rand, other);
    }
    return g_strdup(draw_awkward_name(rand));
}

const char *
maker_new_name(Maker *maker, GPtrArray *siblings, gboolean for_declaration)
{
    for (;;) {
        g_autofree char *name = dup_any_name(maker, siblings);
        if (!kk_is_name(name) || (for_declaration && kk_word_index(name, KK_KEYWORDS) >= 0) ||
            g_ptr_array_find_with_equal_func(siblings, name, is_same_name, NULL))
            continue;
        g_ptr_array_add(siblings, name);
        g_ptr_array_add(maker->names, name);
        return g_steal_pointer(&name);
    }
}

char *
maker_dup_mention(Maker *maker, const char *name)
{
    static const GNormalizeMode forms[] = {G_NORMALIZE_NFC, G_NORMALIZE_NFD};
    return draw_chance(maker->rand, 30) ? g_utf8_normalize(name, -1, DRAW_FROM(maker->rand, forms))
                                        : g_strdup(name);
}

char *
maker_dup_text(Maker *maker)
{
    return maker_wants(maker, USE_AWKWARD_TEXT, 85) ? draw_awkward_text(maker->rand)
                                                    : g_strdup(draw_plain_name(maker->rand));
}

/* The usual ones are few, so that comparisons go both ways. */
static const char *
draw_string(Maker *maker)
{
    static const char *const usual[] = {"", "walk", "Walk", "0"};
    if (!maker_wants(maker, USE_AWKWARD_TEXT, 65))
        return DRAW_FROM(maker->rand, usual);
    /* A scenario has no way to write a carriage return. */
    g_autofree char *text = g_strdelimit(draw_awkward_text(maker->rand), "\r", ' ');
    return kk_arena_strdup(maker->machine->arena, text);
}

KkScalar
maker_draw_value(Maker *maker, KkType type, gboolean extreme)
{
    static const gint32 ints[] = {G_MININT32, G_MININT32, G_MININT32 + 1, G_MAXINT32, 16777217,
                                  65536,      -32769,     46340,          1000000,    255};
    static const double floats[] = {
        -0.0,         1e-7,   1e15,   1e21,          1e100,        0.1 + 0.2,          123456.5,
        2147483647.5, 1e-300, 5e-324, -2147483648.5, 4294967296.0, 9007199254740993.0, DBL_MAX};
    static const double divisors[] = {1, 2, 4, 10, 10, 3};
    GRand *rand = maker->rand;
    extreme = extreme && maker_wants(maker, USE_EXTREME_NUMBERS, 25);
    int small = draw_chance(rand, 75) ? draw_between(rand, 0, 5) : draw_between(rand, -12, 20);
    switch (type) {
    case KK_TYPE_INT:
        return kk_int(extreme ? DRAW_FROM(rand, ints) : small);
    case KK_TYPE_FLOAT:
        return kk_float(extreme ? DRAW_FROM(rand, floats) : small / DRAW_FROM(rand, divisors));
    case KK_TYPE_BOOL:
        return kk_bool(draw_chance(rand, 50));
    default:
        return kk_string(draw_string(maker));
    }
}

/* The logic has no exponents, so a float may need hundreds of digits. */
static void
append_decimal(GString *out, double value)
{
    char text[2 * (DBL_MAX_10_EXP + 2 * DBL_DIG)];
    int places = 0;
    do {
        char format[sizeof "%.2147483647f"];
        g_snprintf(format, sizeof format, "%%.%df", ++places);
        g_ascii_formatd(text, sizeof text, format, value);
    } while (g_ascii_strtod(text, NULL) != value);
    g_string_append(out, text);
}

void
append_literal(GString *out, KkScalar value)
{
    if (value.type == KK_TYPE_FLOAT)
        append_decimal(out, value.real);
    else
        kk_scalar_append(out, value);
}

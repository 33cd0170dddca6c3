#include "template/filters.h"

#include "base/text.h"

#include <string.h>

typedef enum {
    LOWER,
    UPPER,
    CAPITALIZED,
} Casing;

typedef struct {
    KkFilter filter;
    Casing first_word;
    Casing later_words;
    char separator;
} CaseStyle;

typedef enum {
    BREAK,
    SMALL,
    CAPITAL,
    CASELESS, /* digits, marks, and letters of scripts without case */
} CharacterClass;

static CharacterClass
classify(const char *p)
{
    if ((guchar)*p < 0x80)
        return g_ascii_islower(*p)   ? SMALL
               : g_ascii_isupper(*p) ? CAPITAL
               : g_ascii_isdigit(*p) ? CASELESS
                                     : BREAK;
    gunichar c = g_utf8_get_char(p);
    if (g_unichar_islower(c))
        return SMALL;
    if (g_unichar_isupper(c))
        return CAPITAL;
    return g_unichar_isalnum(c) || g_unichar_ismark(c) ? CASELESS : BREAK;
}

/* A character at a time, because GLib's functions on whole strings follow the locale. */
static void
append_cased(GString *out, const char *p, gboolean upper)
{
    if ((guchar)*p < 0x80) {
        g_string_append_c(out, upper ? g_ascii_toupper(*p) : g_ascii_tolower(*p));
        return;
    }
    gunichar c = g_utf8_get_char(p);
    g_string_append_unichar(out, upper ? g_unichar_toupper(c) : g_unichar_tolower(c));
}

static void
change_case(const KkFilter *filter, GString *out, const char *text, gsize length)
{
    for (const char *p = text; p < text + length; p = g_utf8_next_char(p))
        append_cased(out, p, ((const CaseStyle *)filter)->first_word == UPPER);
}

/* hit_points, hitPoints and HITPoints are each two words. */
static void
join_words(const KkFilter *filter, GString *out, const char *text, gsize length)
{
    const CaseStyle *style = (const CaseStyle *)filter;
    const char *end = text + length;
    CharacterClass previous = BREAK;
    guint n_words = 0;
    for (const char *p = text; p < end; p = g_utf8_next_char(p)) {
        CharacterClass current = classify(p);
        const char *next = g_utf8_next_char(p);
        gboolean starts =
            previous == BREAK ||
            (current == CAPITAL && (previous == SMALL || (next < end && classify(next) == SMALL)));
        previous = current;
        if (current == BREAK)
            continue;
        if (starts && n_words++ > 0 && style->separator)
            g_string_append_c(out, style->separator);
        Casing casing = n_words == 1 ? style->first_word : style->later_words;
        append_cased(out, p, casing == UPPER || (casing == CAPITALIZED && starts));
    }
}

static const CaseStyle ALL_UPPER = {{change_case}, UPPER, UPPER, 0};
static const CaseStyle ALL_LOWER = {{change_case}, LOWER, LOWER, 0};
static const CaseStyle SNAKE = {{join_words}, LOWER, LOWER, '_'};
static const CaseStyle UPPER_SNAKE = {{join_words}, UPPER, UPPER, '_'};
static const CaseStyle KEBAB = {{join_words}, LOWER, LOWER, '-'};
static const CaseStyle CAMEL = {{join_words}, LOWER, CAPITALIZED, 0};
static const CaseStyle PASCAL = {{join_words}, CAPITALIZED, CAPITALIZED, 0};

const KkNamedFilter KK_CASE_FILTERS[] = {
    {"upper", &ALL_UPPER.filter}, {"lower", &ALL_LOWER.filter},
    {"snake", &SNAKE.filter},     {"upper-snake", &UPPER_SNAKE.filter},
    {"kebab", &KEBAB.filter},     {"camel", &CAMEL.filter},
    {"pascal", &PASCAL.filter},   {NULL, NULL},
};

char *
kk_dup_name_for_file(const char *stem)
{
    if (!g_utf8_validate(stem, -1, NULL))
        return NULL;
    if (kk_is_name(stem) && !g_unichar_islower(g_utf8_get_char(stem)))
        return g_strdup(stem);
    const KkNamedFilter *pascal = KK_CASE_FILTERS;
    while (!g_str_equal(pascal->name, "pascal"))
        pascal++;
    g_autoptr(GString) name = g_string_new(NULL);
    pascal->filter->apply(pascal->filter, name, stem, strlen(stem));
    return kk_is_name(name->str) ? g_strdup(name->str) : NULL;
}

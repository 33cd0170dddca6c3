#include "convert/sheet-values.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

enum {
    /* Excel saves a number as it shows it, and shows no more characters than this. */
    MAX_SHOWN_LENGTH = 11
};

static const char *const TRUE_WORDS[] = {"true", "wahr", "vrai",       "verdadero",
                                         "waar", "vero", "verdadeiro", NULL};
static const char *const FALSE_WORDS[] = {"false", "falsch", "faux", "falso", "onwaar", NULL};

/* A pattern that is compiled when first used. */
typedef struct {
    const char *text;
    GRegex *regex;
} Pattern;

static const GRegex *
compile(Pattern *pattern)
{
    if (g_once_init_enter(&pattern->regex)) {
        GRegexCompileFlags flags =
            G_REGEX_CASELESS | G_REGEX_EXTENDED | G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY;
        g_once_init_leave(&pattern->regex, g_regex_new(pattern->text, flags, 0, NULL));
    }
    return pattern->regex;
}

static gboolean
matches(Pattern *pattern, const char *text)
{
    return g_regex_match(compile(pattern), text, 0, NULL);
}

char *
kk_sheet_dup_trimmed(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    const char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(text, (gsize)(end - text));
}

gboolean
kk_sheet_is_formula_error(const char *cell)
{
    static Pattern error = {
        .text = "(?: \\#(?:NAME\\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!) | Err:5\\d\\d )$"};
    return (*cell == '#' || *cell == 'E') && matches(&error, cell);
}

gboolean
kk_sheet_parse_bool(const char *cell, gboolean loosely, gboolean *value)
{
    static const char *const yes[] = {"yes", "1", NULL};
    static const char *const no[] = {"no", "0", NULL};
    g_autofree char *word = g_strstrip(g_ascii_strdown(cell, -1));
    *value = g_strv_contains(TRUE_WORDS, word) || (loosely && g_strv_contains(yes, word));
    return *value || g_strv_contains(FALSE_WORDS, word) || (loosely && g_strv_contains(no, word));
}

gboolean
kk_sheet_needs_apostrophe(const char *text)
{
    static Pattern risky = {
        .text = "[-=+@'\\s＝＋－＠−]"
                /* Numbers, amounts, times and most dates. */
                "| [(.,\\p{Sc}\\s]*+ \\d"
                /* Dates that start with a month, such as the name Mar1, or with a Japanese era. */
                "| (?: jan(?:uary?)? | feb(?:ruary?)? | mar(?:ch)? | märz? | apr(?:il)? | ma[iy]"
                "    | jun[ei]? | jul[iy]? | aug(?:ust)? | sep(?:t|tember)? | o[ck]t(?:ober)?"
                "    | nov(?:ember)? | de[cz](?:ember)? ) [-./\\s]*+ \\d [-.,/:\\d\\s]*+ $"
                "| (?: [MTSHR] | 明治 | 大正 | 昭和 | 平成 | 令和 ) [\\d元]++ [-./年] \\d"};
    gboolean truth = FALSE;
    return *text && (matches(&risky, text) || kk_sheet_is_formula_error(text) ||
                     kk_sheet_parse_bool(text, FALSE, &truth));
}

const char *
kk_sheet_skip_apostrophe(const char *cell)
{
    return *cell == '\'' && kk_sheet_needs_apostrophe(cell + 1) ? cell + 1 : cell;
}

gboolean
kk_sheet_keeps_number(const char *text)
{
    double value = 0;
    return strlen(text + (*text == '-')) <= MAX_SHOWN_LENGTH && !strpbrk(text, "eE") &&
           kk_parse_float(text, &value);
}

/* Full-width digits and no-break spaces become plain ones, and @mark a point. */
static char *
dup_with_point(const char *cell, char mark)
{
    g_autofree char *plain = g_utf8_normalize(cell, -1, G_NORMALIZE_NFKC);
    GString *text = g_string_new(g_strstrip(plain));
    g_string_replace(text, "−", "-", 1);
    g_string_replace(text, "’", "'", 0);
    for (char *p = text->str; mark == ',' && *p; p++) {
        if (*p == ',' || *p == '.')
            *p = *p == ',' ? '.' : ',';
    }
    return g_string_free(text, FALSE);
}

gboolean
kk_sheet_parse_number(const char *cell, char mark, double *value)
{
    static Pattern number = {.text = "[-+]? (?= \\.?\\d )"
                                     "(?: [1-9]\\d{0,2} (?: [,'\\x20]\\d{3} )++ | \\d*+ )"
                                     "(?: \\.\\d*+ )? (?: e[-+]?\\d++ | \\x20?% )? $"};
    g_autofree char *text = dup_with_point(cell, mark);
    if (!kk_is_ascii(text, strlen(text)) || !matches(&number, text))
        return FALSE;

    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *p = text; *p; p++) {
        if (*p == '%')
            g_string_append(digits, "e-2");
        else if (!strchr(",' ", *p))
            g_string_append_c(digits, *p);
    }
    *value = g_ascii_strtod(digits->str, NULL);
    return *value >= -G_MAXDOUBLE && *value <= G_MAXDOUBLE;
}

#include "base/text.h"

#include <string.h>

enum {
    MAX_SPELLED_LENGTH = 64
};

gboolean
kk_is_blank_len(const char *text, gsize length)
{
    for (const char *p = text, *end = text + length; p < end; p = g_utf8_next_char(p)) {
        gboolean space =
            (guchar)*p < 0x80 ? g_ascii_isspace(*p) : g_unichar_isspace(g_utf8_get_char(p));
        if (!space)
            return FALSE;
    }
    return TRUE;
}

gboolean
kk_is_blank(const char *text)
{
    return !text || (!g_ascii_isgraph(*text) && kk_is_blank_len(text, strlen(text)));
}

gboolean
kk_is_ascii(const char *text, gsize length)
{
    guint64 bits = 0;
    gsize i = 0;
    for (guint64 word = 0; i + sizeof word <= length; i += sizeof word) {
        memcpy(&word, text + i, sizeof word);
        bits |= word;
    }
    for (; i < length; i++)
        bits |= (guchar)text[i];
    return (bits & G_GUINT64_CONSTANT(0x8080808080808080)) == 0;
}

gboolean
kk_is_unprintable(gunichar c)
{
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

gsize
kk_name_length(const char *text)
{
    const char *p = text;
    if (g_ascii_isdigit(*p))
        return 0;
    for (;;) {
        while (g_ascii_isalnum(*p) || *p == '_')
            p++;
        if ((guchar)*p < 0x80)
            break;
        gunichar c = g_utf8_get_char(p);
        gboolean letter = g_unichar_isalpha(c) || g_unichar_type(c) == G_UNICODE_LETTER_NUMBER;
        if (!letter && (p == text || !(g_unichar_ismark(c) || g_unichar_isdigit(c))))
            break;
        p = g_utf8_next_char(p);
    }
    return (gsize)(p - text);
}

gboolean
kk_is_name(const char *text)
{
    return *text && text[kk_name_length(text)] == '\0';
}

gboolean
kk_is_field_name(const char *name)
{
    const char *p = name;
    while (*p == '_' || *p == '-' || g_unichar_isalnum(g_utf8_get_char(p)) ||
           g_unichar_ismark(g_utf8_get_char(p)))
        p = g_utf8_next_char(p);
    return p > name && *p == '\0';
}

const char *
kk_name_normalize(const char *name, char **to_free)
{
    if (g_str_is_ascii(name))
        return name;
    *to_free = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    return *to_free ? *to_free : name;
}

static gsize
shared_indent(char **lines)
{
    const char *first = NULL;
    gsize shared = 0;
    for (char **line = lines; *line; line++) {
        if (kk_is_blank(*line))
            continue;
        if (!first) {
            first = *line;
            shared = strspn(first, " \t");
        }
        gsize same = 0;
        while (same < shared && (*line)[same] == first[same])
            same++;
        shared = same;
    }
    return shared;
}

char *
kk_dedent(const char *text)
{
    if (!strchr(text, '\n'))
        return g_strstrip(g_strdup(text));

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    gsize indent = shared_indent(lines);
    if (!kk_is_blank(lines[0])) {
        g_strchug(lines[0]);
        indent = 0;
    }
    GString *out = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        if (out->len > 0)
            g_string_append_c(out, '\n');
        if (!kk_is_blank(*line))
            g_string_append(out, *line + indent);
    }
    return g_strchomp(g_string_free(out, FALSE));
}

/* Returns the number of characters, or 0 for a word too long to be worth comparing. */
static guint
fold_word(const char *word, gunichar *folded)
{
    guint length = 0;
    for (const char *p = word; *p; p = g_utf8_next_char(p)) {
        if (length == MAX_SPELLED_LENGTH)
            return 0;
        folded[length++] = g_unichar_tolower(g_utf8_get_char(p));
    }
    return length;
}

/* Swapping two neighbours counts as one edit. */
static guint
edit_distance(const gunichar *a, guint n, const gunichar *b, guint m)
{
    guint cost[MAX_SPELLED_LENGTH + 1][MAX_SPELLED_LENGTH + 1];
    for (guint i = 0; i <= n; i++) {
        for (guint j = 0; j <= m; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            guint best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[n][m];
}

KkSpeller
kk_speller_start(const char *word)
{
    /* A word from the command line may hold any bytes. */
    if (!g_utf8_validate(word, -1, NULL))
        word = "";
    guint length = (guint)g_utf8_strlen(word, -1);
    guint allowed = length < 2 ? 0 : (length + 1) / 3;
    return (KkSpeller){.word = word, .distance = MIN(allowed, 3) + 1};
}

void
kk_speller_offer(KkSpeller *speller, const char *candidate)
{
    gunichar word[MAX_SPELLED_LENGTH];
    gunichar other[MAX_SPELLED_LENGTH];
    guint n = fold_word(speller->word, word);
    guint m = fold_word(candidate, other);
    if (n == 0 || m == 0 || MAX(n, m) - MIN(n, m) >= speller->distance ||
        g_str_equal(speller->word, candidate))
        return;
    guint distance = edit_distance(word, n, other, m);
    if (distance < speller->distance) {
        speller->distance = distance;
        speller->best = candidate;
    }
}

const char *
kk_nearest_word(const char *word, const char *const *candidates)
{
    KkSpeller speller = kk_speller_start(word);
    for (; *candidates; candidates++)
        kk_speller_offer(&speller, *candidates);
    return speller.best;
}

int
kk_compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int
kk_word_index(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (words[i][0] == word[0] && strcmp(words[i], word) == 0)
            return i;
    }
    return -1;
}

GStrv
kk_split_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new();
    while (*(text += strspn(text, " \t\n"))) {
        gsize length = strcspn(text, " \t\n");
        g_ptr_array_add(words, g_strndup(text, length));
        text += length;
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

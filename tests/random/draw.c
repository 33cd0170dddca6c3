#include "draw.h"

#include "base/text.h"

#include <string.h>

typedef enum {
    LIST_PLAIN,
    LIST_TEXTS,
    LIST_KEYWORDS, /* the awkward names start here */
    LIST_LIBRARIES,
    LIST_GENERATED,
    LIST_SPELLINGS,
    N_LISTS,
} List;

static const char *const FILES[N_LISTS] = {"plain.txt",     "texts.txt",     "keywords.txt",
                                           "libraries.txt", "generated.txt", "spellings.txt"};

gpointer
draw_item(GRand *rand, const GPtrArray *items)
{
    return items->len > 0 ? items->pdata[draw_index(rand, items->len)] : NULL;
}

void
draw_shuffle(GRand *rand, GPtrArray *items)
{
    for (guint left = items->len; left > 1; left--) {
        guint chosen = draw_index(rand, left);
        gpointer item = items->pdata[chosen];
        items->pdata[chosen] = items->pdata[left - 1];
        items->pdata[left - 1] = item;
    }
}

/* The files write a character that cannot be seen as <U+2028>. */
static char *
dup_unescaped(const char *text)
{
    GString *out = g_string_new(NULL);
    for (const char *p = text; *p; p++) {
        char *end = NULL;
        if (g_str_has_prefix(p, "<U+"))
            g_string_append_unichar(out, (gunichar)g_ascii_strtoull(p + strlen("<U+"), &end, 16));
        else
            g_string_append_c(out, *p);
        p = end ? end : p;
    }
    return g_string_free(out, FALSE);
}

static GPtrArray *
load_list(List list)
{
    g_autofree char *path = g_build_filename(RANDOM_WORDS_DIR, FILES[list], NULL);
    g_autofree char *contents = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_file_get_contents(path, &contents, NULL, &error))
        g_error("%s", error->message);

    GPtrArray *words = g_ptr_array_new();
    g_auto(GStrv) lines = g_strsplit(contents, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, " ", list == LIST_TEXTS ? 1 : -1);
        for (char **part = parts; *part && !g_str_has_prefix(*line, "# "); part++) {
            char *word = dup_unescaped(*part);
            if (list != LIST_TEXTS && !kk_is_name(word))
                g_error("%s: '%s' is not a name", path, word);
            g_ptr_array_add(words, word);
        }
    }
    return words;
}

static const GPtrArray *
get_list(List list)
{
    static GPtrArray *lists[N_LISTS];
    if (g_once_init_enter(&lists[list]))
        g_once_init_leave(&lists[list], load_list(list));
    return lists[list];
}

static const char *
draw_word(GRand *rand, List list)
{
    return draw_item(rand, get_list(list));
}

GPtrArray *
list_awkward_names(void)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (List list = LIST_KEYWORDS; list < N_LISTS; list++) {
        for (guint i = 0; i < get_list(list)->len; i++) {
            char *name = get_list(list)->pdata[i];
            if (g_hash_table_add(seen, g_utf8_normalize(name, -1, G_NORMALIZE_NFC)))
                g_ptr_array_add(names, name);
        }
    }
    return names;
}

const char *
draw_plain_name(GRand *rand)
{
    return draw_word(rand, LIST_PLAIN);
}

const char *
draw_awkward_name(GRand *rand)
{
    return draw_word(rand, (List)draw_between(rand, LIST_KEYWORDS, N_LISTS - 1));
}

/* Swaps between snake_case and PascalCase. */
static char *
dup_restyled(const char *name)
{
    GString *out = g_string_new(NULL);
    for (const char *p = name; *p; p++) {
        if (g_ascii_isupper(*p))
            g_string_append_printf(out, "%s%c", p > name ? "_" : "", g_ascii_tolower(*p));
        else if (*p == '_' && g_ascii_islower(p[1]))
            g_string_append_c(out, g_ascii_toupper(*++p));
        else
            g_string_append_c(out, (char)(p == name ? g_ascii_toupper(*p) : *p));
    }
    return g_string_free(out, FALSE);
}

char *
draw_similar_name(GRand *rand, const char *name)
{
    static const char *const prefixes[] = {"_",     "__",         "state_", "event_",
                                           "host_", "on_",        "exit_",  "update_",
                                           "get_",  "interrupt_", "set_",   "I"};
    static const char *const suffixes[] = {"_",       "__",         "2",           "_2",    "_1",
                                           "_exit",   "Exit",       "_interrupts", "_init", "_t",
                                           "_update", "_interrupt", "_state",      "Host"};
    switch (draw_between(rand, 0, 4)) {
    case 0:
        return g_utf8_strup(name, -1);
    case 1:
        return g_utf8_strdown(name, -1);
    case 2:
        return dup_restyled(name);
    case 3:
        return g_strconcat(DRAW_FROM(rand, prefixes), name, NULL);
    default:
        return g_strconcat(name, DRAW_FROM(rand, suffixes), NULL);
    }
}

char *
draw_awkward_text(GRand *rand)
{
    static const char *const joints[] = {"", "", " ", " ", "\n"};
    GString *text = g_string_new(draw_word(rand, LIST_TEXTS));
    while (draw_chance(rand, 50)) {
        g_string_append(text, DRAW_FROM(rand, joints));
        g_string_append(text, draw_word(rand, LIST_TEXTS));
    }
    return g_string_free(text, FALSE);
}

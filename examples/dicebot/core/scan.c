#include "core/scan.h"

#include <string.h>

static bool
is_space(char c)
{
    return g_ascii_isspace(c) || c == '\v';
}

bool
scan_word(const char **at, const char *word)
{
    gsize length = strlen(word);
    if (g_ascii_strncasecmp(*at, word, length) != 0)
        return false;
    *at += length;
    return true;
}

bool
scan_spaces(const char **at)
{
    const char *start = *at;
    while (is_space(**at))
        ++*at;
    return *at != start;
}

bool
scan_literal(const char **at, Literal *literal)
{
    if (!g_ascii_isdigit(**at))
        return false;
    *literal = (Literal){0};
    for (; g_ascii_isdigit(**at); ++*at) {
        int digit = **at - '0';
        if (literal->value > (G_MAXINT64 - digit) / 10)
            *literal = (Literal){G_MAXINT64, true};
        else
            literal->value = literal->value * 10 + digit;
    }
    return true;
}

bool
is_command_end(const char *at)
{
    return *at == '\0' || is_space(*at);
}

GPtrArray *
split_items(const char *text, const char *separators)
{
    GPtrArray *items = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) pieces = g_strsplit_set(text, separators, -1);
    for (char **piece = pieces; *piece; piece++) {
        if (*g_strstrip(*piece))
            g_ptr_array_add(items, g_strdup(*piece));
    }
    return items;
}

void
print_items(const GPtrArray *items, const char *separator, GString *out)
{
    for (guint i = 0; i < items->len; i++) {
        g_string_append(out, i > 0 ? separator : "");
        g_string_append(out, items->pdata[i]);
    }
}

#include "core/system.h"

#include <string.h>

/* meson.build defines GAME_SYSTEMS as SYSTEM(cthulhu) SYSTEM(onse_tool) and so on. */
#define SYSTEM(name) extern const GameSystem name##_system;
GAME_SYSTEMS
#undef SYSTEM

#define SYSTEM(name) &name##_system,
static const GameSystem *const SYSTEMS[] = {GAME_SYSTEMS};
#undef SYSTEM

const GameSystem *
system_get_default(void)
{
    return &dice_bot_system;
}

const GameSystem *
system_find(const char *id)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SYSTEMS); i++) {
        if (g_ascii_strcasecmp(SYSTEMS[i]->id, id) == 0)
            return SYSTEMS[i];
    }
    return NULL;
}

static int
compare_sort_keys(gconstpointer a, gconstpointer b)
{
    const GameSystem *const *first = a;
    const GameSystem *const *second = b;
    return strcmp((*first)->sort_key, (*second)->sort_key);
}

GPtrArray *
system_list(void)
{
    GPtrArray *systems = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(SYSTEMS); i++)
        g_ptr_array_add(systems, (gpointer)SYSTEMS[i]);
    g_ptr_array_sort(systems, compare_sort_keys);
    return systems;
}

GRegex *
system_compile_pattern(const char *pattern, const char *suffix, Reply *reply)
{
    g_autofree char *whole = g_strconcat("(?:", pattern, ")", suffix, NULL);
    g_autoptr(GError) error = NULL;
    /* Raw, so that \d is only 0 to 9. */
    GRegex *regex =
        g_regex_new(whole, G_REGEX_ANCHORED | G_REGEX_CASELESS | G_REGEX_RAW, 0, &error);
    if (!regex)
        reply_fail(reply, "%s", error->message);
    return regex;
}

bool
system_has_prefix(const GameSystem *system, const char *command, Reply *reply)
{
    for (const char *const *prefix = system->prefixes; prefix && *prefix; prefix++) {
        g_autoptr(GRegex) regex = system_compile_pattern(*prefix, "", reply);
        if (regex && g_regex_match(regex, command, 0, NULL))
            return true;
    }
    return system_find_table(system, command) != NULL;
}

const Table *
system_find_table(const GameSystem *system, const char *command)
{
    for (const Table *table = system->tables; table && table->command; table++) {
        if (g_ascii_strcasecmp(table->command, command) == 0)
            return table;
    }
    return NULL;
}

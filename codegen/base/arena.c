#include "base/arena.h"

#include <string.h>

enum {
    ALIGNMENT = 8,
    FIRST_BLOCK_SIZE = 4 * 1024,
    LARGEST_BLOCK_SIZE = 1024 * 1024,
};

/* Structures are taken from the front of the free space and strings from its back, so that strings
 * need no padding. */
struct KkArena {
    GSList *blocks;
    char *front;
    gsize room;
    gsize block_size;
};

KkArena *
kk_arena_new(void)
{
    KkArena *arena = g_new0(KkArena, 1);
    arena->block_size = FIRST_BLOCK_SIZE;
    return arena;
}

void
kk_arena_free(KkArena *arena)
{
    g_slist_free_full(arena->blocks, g_free);
    g_free(arena);
}

static void
add_block(KkArena *arena, gsize needed)
{
    arena->room = MAX(needed, arena->block_size);
    arena->front = g_malloc0(arena->room);
    arena->blocks = g_slist_prepend(arena->blocks, arena->front);
    arena->block_size = MIN(arena->block_size * 2, LARGEST_BLOCK_SIZE);
}

gpointer
kk_arena_alloc(KkArena *arena, gsize size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= arena->room)
        add_block(arena, size);
    char *memory = arena->front;
    arena->front += size;
    arena->room -= size;
    return memory;
}

gpointer
kk_arena_copy(KkArena *arena, gconstpointer data, gsize size)
{
    return size ? memcpy(kk_arena_alloc(arena, size), data, size) : NULL;
}

char *
kk_arena_strndup(KkArena *arena, const char *text, gsize length)
{
    if (length >= arena->room)
        add_block(arena, length + 1);
    arena->room -= length + 1;
    return memcpy(arena->front + arena->room, text, length);
}

char *
kk_arena_strdup(KkArena *arena, const char *text)
{
    return text ? kk_arena_strndup(arena, text, strlen(text)) : NULL;
}

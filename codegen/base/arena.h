/* Memory that is handed out piece by piece and freed all at once. */
#pragma once

#include <glib.h>

typedef struct KkArena KkArena;

KkArena *kk_arena_new(void);
void kk_arena_free(KkArena *arena);

/* Zeroed, and aligned for pointers and doubles. */
gpointer kk_arena_alloc(KkArena *arena, gsize size);
gpointer kk_arena_copy(KkArena *arena, gconstpointer data, gsize size);
char *kk_arena_strndup(KkArena *arena, const char *text, gsize length);
char *kk_arena_strdup(KkArena *arena, const char *text);

#define kk_arena_new0(arena, Type, count) ((Type *)kk_arena_alloc(arena, sizeof(Type) * (count)))

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkArena, kk_arena_free)

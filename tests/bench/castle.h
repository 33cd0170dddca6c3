/* A machine of any size, for benchmarks. */
#pragma once

#include <glib.h>

/* Writes @folder/N.ksm, where N is @n_states, a multiple of ten. */
gboolean write_castle(const char *folder, guint n_states, GError **error);

/* Writes a StateGo file, @folder/N.psgg, and the source whose empty regions it fills. */
gboolean write_quests(const char *folder, guint n_states, GError **error);

/* A machine of any size, for benchmarks. */
#pragma once

#include <glib.h>

/* The file that tests/bench/@name.in describes. What stands between two @REPEAT@ lines is
 * written @count times. */
char *expand_pattern(const char *name, guint count, GError **error);

/* Writes @folder/N.ksm, where N is @n_states, a multiple of ten. */
gboolean write_castle(const char *folder, guint n_states, GError **error);

/* Writes a StateGo file, @folder/N.psgg, and the source whose empty regions it fills. */
gboolean write_quests(const char *folder, guint n_states, GError **error);

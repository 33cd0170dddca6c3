/* A running machine as text, and back. docs/saves.md gives the format. The packs that have the
 * feature `save` write the same bytes, and refuse the same saves in the same words. */
#pragma once

#include "sim/sim.h"

#define KK_SAVE_FEATURE "save"

/* Both are for use between ticks. */
char *kk_sim_dup_save(const KkSim *sim);

/* @text may hold any bytes. Runs no cell, and leaves the params alone. A refusal changes nothing,
 * and sets @reason to "line N: why", for the caller to free. */
gboolean kk_sim_restore(KkSim *sim, const char *text, gsize length, char **reason);

/* Turns such a @reason into an error at its line of @save. */
void kk_save_report_refusal(KkSource *save, const char *reason, KkDiagnostics *diagnostics);

/* No save of @program is longer than this, with a NUL after it. */
gsize kk_save_measure(const KkProgram *program);

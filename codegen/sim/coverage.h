/* Which states and arrows of a portable machine some scenarios reach. */
#pragma once

#include "check/program.h"

typedef struct {
    /* The elements of the states never entered and of the arrows never taken, in the order of the
     * states, each ahead of its arrows. */
    GPtrArray *missed;
    /* A state that serves only as a base cannot be entered, and does not count. */
    guint n_states, n_arrows;
    guint n_missed_states, n_missed_arrows;
    gboolean ran_out_of_time;
} KkCoverage;

/* Plays each KkScenario of @scenarios, which belong to @program, from the start. Failed
 * expectations are reported. It gives up at the monotonic time @deadline, unless that is 0. */
KkCoverage *kk_coverage_measure(const KkProgram *program, const GPtrArray *scenarios,
                                gint64 deadline, KkDiagnostics *diagnostics);
void kk_coverage_free(KkCoverage *coverage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkCoverage, kk_coverage_free)

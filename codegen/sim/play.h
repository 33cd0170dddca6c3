/* Plays a scenario in the interpreter. */
#pragma once

#include "sim/scenario.h"
#include "sim/trace.h"

/* The machine must be portable. Returns FALSE if an expectation failed, after which the run goes
 * on, or if a number overflowed, which ends it. */
gboolean kk_scenario_play(const KkScenario *scenario, KkTrace *trace, KkDiagnostics *diagnostics);

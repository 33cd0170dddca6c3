/* Plays a scenario against generated code, built and run with its language's real toolchain. */
#pragma once

#include "sim/scenario.h"
#include "sim/trace.h"
#include "target/pack.h"

/* Returns FALSE if an expectation failed, or the code could not be generated, built or run. With a
 * @keep folder, the work is done there and left for inspection. */
gboolean kk_runner_play(const KkScenario *scenario, KkPack *pack, const char *keep, KkTrace *trace,
                        KkDiagnostics *diagnostics);

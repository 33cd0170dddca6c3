/* Reads what a driver prints, and writes the trace. A driver reports values exactly and leaves
 * their formatting to us, since languages round differently. docs/packs.md gives the records. */
#pragma once

#include "sim/scenario.h"
#include "sim/trace.h"

/* Judges the expectations on the way. Returns whether the records reached their end. */
gboolean kk_records_replay(const char *output, const KkScenario *scenario, KkTrace *trace,
                           KkDiagnostics *diagnostics);

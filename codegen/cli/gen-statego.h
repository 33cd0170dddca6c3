/* The part of `gen` that delivers what is made from .psgg files. */
#pragma once

#include "base/output.h"
#include "convert/statego/gen/generate.h"

/* Whether any output is a hand-written source. */
gboolean kk_psgg_run_splices(const KkPsggRun *run);

/* Stages each output that has changed. Commit at once, since this is also the last check that
 * nobody has saved a source meanwhile. */
gboolean kk_psgg_run_stage(const KkPsggRun *run, KkWriteBatch *batch, KkDiagnostics *diagnostics);

/* Writes nothing, and reports each output that is missing or stale. */
void kk_psgg_run_check(const KkPsggRun *run, KkDiagnostics *diagnostics);

/* Adds to @inputs, which owns them, the paths for a depfile. A hand-written source is an input too,
 * unless that would make it depend on itself. */
void kk_psgg_run_list_inputs(const KkPsggRun *run, gboolean has_stamp, GPtrArray *inputs);

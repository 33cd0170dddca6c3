/* A pack's [long-lines]: breaking the lines that its language would refuse. */
#pragma once

#include "target/generate.h"
#include "target/job.h"

void kk_long_lines_read(KkPack *pack, KkDiagnostics *diagnostics);

/* Moves the file's spans to match. Returns FALSE after reporting a line that cannot be made to fit.
 */
gboolean kk_long_lines_break(const KkJob *job, KkGeneratedFile *file);

/* What changed between two machines, by meaning. */
#pragma once

#include "model/machine.h"

/* Appends a line for each change, and under it the old and the new text. Either machine may be
 * NULL, for a file that is not there. @before is edited: it takes the names of @after. */
void kk_diff(GString *out, KkMachine *before, const KkMachine *after, gboolean with_layout);

/* Runs the commands of a pack's [run] section. No shell is involved. */
#pragma once

#include "target/pack.h"

/* Runs each line of the setting @key in @folder, until one fails; a pack need not have the setting.
 * What they print goes to standard error, unless @output is there to take their standard output. */
gboolean kk_toolchain_run(const KkPack *pack, const char *key, const char *folder, GString *output,
                          KkDiagnostics *diagnostics);

/* XML in. A file is refused, with NULL and an error, only if it is not well-formed, is no machine,
 * has a higher format or is past a limit. Every other fault is left for the checker. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

KkMachine *kk_machine_load(const char *path, KkDiagnostics *diagnostics);

/* @path only names the bytes in messages and generated code. */
KkMachine *kk_machine_load_bytes(const char *path, const char *bytes, gsize length,
                                 KkDiagnostics *diagnostics);

/* Takes @source, which is NULL if it could not be read. */
KkMachine *kk_machine_load_source(KkSource *source, KkDiagnostics *diagnostics);

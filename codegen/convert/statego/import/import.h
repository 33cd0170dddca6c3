/* Makes a native machine of a StateGo file. docs/statego.md gives the mapping. */
#pragma once

#include "convert/formats.h"

/* Reads no file of the project but @path. Each warning has its line in that file, and its place in
 * the new machine. Returns NULL after reporting an error. */
KkMachine *kk_psgg_import(const char *path, const KkConvertOptions *options,
                          KkDiagnostics *diagnostics);

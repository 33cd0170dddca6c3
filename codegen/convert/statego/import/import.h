/* Makes a native machine of a StateGo file. docs/statego.md gives the mapping. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

/* Reads no file of the project but @path. Each warning has its line in that file, and its place in
 * the new machine. @lang, unless NULL, overrides the file's. Returns NULL after an error. */
KkMachine *kk_psgg_import(const char *path, const char *lang, KkDiagnostics *diagnostics);

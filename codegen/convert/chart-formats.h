/* The writers of a chart, for the table of formats. */
#pragma once

#include "convert/formats.h"

GString *kk_dot_write(const KkMachine *machine, const char *path, const KkConvertOptions *options,
                      KkDiagnostics *diagnostics);
GString *kk_mermaid_write(const KkMachine *machine, const char *path,
                          const KkConvertOptions *options, KkDiagnostics *diagnostics);

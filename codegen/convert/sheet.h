/* A machine's states or params as a spreadsheet, and back. docs/spreadsheets.md has the rules. */
#pragma once

#include "convert/formats.h"

/* The functions of a KkFormat. */
GString *kk_sheet_write(const KkMachine *machine, const char *path, const KkConvertOptions *options,
                        KkDiagnostics *diagnostics);
KkMachine *kk_sheet_read(const char *path, const KkConvertOptions *options,
                         KkDiagnostics *diagnostics);
KkMachine *kk_sheet_update(const KkMachine *machine, const char *path, KkImportCounts *counts,
                           KkDiagnostics *diagnostics);

/* The last, for a file that is in memory. @path only names the bytes in messages. */
KkMachine *kk_sheet_update_from_bytes(const KkMachine *machine, const char *path, const char *bytes,
                                      gsize length, KkImportCounts *counts,
                                      KkDiagnostics *diagnostics);

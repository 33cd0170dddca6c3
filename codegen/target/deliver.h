/* Puts generated files on the disk: all of them, or none. */
#pragma once

#include "base/output.h"
#include "target/generate.h"

/* @folder may be NULL for the current one. */
char *kk_generated_file_dup_path(const KkGeneratedFile *file, const char *folder);

/* Reports that the file at @path is the user's own. */
void kk_deliver_refuse(const char *path, KkDiagnostics *diagnostics);

/* Stages each of @files that differs from what is there, making folders as needed. Unless @force is
 * set, a file that Karakuri did not generate is an error. A link out of @folder always is. */
gboolean kk_deliver_stage(const GPtrArray *files, const char *folder, gboolean force,
                          KkWriteBatch *batch, KkDiagnostics *diagnostics);

/* Stages and commits. */
gboolean kk_deliver(const GPtrArray *files, const char *folder, gboolean force,
                    KkDiagnostics *diagnostics);

/* Writes nothing, and reports each file that is missing or stale. */
gboolean kk_deliver_check(const GPtrArray *files, const char *folder, KkDiagnostics *diagnostics);
void kk_deliver_report_stale(const char *path, KkDiagnostics *diagnostics);

/* Makes the folder that @path is to be in. */
gboolean kk_make_folder_for(const char *path, KkDiagnostics *diagnostics);

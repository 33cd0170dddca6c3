/* What storage, drafts and generation need of the file system. Private to document/. */
#pragma once

#include "model/machine.h"

#include "base/diagnostics.h"

/* The bytes of a plain file of a size that a machine may have, or NULL after an error. */
GBytes *kk_disk_read(const char *path, KkDiagnostics *diagnostics);

/* Like kk_machine_load_bytes(), but names a merge conflict as that. */
KkMachine *kk_disk_parse(const char *path, GBytes *bytes, KkDiagnostics *diagnostics);

GBytes *kk_machine_to_bytes(const KkMachine *machine);

/* Where the editor keeps @name between runs. */
char *kk_disk_dup_state_path(const char *name);

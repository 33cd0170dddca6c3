/* What drafts and generation need of a storage. Private to document/. */
#pragma once

#include "document/storage.h"

/* The file's bytes as they were last read or written; NULL if those are not known. */
GBytes *kk_storage_get_base(KkStorage *self);

/* Unsaved work on the file at @path, begun when that held @base. Takes @machine. @path and @base
 * may be NULL. */
KkStorage *kk_storage_new_unsaved(KkMachine *machine, const char *path, GBytes *base);

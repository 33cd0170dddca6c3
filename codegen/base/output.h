/* Writes files so that a crash or a full disk leaves the old ones or the new, never half of one. */
#pragma once

#include "base/diagnostics.h"

typedef enum {
    KK_WRITE_REBUILDABLE, /* can be made again, so a power cut may cost it */
    KK_WRITE_DURABLE,     /* someone's work: on the disk before it replaces the old file */
} KkDurability;

/* Files that replace their old versions together. A file keeps its permissions, and a symbolic
 * link is followed. Freeing a batch discards what was not committed. Ctrl+C and its like wait
 * until then, so that they leave no temporary file; free it in the thread that made it. */
typedef struct KkWriteBatch KkWriteBatch;

KkWriteBatch *kk_write_batch_new(KkDurability durability);
void kk_write_batch_free(KkWriteBatch *batch);

/* Writes a temporary file beside @path. */
gboolean kk_write_batch_add(KkWriteBatch *batch, const char *path, const char *bytes, gsize length,
                            KkDiagnostics *diagnostics);
gboolean kk_write_batch_commit(KkWriteBatch *batch, KkDiagnostics *diagnostics);

/* A durable batch of one. */
gboolean kk_write_file(const char *path, const char *bytes, gsize length,
                       KkDiagnostics *diagnostics);

gboolean kk_file_holds(const char *path, const char *bytes, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkWriteBatch, kk_write_batch_free)

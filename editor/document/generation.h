/* Generating code from an open document, exactly as `karakuri gen` would from its saved file. */
#pragma once

#include "document/storage.h"
#include "target/generate.h"

#include <gio/gio.h>

/* The built-in targets that the machine remembers; failing that, its `lang`, or else "c". */
GStrv kk_generation_dup_targets(KkDocument *document);

/* A setting of a built-in pack, such as its title; failing that, @target itself. */
char *kk_generation_dup_pack_setting(const char *target, const char *key);
/* FALSE if the machine is native, and @target is for another language. */
gboolean kk_generation_suits(KkDocument *document, const char *target);

/* The absolute output folder; NULL while the document has no file. By default, the file's own. */
char *kk_generation_dup_folder(KkStorage *storage);

/* Whether that folder lies beneath the file's own, links resolved, or the user has confirmed it. A
 * machine from a stranger must not choose where files are written. */
gboolean kk_generation_folder_is_trusted(KkStorage *storage);
/* Remembers the confirmation, for this file and this folder, across runs. */
void kk_generation_trust_folder(KkStorage *storage);

typedef struct {
    GPtrArray *files;           /* of KkGeneratedFile, with spans; empty after an error */
    KkDiagnostics *diagnostics; /* errors only; their places mean nothing to the document */
} KkGenerated;

void kk_generated_free(KkGenerated *generated);

/* Both take a snapshot, and work off the main thread. The first writes nothing. The second writes
 * every target's files, and refuses a folder that is not trusted. */
void kk_generation_preview_async(KkStorage *storage, const char *target, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
void kk_generation_write_async(KkStorage *storage, gboolean force, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data);

/* NULL only if cancelled. */
KkGenerated *kk_generation_finish(GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkGenerated, kk_generated_free)

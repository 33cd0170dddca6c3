/* Ties a document to its file: saves it, and watches for changes that others make there.
 *
 * Properties, read-only: "path", "disk-state".
 * Signals: "saved", "reloaded". */
#pragma once

#include "document/document.h"

typedef enum {
    KK_DISK_CURRENT,    /* as it was last read or written; also with no file yet */
    KK_DISK_CHANGED,    /* and the document has unsaved edits, so the user must choose */
    KK_DISK_UNREADABLE, /* changed into something that cannot be opened, such as a merge conflict */
    KK_DISK_MISSING,
} KkDiskState;

typedef enum {
    KK_SAVE_DONE,
    KK_SAVE_FAILED,   /* the diagnostics say why */
    KK_SAVE_CONFLICT, /* the file has changed; nothing was written */
} KkSaveResult;

#define KK_TYPE_STORAGE (kk_storage_get_type())
G_DECLARE_FINAL_TYPE(KkStorage, kk_storage, KK, STORAGE, GObject)

/* A document with no file yet. Takes @machine, which may be NULL. */
KkStorage *kk_storage_new(KkMachine *machine);
/* NULL, with the reason and its line and column, for a file that is refused. */
KkStorage *kk_storage_open(const char *path, KkDiagnostics *diagnostics);

/* The machine that a StateGo file makes, as unsaved work that has no file yet. The import's
 * warnings are among the document's problems. */
KkStorage *kk_storage_import(const char *path, KkDiagnostics *diagnostics);
/* The absolute path of the file that was imported, or NULL. */
const char *kk_storage_get_origin(KkStorage *self);

KkDocument *kk_storage_get_document(KkStorage *self);
/* Absolute, or NULL. */
const char *kk_storage_get_path(KkStorage *self);
KkDiskState kk_storage_get_disk_state(KkStorage *self);
/* Why the file is KK_DISK_UNREADABLE. */
const KkDiagnostics *kk_storage_get_disk_faults(KkStorage *self);

/* Whether closing would lose anything, even if only because the file has gone or is unreadable.
 * Call kk_document_flush() first to count what is still being typed. */
gboolean kk_storage_has_unsaved_work(KkStorage *self);

/* With a @path, saves there and goes on with that file; the caller has asked about overwriting it.
 * Otherwise a file that has changed is overwritten only with @overwrite. */
KkSaveResult kk_storage_save(KkStorage *self, const char *path, gboolean overwrite,
                             KkDiagnostics *diagnostics);

/* Takes what is on the disk, as a command that can be undone. */
gboolean kk_storage_reload(KkStorage *self);

/* Looks at the file now. A monitor does this too, but not every file system tells it. */
void kk_storage_check_disk(KkStorage *self);

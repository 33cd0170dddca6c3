/* Copies of unsaved work, from which the next start recovers after a crash. They are kept under
 * $XDG_STATE_HOME/karakuri/drafts. */
#pragma once

#include "document/storage.h"

/* Keeps a draft of @storage whenever it has unsaved work, a moment after each change and off the
 * main thread. Freeing it discards the draft, so free it only when the user has saved or given up.
 */
typedef struct KkDraftKeeper KkDraftKeeper;

KkDraftKeeper *kk_draft_keeper_new(KkStorage *storage);
void kk_draft_keeper_free(KkDraftKeeper *keeper);

/* @failed is called from the main loop, once, when a draft first cannot be written. */
typedef void (*KkDraftFailedFunc)(gpointer data, const char *reason);
void kk_draft_keeper_on_failure(KkDraftKeeper *keeper, KkDraftFailedFunc failed, gpointer data);

/* Writes the draft now, and waits for it. For when the program is told to end. */
void kk_draft_keeper_sync(KkDraftKeeper *keeper);

/* A draft whose editor is no longer running. */
typedef struct {
    char *id;
    char *path; /* of its machine's file, or NULL if that was never saved */
    char *title;
    GDateTime *time;
} KkDraft;

/* An array that owns its KkDrafts, newest first. */
GPtrArray *kk_drafts_list_orphans(void);

/* The draft as a modified document of its file. If that file has changed since, the disk state says
 * so. The orphan stays until a keeper of the document writes its own draft in its place. */
KkStorage *kk_draft_restore(const KkDraft *draft, KkDiagnostics *diagnostics);
void kk_draft_discard(const KkDraft *draft);

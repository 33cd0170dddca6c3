/* A window: the welcome page at first, and then one document for the rest of its life. It holds the
 * parts together; its commands are added by the files that carry them out. */
#pragma once

#include "app/workspace.h"

#define KK_TYPE_WINDOW (kk_window_get_type())
G_DECLARE_FINAL_TYPE(KkWindow, kk_window, KK, WINDOW, AdwApplicationWindow)

/* Give it a document or the welcome page before it is shown. */
KkWindow *kk_window_new(GtkApplication *application);
void kk_window_show_welcome(KkWindow *self);
void kk_window_set_storage(KkWindow *self, KkStorage *storage);

/* These are NULL on the welcome page. */
KkStorage *kk_window_get_storage(KkWindow *self);
KkDocument *kk_window_get_document(KkWindow *self);
KkWorkspace *kk_window_get_workspace(KkWindow *self);

/* The file's name, or the machine's if there is no file yet. */
char *kk_window_dup_name(KkWindow *self);
/* A name, with no extension, for files that are made from the document. */
char *kk_window_dup_stem(KkWindow *self);

/* Shows plain text for a moment, in place of any earlier toast. */
AdwToast *kk_window_toast(KkWindow *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For when the program is told to end: writes the draft of any unsaved work, and waits for it. */
void kk_window_preserve(KkWindow *self);
/* Closes without asking, and gives up any unsaved work. */
void kk_window_discard(KkWindow *self);

/* New and Open, in all their forms. A document takes over the window that asked for it if that
 * shows the welcome page, and otherwise gets a window of its own. */
#pragma once

#include "app/window.h"

/* Adds the actions, and opens files that are dropped on @window. */
void kk_opening_attach(KkWindow *window);

/* Brings the file's window forward if it has one. Says why if the file is refused. */
void kk_opening_open_file(KkWindow *window, GFile *file);
KkWindow *kk_opening_show(KkWindow *window, KkStorage *storage);

/* The window, of the same application, that has the file under any name; or NULL. */
KkWindow *kk_opening_find_window(KkWindow *window, const char *path);

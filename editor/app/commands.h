/* The window's commands that edit the document: undo, redo, and adding declarations. */
#pragma once

#include "app/window.h"

/* Also keeps the buttons' tooltips saying what they would do. */
void kk_commands_attach(KkWindow *window, GtkWidget *undo_button, GtkWidget *redo_button);

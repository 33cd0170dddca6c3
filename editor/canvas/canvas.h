/* The drawing area, with its breadcrumb and minimap. It edits the document, and follows it and its
 * selection. */
#pragma once

#include "diagram/diagram.h"
#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_CANVAS (kk_canvas_get_type())
G_DECLARE_FINAL_TYPE(KkCanvas, kk_canvas, KK, CANVAS, GtkWidget)

/* gtk_widget_grab_focus() on it focuses the drawing. */
GtkWidget *kk_canvas_new(KkDocument *document);

/* For the window to insert as "canvas", so that its menus reach them. The canvas binds its own
 * keys, which work while it has the focus. */
GActionGroup *kk_canvas_get_actions(KkCanvas *self);

/* Menus of those actions, with their keys, for the window's main menu: "edit", "add", "arrange",
 * "view" or "play". */
GMenuModel *kk_canvas_get_menu(KkCanvas *self, const char *name);

/* The level that is shown, as SVG, PNG or PDF. */
gboolean kk_canvas_export(KkCanvas *self, const char *path, KkDiagnostics *diagnostics);

/* Every key of the canvas, for a shortcuts window: a menu of labelled sections, whose items have a
 * "label" and an "accel". */
GMenuModel *kk_canvas_new_key_list(void);

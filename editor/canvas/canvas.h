/* The drawing area, with its breadcrumb and minimap. It edits the document, and follows it and its
 * selection. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_CANVAS (kk_canvas_get_type())
G_DECLARE_FINAL_TYPE(KkCanvas, kk_canvas, KK, CANVAS, GtkWidget)

GtkWidget *kk_canvas_new(KkDocument *document);

/* For the window to insert as "canvas", so that its menus reach them. The canvas binds its own
 * keys, which work while it has the focus. */
GActionGroup *kk_canvas_get_actions(KkCanvas *self);

/* Menus of those actions, with their keys, for the window's main menu: "edit", "add", "arrange" or
 * "view". */
GMenuModel *kk_canvas_get_menu(KkCanvas *self, const char *name);

/* The level that is shown, as SVG, PNG or PDF. */
gboolean kk_canvas_export(KkCanvas *self, const char *path, KkDiagnostics *diagnostics);

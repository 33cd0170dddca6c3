/* Content with a panel at one edge. The user can drag the panel to a size, which it keeps when the
 * window is resized or the panel is hidden.
 *
 * Properties, for UI files: "edge", then "content" and "panel". */
#pragma once

#include <gtk/gtk.h>

#define KK_TYPE_DOCK (kk_dock_get_type())
G_DECLARE_FINAL_TYPE(KkDock, kk_dock, KK, DOCK, GtkWidget)

/* The size that the user chose, or 0. */
int kk_dock_get_size(KkDock *self);
/* While @size is 0, the panel has @usual_size, or @share of the whole if that is less. */
void kk_dock_set_size(KkDock *self, int size, int usual_size, double share);

/* Content with a panel at one edge. The user can drag the panel to a size, which it keeps when the
 * window is resized or the panel is hidden.
 *
 * Properties, for UI files: "edge", then "content" and "panel". */
#pragma once

#include <gtk/gtk.h>

#define KK_TYPE_DOCK (kk_dock_get_type())
G_DECLARE_FINAL_TYPE(KkDock, kk_dock, KK, DOCK, GtkWidget)

int kk_dock_get_size(KkDock *self);
void kk_dock_set_size(KkDock *self, int size);

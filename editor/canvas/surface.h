/* The widget that paints a scene and takes the focus. Input is left to controllers that others add.
 *
 * Signals:
 *   "escape" returns gboolean  the user backs out; a handler with something to abandon returns TRUE
 */
#pragma once

#include "canvas/scene.h"

#include <gtk/gtk.h>

#define KK_TYPE_SURFACE (kk_surface_get_type())
G_DECLARE_FINAL_TYPE(KkSurface, kk_surface, KK, SURFACE, GtkWidget)

/* What a gesture shows while it lasts. All zero is nothing. */
typedef struct {
    KkView view; /* its `hover` and `wire`, and `selected` to stand in for the selection */
    KkRect band;
    const KkElement *drop_group;
} KkFeedback;

KkSurface *kk_surface_new(KkScene *scene);
KkScene *kk_surface_get_scene(KkSurface *self);

/* For the caller to change. A redraw is queued. */
KkFeedback *kk_surface_edit_feedback(KkSurface *self);

/* Borrows @marks, which are as in a KkView. */
void kk_surface_set_marks(KkSurface *self, GHashTable *marks);
GHashTable *kk_surface_get_marks(KkSurface *self);

KkHit kk_surface_hit_test(KkSurface *self, KkPoint widget_point);

/* Where the pointer is in the widget; with NULL, that it has left. While a popover is open, it
 * counts as still being where that was opened. */
void kk_surface_set_pointer(KkSurface *self, const KkPoint *widget_point);
gboolean kk_surface_get_pointer(KkSurface *self, KkPoint *widget_point);
/* Where in the diagram new things go: at the pointer, or else near the middle. */
KkPoint kk_surface_get_spot(KkSurface *self);

/* Takes @popover, and drops it once it has closed. It points at @widget_point, or with NULL at the
 * selection. */
void kk_surface_show_popover(KkSurface *self, GtkPopover *popover, const KkPoint *widget_point);

/* Emits "escape". Returns whether anything was abandoned. */
gboolean kk_surface_escape(KkSurface *self);

/* Says why something could not be done, in the window's toasts if it has them. */
void kk_surface_tell(KkSurface *self, const char *message);

/* What all parts of the canvas share: a diagram that is kept in step with a document and its
 * selection, and the viewport onto it. It has no widgets.
 *
 * Signals:
 *   "changed" (gboolean boxes)  the diagram was read again; @boxes unless only text changed
 *   "view-changed"              the viewport or the theme
 * Properties: "snap", "show-minimap", and, read-only, "arranging". */
#pragma once

#include "canvas/viewport.h"
#include "document/edits.h"

#include <gio/gio.h>

#define KK_TYPE_SCENE (kk_scene_get_type())
G_DECLARE_FINAL_TYPE(KkScene, kk_scene, KK, SCENE, GObject)

KkScene *kk_scene_new(KkDocument *document);

KkDocument *kk_scene_get_document(KkScene *self);
KkSelection *kk_scene_get_selection(KkScene *self);
KkDiagram *kk_scene_get_diagram(KkScene *self);
/* The selection as a set, for drawing. */
GHashTable *kk_scene_get_selected(KkScene *self);
/* Whether the open level has no items. */
gboolean kk_scene_is_empty(KkScene *self);

/* Whether some of the drawing is out of view. */
gboolean kk_scene_overflows(KkScene *self);

KkTheme kk_scene_get_theme(KkScene *self);
void kk_scene_set_theme(KkScene *self, KkTheme theme);

const KkViewport *kk_scene_get_viewport(KkScene *self);
void kk_scene_set_viewport(KkScene *self, KkViewport viewport);
/* The drawing is fitted to each new size until the user does something. */
void kk_scene_set_size(KkScene *self, double width, double height);
void kk_scene_fit(KkScene *self);
void kk_scene_reveal_selection(KkScene *self);

/* Around the selected items, or the selected arrow's node. FALSE if none of that is drawn. */
gboolean kk_scene_get_selection_rect(KkScene *self, KkRect *rect);

/* The nearest point of the grid if "snap" is on, and otherwise the nearest whole one. */
KkPoint kk_scene_snap(KkScene *self, KkPoint point);

/* The automatic layout that is under way, or NULL. Setting it cancels the one before. */
GCancellable *kk_scene_get_arrangement(KkScene *self);
void kk_scene_set_arrangement(KkScene *self, GCancellable *cancellable);

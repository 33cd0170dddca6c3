/* One drag: of the view, a rubber band, the selected items, a sticky's corner or an arrow. It is
 * only previewed until it is finished, and is then one command. Points are the widget's. */
#pragma once

#include "canvas/surface.h"

typedef struct KkDrag KkDrag;

KkDrag *kk_drag_new_pan(KkSurface *surface, KkPoint start);
/* Of whatever was @hit. With @extends, a rubber band adds to the selection. */
KkDrag *kk_drag_new(KkSurface *surface, KkPoint start, KkHit hit, gboolean extends);

void kk_drag_update(KkDrag *drag, KkPoint pointer);
const char *kk_drag_get_cursor(const KkDrag *drag);

/* Both free @drag. */
void kk_drag_finish(KkDrag *drag);
void kk_drag_cancel(KkDrag *drag);

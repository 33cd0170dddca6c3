/* Automatic layout, with Graphviz. */
#pragma once

#include "diagram/diagram.h"

#include <gio/gio.h>

typedef struct {
    const KkElement *item;
    KkPoint position;
} KkArrangedItem;

/* Arranges @items, or with NULL the whole level, where they are now. The diagram is read before
 * this returns; the work is done off the main thread, and cancelling ends it at once. */
void kk_diagram_arrange_async(KkDiagram *diagram, const GPtrArray *items, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);

/* An array of KkArrangedItem. Nothing has been moved yet. */
GArray *kk_diagram_arrange_finish(GAsyncResult *result, GError **error);

/* Connecting to a state, and the popover in which one is found by typing. */
#pragma once

#include "canvas/surface.h"

/* A link that waits for its target. */
typedef struct {
    const KkElement *state;
    const KkElement *link; /* to re-aim, or NULL for a new arrow */
    KkArrowKind kind;      /* of a new arrow */
} KkConnection;

/* Leaves the link selected. */
void kk_connection_make(KkScene *scene, KkConnection connection, const KkElement *target);

#define KK_TYPE_CHOOSER (kk_chooser_get_type())
G_DECLARE_FINAL_TYPE(KkChooser, kk_chooser, KK, CHOOSER, GtkPopover)

/* Offers the states within @group, or with NULL all, and connects to the one that is chosen. With a
 * NULL @widget_point, it points at the selection. */
void kk_chooser_show(KkSurface *surface, KkConnection connection, const KkElement *group,
                     const KkPoint *widget_point);

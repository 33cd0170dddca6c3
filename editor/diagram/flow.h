/* Some of a level's items as a plain graph, and a layout of it that takes linear time. */
#pragma once

#include "diagram/scene.h"

enum {
    KK_COLUMN_GAP = 100,
    KK_BOX_GAP = 40,
};

typedef struct {
    const KkElement *element;
    KkRect rect;
    guint first_edge, n_edges;
} KkFlowBox;

/* A copy, so that it can go to another thread. */
typedef struct {
    KkFlowBox *boxes;
    guint n_boxes;
    GArray *edges; /* of guint: the index of each one's target. There are no self loops. */
    guint start;
} KkFlow;

/* @items are KkItems, at least one and each only once. */
KkFlow *kk_flow_new(const GPtrArray *items);
void kk_flow_free(KkFlow *flow);

static inline guint
kk_flow_get_target(const KkFlow *flow, const KkFlowBox *box, guint edge)
{
    return g_array_index(flow->edges, guint, box->first_edge + edge);
}

/* Columns from left to right, by distance from the start, on the grid and from the origin. A long
 * flow wraps as text does. */
void kk_flow_lay_out(KkFlow *flow);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkFlow, kk_flow_free)

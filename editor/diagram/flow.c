#include "diagram/flow.h"

/* A flow is wrapped to about the shape of a screen, but a small one is left in one piece. */
#define ASPECT 1.6
#define MIN_WRAP_WIDTH 2500.0
#define MIN_COLUMN_HEIGHT 1200.0
#define NONE G_MAXUINT

KkFlow *
kk_flow_new(const GPtrArray *items)
{
    KkFlow *flow = g_new0(KkFlow, 1);
    flow->n_boxes = items->len;
    flow->boxes = g_new(KkFlowBox, items->len);
    flow->edges = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) box_of = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_insert(box_of, items->pdata[i], &flow->boxes[i]);

    for (guint i = 0; i < items->len; i++) {
        const KkItem *item = items->pdata[i];
        KkFlowBox *box = &flow->boxes[i];
        *box = (KkFlowBox){item->element, {0, 0, item->width, item->height}, flow->edges->len, 0};
        if (item->is_start)
            flow->start = i;
        for (const KkLink *link = item->first_out; link; link = link->next_out) {
            const KkFlowBox *target = g_hash_table_lookup(box_of, link->to);
            if (!target || target == box)
                continue;
            guint index = target - flow->boxes;
            g_array_append_val(flow->edges, index);
            box->n_edges++;
        }
    }
    return flow;
}

void
kk_flow_free(KkFlow *flow)
{
    g_free(flow->boxes);
    g_array_unref(flow->edges);
    g_free(flow);
}

typedef struct {
    KkFlow *flow;
    guint *order;   /* breadth first */
    guint *parents; /* of each box that has been reached; a root is its own */
    guint n_reached;
    double wrap_width, column_height;
    double band_top, band_bottom;
    double x;
} Layout;

static void
start_band(Layout *layout)
{
    layout->band_top = layout->band_bottom + (layout->band_bottom > 0 ? KK_BOX_GAP : 0);
    layout->x = 0;
}

/* Stacks boxes from @first, each no higher than its parent. Returns the first that did not fit. */
static guint
fill_column(Layout *layout, guint first, guint end)
{
    if (layout->x > layout->wrap_width)
        start_band(layout);
    double y = layout->band_top;
    double width = 0;
    guint i = first;
    for (; i < end && y < layout->band_top + layout->column_height; i++) {
        guint index = layout->order[i];
        KkRect *rect = &layout->flow->boxes[index].rect;
        double parent_y = layout->flow->boxes[layout->parents[index]].rect.y;
        /* Only within a stack, or a long flow would drift downwards. */
        if (i > first || end - first <= 2)
            y = MAX(y, MIN(parent_y, y + 2 * KK_NODE_WIDTH));
        rect->x = layout->x;
        rect->y = y;
        y = kk_snap_up(kk_rect_bottom(*rect) + KK_BOX_GAP);
        width = MAX(width, rect->width);
    }
    layout->band_bottom = MAX(layout->band_bottom, y);
    layout->x += kk_snap_up(width + KK_COLUMN_GAP);
    return i;
}

static void
reach(Layout *layout, guint box, guint parent)
{
    if (layout->parents[box] != NONE)
        return;
    layout->parents[box] = parent;
    layout->order[layout->n_reached++] = box;
}

static void
lay_out_from(Layout *layout, guint root)
{
    guint first = layout->n_reached;
    reach(layout, root, root);
    while (first < layout->n_reached) {
        guint end = layout->n_reached;
        for (guint i = first; i < end; i++) {
            const KkFlowBox *box = &layout->flow->boxes[layout->order[i]];
            for (guint edge = 0; edge < box->n_edges; edge++)
                reach(layout, kk_flow_get_target(layout->flow, box, edge), layout->order[i]);
        }
        while (first < end)
            first = fill_column(layout, first, end);
    }
}

void
kk_flow_lay_out(KkFlow *flow)
{
    g_autofree guint *order = g_new(guint, flow->n_boxes);
    g_autofree guint *parents = g_new(guint, flow->n_boxes);
    double area = 0;
    for (guint i = 0; i < flow->n_boxes; i++) {
        KkRect *rect = &flow->boxes[i].rect;
        rect->x = rect->y = 0;
        parents[i] = NONE;
        area += (rect->width + KK_COLUMN_GAP) * (rect->height + 3 * KK_BOX_GAP);
    }
    Layout layout = {
        .flow = flow,
        .order = order,
        .parents = parents,
        .wrap_width = MAX(sqrt(area * ASPECT), MIN_WRAP_WIDTH),
        .column_height = MAX(sqrt(area) / 2, MIN_COLUMN_HEIGHT),
    };
    lay_out_from(&layout, flow->start);
    /* What the start does not lead to goes underneath. */
    start_band(&layout);
    for (guint i = 0; i < flow->n_boxes; i++)
        lay_out_from(&layout, i);
}

/* Where things are, and what is under the pointer. */
#include "diagram/paint.h"
#include "diagram/route.h"

/* In screen units. */
#define PORT_REACH 9.0
#define LINK_REACH 6.0

KkRect
kk_diagram_get_bounds(KkDiagram *diagram)
{
    KkRect bounds = diagram->n_items > 0 ? diagram->items[0].spot.rect : (KkRect){0};
    for (guint i = 1; i < diagram->n_items; i++)
        bounds = kk_rect_join(bounds, diagram->items[i].spot.rect);
    for (guint i = 0; i < diagram->n_links; i++) {
        KkLink *link = &diagram->links[i];
        if (kk_link_has_tag(link)) {
            kk_link_anchor(diagram, link);
            bounds = kk_rect_join(bounds, kk_link_get_tag_rect(link));
        }
    }
    return bounds;
}

gboolean
kk_diagram_get_item_rect(KkDiagram *diagram, const KkElement *item, KkRect *rect)
{
    const KkItem *found = kk_diagram_find_item(diagram, item);
    if (found)
        *rect = found->spot.rect;
    return found != NULL;
}

GPtrArray *
kk_diagram_list_items(KkDiagram *diagram, const KkRect *area)
{
    GPtrArray *items = area ? kk_space_list(diagram->item_space, *area) : g_ptr_array_new();
    for (guint i = 0; !area && i < diagram->n_items; i++)
        g_ptr_array_add(items, &diagram->items[i]);
    for (guint i = 0; i < items->len; i++)
        items->pdata[i] = (gpointer)((const KkItem *)items->pdata[i])->element;
    return items;
}

static KkLink *
find_anchored_link(KkDiagram *diagram, const KkElement *element)
{
    KkLink *link = kk_diagram_find_link(diagram, element);
    if (link)
        kk_link_anchor(diagram, link);
    return link;
}

gboolean
kk_diagram_get_port(KkDiagram *diagram, const KkElement *state, const KkElement *link,
                    KkPoint *point)
{
    if (link) {
        const KkLink *found = find_anchored_link(diagram, link);
        if (found)
            *point = found->start.point;
        return found != NULL;
    }
    const KkItem *item = kk_diagram_find_item(diagram, state);
    if (!item || item->shape != KK_SHAPE_STATE)
        return FALSE;
    *point = kk_item_get_new_port(item);
    return TRUE;
}

gboolean
kk_diagram_get_link_end(KkDiagram *diagram, const KkElement *link, KkPoint *point)
{
    const KkLink *found = find_anchored_link(diagram, link);
    if (found)
        *point = found->end.point;
    return found != NULL;
}

GArray *
kk_diagram_trace_link(KkDiagram *diagram, const KkElement *link)
{
    KkLink *found = kk_diagram_find_link(diagram, link);
    if (!found)
        return NULL;
    kk_diagram_limit_routing(diagram, FALSE);
    kk_link_route(diagram, found);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(KkPoint));
    kk_link_flatten(found, points);
    return points;
}

/* The nearest thing so far. */
typedef struct {
    KkPoint point;
    double distance;
    KkHit hit;
} Nearest;

static void
consider(Nearest *nearest, double distance, KkHit hit)
{
    if (distance <= nearest->distance) {
        nearest->distance = distance;
        nearest->hit = hit;
    }
}

static KkHit
hit_link(KkHitKind kind, const KkLink *link)
{
    return (KkHit){kind, link->source, link->element};
}

static void
consider_handles(Nearest *nearest, const KkLink *link, gboolean is_over_item)
{
    if (link->from && link->from->element == link->source)
        consider(nearest, kk_point_distance(nearest->point, link->start.point),
                 hit_link(KK_HIT_PORT, link));
    KkPoint head = kk_point_step(link->end.point, kk_side_direction(link->end.side), 4);
    if (!is_over_item)
        consider(nearest, kk_point_distance(nearest->point, head), hit_link(KK_HIT_LINK_END, link));
}

static KkHit
hit_handles(KkDiagram *diagram, const GPtrArray *links, const KkItem *under, KkPoint point,
            double reach)
{
    /* A head can be grabbed by its very tip, but takes no more of the node than that. */
    gboolean is_over_node = under && under->shape != KK_SHAPE_STICKY &&
                            kk_rect_holds(kk_rect_grow(under->spot.rect, -2), point);
    Nearest nearest = {point, reach, {0}};
    for (guint i = 0; i < links->len; i++) {
        KkLink *link = links->pdata[i];
        kk_link_anchor(diagram, link);
        consider_handles(&nearest, link, is_over_node);
    }
    kk_space_find(diagram->item_space, kk_rect_around(point, reach), diagram->nearby);
    for (guint i = 0; i < diagram->nearby->len; i++) {
        const KkItem *item = diagram->nearby->pdata[i];
        if (item->shape == KK_SHAPE_STATE)
            consider(&nearest, kk_point_distance(point, kk_item_get_new_port(item)),
                     (KkHit){KK_HIT_NEW_PORT, item->element, NULL});
    }
    return nearest.hit;
}

static KkHit
hit_tags(const GPtrArray *links, KkPoint point)
{
    for (guint i = links->len; i-- > 0;) {
        const KkLink *link = links->pdata[i];
        if (!kk_link_has_tag(link) || !kk_rect_holds(kk_link_get_tag_rect(link), point))
            continue;
        if (!link->target)
            return hit_link(KK_HIT_LINK_END, link);
        return link->from ? (KkHit){KK_HIT_ELSEWHERE, link->from->element, link->target}
                          : (KkHit){KK_HIT_ELSEWHERE, link->to->element, link->source};
    }
    return (KkHit){0};
}

static double
distance_to_line(KkPoint point, KkPoint a, KkPoint b)
{
    double square = (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
    double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    double share = square > 0 ? CLAMP(along / square, 0, 1) : 0;
    return kk_point_distance(point, kk_point_mix(a, b, share));
}

static KkHit
hit_routes(KkDiagram *diagram, const GPtrArray *links, KkPoint point, double reach)
{
    Nearest nearest = {point, reach, {0}};
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(KkPoint));
    kk_diagram_limit_routing(diagram, TRUE);
    for (guint i = 0; i < links->len; i++) {
        KkLink *link = links->pdata[i];
        kk_link_route(diagram, link);
        g_array_set_size(line, 0);
        kk_link_flatten(link, line);
        const KkPoint *points = (const KkPoint *)line->data;
        for (guint j = 1; j < line->len; j++)
            consider(&nearest, distance_to_line(point, points[j - 1], points[j]),
                     hit_link(KK_HIT_LINK, link));
    }
    return nearest.hit;
}

static KkHit
hit_item(const KkItem *item, KkPoint point, gboolean is_detailed)
{
    KkRect rect = item->spot.rect;
    if (is_detailed && item->shape == KK_SHAPE_STICKY &&
        point.x > kk_rect_right(rect) - KK_GRIP_SIZE &&
        point.y > kk_rect_bottom(rect) - KK_GRIP_SIZE)
        return (KkHit){KK_HIT_RESIZE, item->element, item->element};
    for (guint i = 0; is_detailed && item->shape != KK_SHAPE_GROUP && i < item->n_rows; i++) {
        const KkRow *row = &item->rows[i];
        double below_top = point.y - rect.y - row->y + KK_ROW_GAP / 2.0;
        if (row->element && row->element != item->element && below_top >= 0 &&
            below_top < kk_row_get_height(row) + KK_ROW_GAP)
            return (KkHit){KK_HIT_ROW, item->element, row->element};
    }
    return (KkHit){KK_HIT_ITEM, item->element, item->element};
}

/* Stickies lie under everything else. */
static const KkItem *
find_top_item(KkDiagram *diagram, KkPoint point)
{
    g_autoptr(GPtrArray) items = kk_space_list(diagram->item_space, kk_rect_around(point, 0.01));
    const KkItem *top = NULL;
    for (guint i = 0; i < items->len; i++) {
        const KkItem *item = items->pdata[i];
        if (!top || top->shape == KK_SHAPE_STICKY || item->shape != KK_SHAPE_STICKY)
            top = item;
    }
    return top;
}

KkHit
kk_diagram_hit_test(KkDiagram *diagram, KkPoint point, double zoom)
{
    const KkItem *item = find_top_item(diagram, point);
    gboolean is_detailed = zoom >= KK_ZOOM_FOR_ROWS;
    KkHit hit = {0};
    if (zoom >= KK_ZOOM_FOR_NAMES) {
        double reach = MAX(PORT_REACH / zoom, 6);
        g_autoptr(GPtrArray) links =
            kk_space_list(diagram->link_space, kk_rect_around(point, reach));
        if (is_detailed)
            hit = hit_handles(diagram, links, item, point, reach);
        if (!hit.kind && is_detailed)
            hit = hit_tags(links, point);
        if (!hit.kind && (!item || item->shape == KK_SHAPE_STICKY))
            hit = hit_routes(diagram, links, point, LINK_REACH / zoom);
    }
    return !hit.kind && item ? hit_item(item, point, is_detailed) : hit;
}

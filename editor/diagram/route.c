#include "diagram/route.h"

#define CORNER_RADIUS 16.0
#define CURVE_MARGIN 7.0
#define HEAD_ROOM 9.0 /* an arrow's last stretch is straight */
#define FAR_APART 4000.0
#define NEAR_A_ROUTE 60.0

enum {
    EFFORT_PER_FRAME = 20000, /* searches of the spatial index */
    MIN_PIECES = 12,
    MAX_PIECES = 200,
};

gboolean
kk_link_avoids(const KkLink *link, const KkItem *item)
{
    return item == link->from || item == link->to ||
           !(kk_rect_holds(item->spot.rect, link->start.point) ||
             kk_rect_holds(item->spot.rect, link->end.point));
}

static gboolean
line_crosses(KkPoint a, KkPoint b, KkRect rect)
{
    if (!kk_rect_overlaps(kk_rect_between(a, b), rect))
        return FALSE;
    /* It misses only if the whole rectangle lies on one side of it. */
    KkPoint normal = {b.y - a.y, a.x - b.x};
    double offset =
        normal.x * (rect.x + rect.width / 2 - a.x) + normal.y * (rect.y + rect.height / 2 - a.y);
    return fabs(offset) <= (fabs(normal.x) * rect.width + fabs(normal.y) * rect.height) / 2;
}

gboolean
kk_link_can_pass(KkDiagram *diagram, const KkLink *link, KkPoint a, KkPoint b, double margin)
{
    diagram->effort_left--;
    kk_space_find(diagram->item_space, kk_rect_grow(kk_rect_between(a, b), margin),
                  diagram->nearby);
    for (guint i = 0; i < diagram->nearby->len; i++) {
        const KkItem *item = diagram->nearby->pdata[i];
        gboolean is_own = item == link->from || item == link->to;
        if (kk_link_avoids(link, item) &&
            line_crosses(a, b, kk_rect_grow(item->spot.rect, is_own ? -0.01 : margin)))
            return FALSE;
    }
    return TRUE;
}

/* How far the curve's handle reaches from @anchor, on its way to @other. */
static double
handle_length(KkAnchor anchor, KkAnchor other)
{
    KkPoint out = kk_side_direction(anchor.side);
    KkPoint span = {other.point.x - anchor.point.x, other.point.y - anchor.point.y};
    double ahead = span.x * out.x + span.y * out.y;
    double aside = fabs(span.x * out.y + span.y * out.x);
    if (anchor.side % 2 != other.side % 2 && ahead > 0)
        return ahead * 0.7;
    if (ahead > 0)
        return MIN(ahead * 0.5 + aside * 0.1, ahead * 0.85);
    return MIN(40 + (aside - ahead) * 0.2, 160);
}

void
kk_curve_between(KkAnchor start, KkAnchor end, KkPoint *curve)
{
    curve[0] = start.point;
    curve[1] = kk_point_step(start.point, kk_side_direction(start.side), handle_length(start, end));
    curve[2] = kk_point_step(end.point, kk_side_direction(end.side), handle_length(end, start));
    curve[3] = end.point;
}

static KkPoint
point_on_curve(const KkPoint *curve, double share)
{
    KkPoint middle = kk_point_mix(curve[1], curve[2], share);
    return kk_point_mix(kk_point_mix(kk_point_mix(curve[0], curve[1], share), middle, share),
                        kk_point_mix(middle, kk_point_mix(curve[2], curve[3], share), share),
                        share);
}

static int
count_pieces(const KkPoint *curve)
{
    return (int)MIN(MIN_PIECES + kk_point_distance(curve[0], curve[3]) / 60, MAX_PIECES);
}

static KkPoint
step_back_from_end(const KkLink *link, double length)
{
    return kk_point_step(link->end.point, kk_side_direction(link->end.side), length);
}

static void
get_direct_curve(const KkLink *link, KkPoint *curve)
{
    kk_curve_between(link->start, (KkAnchor){step_back_from_end(link, HEAD_ROOM), link->end.side},
                     curve);
    if (link->end.side != kk_side_opposite(link->start.side))
        return;
    /* Steep curves into one node would merge, so the lower that one arrives, the more it leans. */
    double across = curve[3].x - curve[0].x;
    double rise = curve[0].y - curve[3].y;
    double depth = link->end.point.y - link->to->spot.rect.y - KK_FIRST_ARRIVAL;
    double lean = MIN(depth, fabs(across) * 0.3) * CLAMP(rise / MAX(fabs(across), 1), -1, 1);
    curve[1].x += across > 0 ? lean : -lean;
    curve[2].x += across > 0 ? lean : -lean;
}

static gboolean
can_go_directly(KkDiagram *diagram, const KkLink *link)
{
    if (link->start.side == link->end.side)
        return FALSE;
    KkPoint curve[4];
    get_direct_curve(link, curve);
    int count = count_pieces(curve);
    KkPoint from = curve[0];
    for (int i = 1; i <= count; i++) {
        KkPoint to = point_on_curve(curve, (double)i / count);
        if (!kk_link_can_pass(diagram, link, from, to, CURVE_MARGIN))
            return FALSE;
        from = to;
    }
    return TRUE;
}

static void
find_route(KkDiagram *diagram, KkLink *link)
{
    /* Boxes that stand close together leave only narrow ways. */
    static const double MARGINS[] = {20, 9, 4};
    kk_link_reset(diagram, link);
    if (!can_go_directly(diagram, link)) {
        KkRect searched = link->spot.rect;
        for (gsize i = 0; i < G_N_ELEMENTS(MARGINS) && !link->corners; i++)
            link->corners = kk_link_find_way(diagram, link, MARGINS[i], &searched);
        kk_space_put(diagram->link_space, &link->spot, searched);
    }
    link->is_routed = TRUE;
    link->routed_start = link->start;
    link->routed_end = link->end;
    diagram->n_routed++;
}

void
kk_diagram_limit_routing(KkDiagram *diagram, gboolean limited)
{
    diagram->effort_left = limited ? EFFORT_PER_FRAME : G_MAXINT64;
}

static gboolean
anchor_equal(KkAnchor a, KkAnchor b)
{
    return a.side == b.side && kk_point_equal(a.point, b.point);
}

void
kk_link_route(KkDiagram *diagram, KkLink *link)
{
    kk_link_anchor(diagram, link);
    if (kk_link_has_tag(link))
        return;
    if (!link->is_routed || !anchor_equal(link->start, link->routed_start) ||
        !anchor_equal(link->end, link->routed_end)) {
        g_clear_pointer(&link->corners, g_array_unref);
        g_clear_pointer(&link->spread, g_array_unref);
        if (diagram->effort_left > 0) {
            find_route(diagram, link);
        } else {
            kk_link_reset(diagram, link);
            diagram->wants_redraw = TRUE;
        }
    }
    if (link->corners && (!link->spread || link->spread_epoch != diagram->epoch))
        kk_link_spread(diagram, link);
}

static void
visit_line(KkPoint a, KkPoint b, KkCurveVisitor visit, gpointer data)
{
    visit((KkPoint[]){a, a, b, b}, data);
}

/* Returns where the last corner ends. */
static KkPoint
visit_corners(const GArray *corners, KkCurveVisitor visit, gpointer data)
{
    const KkPoint *points = (const KkPoint *)corners->data;
    KkPoint at = points[0];
    for (guint i = 1; i + 1 < corners->len; i++) {
        KkPoint corner = points[i];
        double before = kk_point_distance(points[i - 1], corner);
        double after = kk_point_distance(corner, points[i + 1]);
        double room = MIN(i == 1 ? before : before / 2,
                          i + 2 == corners->len ? after - HEAD_ROOM : after / 2);
        double radius = CLAMP(room, 0, CORNER_RADIUS);
        KkPoint in = radius > 0 ? kk_point_mix(corner, points[i - 1], radius / before) : corner;
        KkPoint out = radius > 0 ? kk_point_mix(corner, points[i + 1], radius / after) : corner;
        visit_line(at, in, visit, data);
        visit((KkPoint[]){in, kk_point_mix(corner, in, KK_ARC_HANDLE),
                          kk_point_mix(corner, out, KK_ARC_HANDLE), out},
              data);
        at = out;
    }
    return at;
}

void
kk_link_foreach_curve(const KkLink *link, double inset, KkCurveVisitor visit, gpointer data)
{
    KkPoint at = link->start.point;
    if (link->spread) {
        at = visit_corners(link->spread, visit, data);
    } else if (!kk_link_has_tag(link)) {
        KkPoint curve[4];
        get_direct_curve(link, curve);
        visit(curve, data);
        at = curve[3];
    }
    if (kk_point_distance(at, link->end.point) > inset)
        visit_line(at, step_back_from_end(link, inset), visit, data);
}

static void
append_points(const KkPoint *curve, gpointer points)
{
    int count = kk_point_equal(curve[0], curve[1]) ? 1 : count_pieces(curve);
    for (int i = 1; i <= count; i++) {
        KkPoint point = i < count ? point_on_curve(curve, (double)i / count) : curve[3];
        g_array_append_val(points, point);
    }
}

void
kk_link_flatten(const KkLink *link, GArray *points)
{
    g_array_append_val(points, link->start.point);
    kk_link_foreach_curve(link, 0, append_points, points);
}

static void
include_curve(const KkPoint *curve, gpointer data)
{
    KkRect *extent = data;
    *extent = kk_rect_join(*extent, kk_curve_get_hull(curve));
}

KkRect
kk_link_get_extent(const KkLink *link)
{
    KkRect extent = kk_rect_between(link->start.point, link->end.point);
    kk_link_foreach_curve(link, 0, include_curve, &extent);
    return kk_link_has_tag(link) ? kk_rect_join(extent, kk_link_get_tag_rect(link)) : extent;
}

typedef struct {
    KkRect area;
    gboolean is_touched;
} Probe;

static void
probe_curve(const KkPoint *curve, gpointer data)
{
    Probe *probe = data;
    probe->is_touched |= kk_rect_overlaps(kk_curve_get_hull(curve), probe->area);
}

void
kk_diagram_forget_routes_near(KkDiagram *diagram, KkRect rect)
{
    if (diagram->n_routed == 0)
        return;
    kk_space_find(diagram->link_space, rect, diagram->nearby);
    for (guint i = 0; i < diagram->nearby->len; i++) {
        KkLink *link = diagram->nearby->pdata[i];
        if (!link->is_routed)
            continue;
        /* A route across the whole drawing is dear, so it is kept unless it is in the way. */
        Probe probe = {kk_rect_grow(rect, NEAR_A_ROUTE),
                       kk_point_distance(link->start.point, link->end.point) < FAR_APART};
        if (!probe.is_touched)
            kk_link_foreach_curve(link, 0, probe_curve, &probe);
        diagram->n_routed -= probe.is_touched;
        link->is_routed = !probe.is_touched;
    }
}

/* The way that an arrow takes: one curve if nothing is in the way, and else straight runs with
 * round corners between the boxes. A route is found when it is first needed. */
#pragma once

#include "diagram/scene.h"

/* route.c */

/* Limits the routing from now on to what one frame can afford, or lifts the limit. */
void kk_diagram_limit_routing(KkDiagram *diagram, gboolean limited);
/* Brings @link's anchors and route up to date. Past the limit, it is left a direct curve. */
void kk_link_route(KkDiagram *diagram, KkLink *link);

/* For when a box has come to @rect, or left it. */
void kk_diagram_forget_routes_near(KkDiagram *diagram, KkRect rect);

/* Receives a route as cubic Bézier curves, of four points each. */
typedef void (*KkCurveVisitor)(const KkPoint *curve, gpointer data);
/* The route stops @inset short of its end, to leave room for a head. */
void kk_link_foreach_curve(const KkLink *link, double inset, KkCurveVisitor visit, gpointer data);
/* Appends KkPoints along the route. */
void kk_link_flatten(const KkLink *link, GArray *points);
/* A rectangle that holds the route. */
KkRect kk_link_get_extent(const KkLink *link);
void kk_curve_between(KkAnchor start, KkAnchor end, KkPoint *curve);

static inline KkRect
kk_curve_get_hull(const KkPoint *curve)
{
    return kk_rect_join(kk_rect_between(curve[0], curve[1]), kk_rect_between(curve[2], curve[3]));
}

/* Whether @link must keep out of @item. It cannot if it starts or ends there. */
gboolean kk_link_avoids(const KkLink *link, const KkItem *item);
/* Whether the line from @a to @b keeps out of @link's own boxes, and @margin from the others. */
gboolean kk_link_can_pass(KkDiagram *diagram, const KkLink *link, KkPoint a, KkPoint b,
                          double margin);

/* maze.c */

/* The corners of a short route that keeps @margin from every box, with its two ends; or NULL.
 * @searched grows to hold every box that was looked at. */
GArray *kk_link_find_way(KkDiagram *diagram, const KkLink *link, double margin, KkRect *searched);

/* lanes.c */

/* Makes `spread` from `corners`, moving each run aside from those that other links have taken. */
void kk_link_spread(KkDiagram *diagram, KkLink *link);

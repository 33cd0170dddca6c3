/* Arithmetic on points and rectangles. */
#pragma once

#include "diagram/diagram.h"

#include <math.h>

/* How far from a corner the handles of a quarter circle lie, as a share of its radius. */
#define KK_ARC_HANDLE 0.448

static inline double
kk_rect_right(KkRect rect)
{
    return rect.x + rect.width;
}

static inline double
kk_rect_bottom(KkRect rect)
{
    return rect.y + rect.height;
}

static inline KkRect
kk_rect_grow(KkRect rect, double by)
{
    return (KkRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline KkRect
kk_rect_between(KkPoint a, KkPoint b)
{
    return (KkRect){MIN(a.x, b.x), MIN(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static inline KkRect
kk_rect_around(KkPoint centre, double radius)
{
    return kk_rect_grow((KkRect){centre.x, centre.y, 0, 0}, radius);
}

static inline KkRect
kk_rect_join(KkRect a, KkRect b)
{
    return kk_rect_between((KkPoint){MIN(a.x, b.x), MIN(a.y, b.y)},
                           (KkPoint){MAX(kk_rect_right(a), kk_rect_right(b)),
                                     MAX(kk_rect_bottom(a), kk_rect_bottom(b))});
}

/* Edges that only meet do not count. Either rectangle may be a line or a point. */
static inline gboolean
kk_rect_overlaps(KkRect a, KkRect b)
{
    return a.x < kk_rect_right(b) && b.x < kk_rect_right(a) && a.y < kk_rect_bottom(b) &&
           b.y < kk_rect_bottom(a);
}

static inline gboolean
kk_rect_holds(KkRect rect, KkPoint point)
{
    return kk_rect_overlaps(rect, kk_rect_around(point, 0));
}

static inline gboolean
kk_point_equal(KkPoint a, KkPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline double
kk_point_distance(KkPoint a, KkPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline KkPoint
kk_point_step(KkPoint from, KkPoint direction, double length)
{
    return (KkPoint){from.x + direction.x * length, from.y + direction.y * length};
}

static inline KkPoint
kk_point_mix(KkPoint a, KkPoint b, double share)
{
    return kk_point_step(a, (KkPoint){b.x - a.x, b.y - a.y}, share);
}

static inline double
kk_snap(double value)
{
    return round(value / KK_GRID_STEP) * KK_GRID_STEP;
}

static inline double
kk_snap_up(double value)
{
    return ceil(value / KK_GRID_STEP) * KK_GRID_STEP;
}

/* A side of a box, or the direction that leads out of it. Opposites differ by two. */
typedef enum {
    KK_SIDE_RIGHT,
    KK_SIDE_BOTTOM,
    KK_SIDE_LEFT,
    KK_SIDE_TOP,
    KK_N_SIDES,
} KkSide;

static inline KkSide
kk_side_opposite(KkSide side)
{
    return (side + 2) % KK_N_SIDES;
}

static inline KkPoint
kk_side_direction(KkSide side)
{
    return (KkPoint){(side == KK_SIDE_RIGHT) - (side == KK_SIDE_LEFT),
                     (side == KK_SIDE_BOTTOM) - (side == KK_SIDE_TOP)};
}

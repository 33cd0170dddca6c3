/* Outlines, icons, ports and heads. They are drawn, so that no font has to have them. */
#include "diagram/paint.h"

#define RADIUS 8.0
#define END_RADIUS 15.0
#define BEVEL 8.0

#define ADD_LINES(cr, centre, ...)                                                                 \
    add_lines(cr, centre, (const KkPoint[]){__VA_ARGS__},                                          \
              sizeof((const KkPoint[]){__VA_ARGS__}) / sizeof(KkPoint))

static void
add_lines(cairo_t *cr, KkPoint centre, const KkPoint *points, gsize count)
{
    cairo_new_sub_path(cr);
    for (gsize i = 0; i < count; i++)
        cairo_line_to(cr, centre.x + points[i].x, centre.y + points[i].y);
}

static void
add_circle(cairo_t *cr, KkPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
stroke_with(cairo_t *cr, double width)
{
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* Turns clockwise round @corner, from @heading, and starts to do so @size before it. */
static void
add_corner(cairo_t *cr, KkPoint corner, KkSide heading, double size, gboolean is_bevelled)
{
    KkPoint in = kk_point_step(corner, kk_side_direction(heading), -size);
    KkPoint out = kk_point_step(corner, kk_side_direction((heading + 1) % KK_N_SIDES), size);
    KkPoint first = kk_point_mix(corner, in, KK_ARC_HANDLE);
    KkPoint second = kk_point_mix(corner, out, KK_ARC_HANDLE);
    cairo_line_to(cr, in.x, in.y);
    if (is_bevelled || size == 0)
        cairo_line_to(cr, out.x, out.y);
    else
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, out.x, out.y);
}

static void
add_box(cairo_t *cr, KkRect rect, double top_size, double bottom_size, gboolean is_bevelled)
{
    double right = kk_rect_right(rect);
    double bottom = kk_rect_bottom(rect);
    cairo_new_sub_path(cr);
    add_corner(cr, (KkPoint){right, rect.y}, KK_SIDE_RIGHT, top_size, is_bevelled);
    add_corner(cr, (KkPoint){right, bottom}, KK_SIDE_BOTTOM, bottom_size, is_bevelled);
    add_corner(cr, (KkPoint){rect.x, bottom}, KK_SIDE_LEFT, bottom_size, is_bevelled);
    add_corner(cr, (KkPoint){rect.x, rect.y}, KK_SIDE_TOP, top_size, is_bevelled);
    cairo_close_path(cr);
}

void
kk_path_round_rect(cairo_t *cr, KkRect rect, double radius)
{
    add_box(cr, rect, radius, radius, FALSE);
}

static double
get_corner_size(const KkItem *item, double outset)
{
    if (item->shape == KK_SHAPE_RETURN || item->shape == KK_SHAPE_STICKY)
        return (item->shape == KK_SHAPE_RETURN ? BEVEL : KK_GRIP_SIZE) + outset * 0.6;
    return (item->shape == KK_SHAPE_END ? END_RADIUS : RADIUS) + outset;
}

void
kk_path_outline(cairo_t *cr, const KkItem *item, double outset)
{
    KkRect rect = kk_rect_grow(item->spot.rect, outset);
    double size = get_corner_size(item, outset);
    if (item->shape != KK_SHAPE_STICKY) {
        add_box(cr, rect, size, size, item->shape == KK_SHAPE_RETURN);
        return;
    }
    KkPoint corner = {rect.x, rect.y};
    double w = rect.width;
    double h = rect.height;
    ADD_LINES(cr, corner, {0, 0}, {w, 0}, {w, h - size}, {w - size, h}, {0, h});
    cairo_close_path(cr);
}

void
kk_path_band(cairo_t *cr, const KkItem *item, double top, double bottom)
{
    KkRect rect = item->spot.rect;
    double size = get_corner_size(item, -1);
    KkRect band =
        kk_rect_between((KkPoint){rect.x + 1, rect.y + MAX(top, 1)},
                        (KkPoint){kk_rect_right(rect) - 1, rect.y + MIN(bottom, rect.height - 1)});
    add_box(cr, band, top > 0 ? 0 : size, bottom < rect.height ? 0 : size,
            item->shape == KK_SHAPE_RETURN);
}

void
kk_draw_arrow_icon(cairo_t *cr, KkArrowStyle style, KkPoint centre)
{
    switch (style) {
    case KK_ARROW_INTERRUPT:
        ADD_LINES(cr, centre, {2, -6}, {-4, 1}, {-0.5, 1}, {-2, 6}, {4, -1}, {0.5, -1});
        cairo_fill(cr);
        return;
    case KK_ARROW_PAUSE:
        cairo_rectangle(cr, centre.x - 4, centre.y - 4, 3, 9);
        cairo_rectangle(cr, centre.x + 1, centre.y - 4, 3, 9);
        cairo_fill(cr);
        return;
    case KK_ARROW_CALL:
        ADD_LINES(cr, centre, {-4, -5}, {-4, 1.5}, {4, 1.5});
        ADD_LINES(cr, centre, {1.5, -1.5}, {4.5, 1.5}, {1.5, 4.5});
        break;
    case KK_ARROW_NOWAIT:
        ADD_LINES(cr, centre, {-4, -3.5}, {-0.5, 0}, {-4, 3.5});
        ADD_LINES(cr, centre, {1, -3.5}, {4.5, 0}, {1, 3.5});
        break;
    default:
        ADD_LINES(cr, centre, {-1.5, -3.5}, {2, 0}, {-1.5, 3.5});
    }
    stroke_with(cr, 1.5);
}

void
kk_draw_shape_icon(cairo_t *cr, KkShape shape, KkPoint centre)
{
    if (shape == KK_SHAPE_RETURN) {
        ADD_LINES(cr, centre, {-2, -5}, {-5, -2}, {-2, 1});
        ADD_LINES(cr, centre, {-5, -2});
        cairo_arc(cr, centre.x + 2, centre.y + 1.5, 3.5, -G_PI_2, G_PI_2);
        cairo_rel_line_to(cr, -3, 0);
        stroke_with(cr, 1.6);
    } else if (shape == KK_SHAPE_END) {
        add_circle(cr, centre, 6);
        stroke_with(cr, 1.4);
        add_circle(cr, centre, 3.2);
        cairo_fill(cr);
    } else {
        ADD_LINES(cr, centre, {-6, -5}, {-2, -5}, {0, -3}, {6, -3}, {6, 5}, {-6, 5});
        cairo_close_path(cr);
        stroke_with(cr, 1.5);
    }
}

void
kk_draw_start_icon(cairo_t *cr, KkPoint centre)
{
    ADD_LINES(cr, centre, {-3, -4}, {4, 0}, {-3, 4});
    cairo_fill(cr);
}

void
kk_draw_port(cairo_t *cr, KkArrowStyle style, KkPoint centre, double radius)
{
    if (style == KK_ARROW_INTERRUPT || style == KK_ARROW_PAUSE) {
        double r = radius * 1.3;
        ADD_LINES(cr, centre, {0, -r}, {r, 0}, {0, r}, {-r, 0});
    } else if (style == KK_ARROW_CALL) {
        kk_path_round_rect(cr, kk_rect_around(centre, radius), 1.5);
    } else {
        add_circle(cr, centre, radius);
    }
    cairo_fill(cr);
}

void
kk_draw_head(cairo_t *cr, KkArrowStyle style, KkAnchor tip, double scale)
{
    const KkPoint origin = {0, 0};
    cairo_save(cr);
    cairo_translate(cr, tip.point.x, tip.point.y);
    cairo_rotate(cr, tip.side * G_PI_2);
    cairo_scale(cr, scale, scale);
    if (style == KK_ARROW_CALL || style == KK_ARROW_PAUSE) {
        /* Hollow, because the flow comes back. */
        ADD_LINES(cr, origin, {1.5, 0}, {9, -4.2}, {9, 4.2});
        cairo_close_path(cr);
        stroke_with(cr, 1.5);
    } else if (style == KK_ARROW_NOWAIT) {
        ADD_LINES(cr, origin, {0.5, 0}, {7.5, -4.6}, {7.5, 4.6});
        ADD_LINES(cr, origin, {6.5, 0}, {13.5, -4.6}, {13.5, 4.6});
        cairo_fill(cr);
    } else {
        ADD_LINES(cr, origin, {0.5, 0}, {10.5, -4.8}, {8.5, 0}, {10.5, 4.8});
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

void
kk_draw_new_port(cairo_t *cr, KkPoint centre, KkColor fill, KkColor ink)
{
    add_circle(cr, centre, 6.5);
    kk_set_color(cr, fill);
    cairo_fill_preserve(cr);
    kk_set_color(cr, ink);
    stroke_with(cr, 1);
    ADD_LINES(cr, centre, {-3, 0}, {3, 0});
    ADD_LINES(cr, centre, {0, -3}, {0, 3});
    stroke_with(cr, 1.3);
}

void
kk_draw_problem_badge(cairo_t *cr, KkProblem problem, KkPoint centre, KkColor color)
{
    kk_set_color(cr, color);
    if (problem == KK_PROBLEM_ERROR)
        add_circle(cr, centre, 7);
    else
        ADD_LINES(cr, centre, {0, -8}, {8, 6}, {-8, 6}, {0, -8});
    cairo_fill_preserve(cr);
    stroke_with(cr, 2.5);
    kk_set_color(cr, kk_color_get_ink(color));
    ADD_LINES(cr, centre, {0, -3.8}, {0, 0.6});
    ADD_LINES(cr, centre, {0, 4}, {0, 4});
    stroke_with(cr, 1.9);
}

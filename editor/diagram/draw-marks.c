/* What a running machine and its scenarios add to a node. */
#include "diagram/paint.h"

#define HATCH_PITCH 12.0
#define BREAKPOINT_RADIUS 7.0

void
kk_painter_draw_glow(const KkPainter *painter, const KkItem *item)
{
    static const double DASHES[] = {6, 6};
    KkMarks marks = kk_painter_get_marks(painter, item->element);
    if (!(marks & (KK_MARK_CURRENT | KK_MARK_ACTIVE)))
        return;
    cairo_t *cr = painter->cr;
    double unit = MAX(painter->pixel, 1);
    cairo_save(cr);
    if (marks & KK_MARK_CURRENT) {
        kk_set_color_alpha(cr, painter->palette->live, 0.3);
        kk_path_outline(cr, item, 11 * unit);
        cairo_fill(cr);
    } else {
        cairo_set_dash(cr, DASHES, G_N_ELEMENTS(DASHES), 0);
    }
    kk_set_color(cr, painter->palette->live);
    cairo_set_line_width(cr, (marks & KK_MARK_CURRENT ? 5 : 3) * unit);
    kk_path_outline(cr, item, 3.5 * unit);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void
draw_shade(const KkPainter *painter, const KkItem *item)
{
    cairo_t *cr = painter->cr;
    KkRect rect = item->spot.rect;
    double pitch = HATCH_PITCH * MAX(painter->pixel, 1);
    cairo_save(cr);
    kk_path_outline(cr, item, 0);
    cairo_clip(cr);
    kk_set_color_alpha(cr, painter->palette->canvas, 0.5);
    cairo_paint(cr);
    for (int i = 0; i * pitch < rect.width + rect.height; i++) {
        cairo_move_to(cr, rect.x + i * pitch, rect.y);
        cairo_rel_line_to(cr, -rect.height, rect.height);
    }
    kk_set_color_alpha(cr, painter->palette->dim, 0.28);
    cairo_set_line_width(cr, 1.5 * MAX(painter->pixel, 1));
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void
draw_breakpoint(const KkPainter *painter, const KkItem *item)
{
    cairo_t *cr = painter->cr;
    double scale = MAX(painter->pixel * 0.8, 1);
    cairo_new_path(cr);
    cairo_arc(cr, item->spot.rect.x + 1, item->spot.rect.y + 1, BREAKPOINT_RADIUS * scale, 0,
              2 * G_PI);
    kk_set_color(cr, painter->palette->error);
    cairo_fill_preserve(cr);
    kk_set_color(cr, painter->palette->canvas);
    cairo_set_line_width(cr, 1.5 * scale);
    cairo_stroke(cr);
}

void
kk_painter_draw_marks(const KkPainter *painter, const KkItem *item)
{
    KkMarks marks = kk_painter_get_marks(painter, item->element);
    if (marks & KK_MARK_MISSED)
        draw_shade(painter, item);
    if (marks & KK_MARK_BREAKPOINT)
        draw_breakpoint(painter, item);
}

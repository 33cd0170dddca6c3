/* Arrows, with their ports and tags. */
#include "diagram/paint.h"
#include "diagram/route.h"

#define LINE_WIDTH 1.6
#define BOLD_WIDTH 2.6
#define PORT_RADIUS 4.0
#define HEAD_LENGTH 8.5
#define LONG_CURVE 600.0

static gboolean
is_dragged(const KkPainter *painter, const KkLink *link)
{
    return painter->view->wire.state && painter->view->wire.link == link->element;
}

static gboolean
is_hovered(const KkPainter *painter, const KkLink *link)
{
    KkHit hover = painter->view->hover;
    return hover.element == link->element && hover.kind != KK_HIT_ITEM &&
           hover.kind != KK_HIT_ELSEWHERE;
}

static gboolean
is_lit(const KkPainter *painter, const KkLink *link)
{
    return (kk_painter_get_marks(painter, link->element) & KK_MARK_TAKEN) != 0;
}

static gboolean
stands_out(const KkPainter *painter, const KkLink *link)
{
    return is_hovered(painter, link) || is_lit(painter, link) ||
           kk_painter_is_selected(painter, link->element) ||
           (link->from && kk_painter_is_selected(painter, link->from->element)) ||
           (link->to && kk_painter_is_selected(painter, link->to->element));
}

KkColor
kk_painter_get_link_color(const KkPainter *painter, const KkLink *link)
{
    const KkPalette *palette = painter->palette;
    /* A call is known by its state, whose problems are not the call's. */
    KkArrowStyle style = kk_link_get_style(link);
    if (!link->target || (style != KK_ARROW_CALL &&
                          kk_painter_get_problem(painter, link->element) == KK_PROBLEM_ERROR))
        return palette->error;
    if (is_lit(painter, link))
        return palette->live;
    if (kk_painter_get_marks(painter, link->element) & KK_MARK_MISSED)
        return kk_color_mix(palette->arrows[style], palette->canvas, 0.58);
    return style == KK_ARROW_BRANCH && stands_out(painter, link) ? palette->accent
                                                                 : palette->arrows[style];
}

/* Lines stop getting thinner once they are about a pixel wide. */
static double
get_unit(const KkPainter *painter)
{
    return MAX(painter->pixel * 0.65, 1);
}

static double
get_head_scale(const KkPainter *painter, gboolean is_bold)
{
    return MIN(get_unit(painter), 2.2) * (is_bold ? 1.15 : 1);
}

typedef struct {
    cairo_t *cr;
    KkRect area;
    gboolean is_dashed;
} Pen;

static gboolean
is_dashed(const KkPainter *painter, KkArrowStyle style)
{
    return painter->is_detailed && (style == KK_ARROW_INTERRUPT || style == KK_ARROW_PAUSE);
}

/* Leaves out what cannot be seen, since dashing a long line is slow. Dashes must fall alike
 * whatever is in sight, so only their long curves are left out, and they always start afresh after
 * one. */
static void
add_curve(const KkPoint *curve, gpointer data)
{
    const Pen *pen = data;
    KkRect hull = kk_curve_get_hull(curve);
    gboolean may_skip = !pen->is_dashed || hull.width + hull.height > LONG_CURVE;
    gboolean skips = may_skip && !kk_rect_overlaps(hull, pen->area);
    if (!cairo_has_current_point(pen->cr))
        cairo_move_to(pen->cr, curve[0].x, curve[0].y);
    if (!skips && kk_point_equal(curve[0], curve[1]))
        cairo_line_to(pen->cr, curve[3].x, curve[3].y);
    else if (!skips)
        cairo_curve_to(pen->cr, curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x,
                       curve[3].y);
    if (skips || (may_skip && pen->is_dashed))
        cairo_move_to(pen->cr, curve[3].x, curve[3].y);
}

static void
stroke_in_style(const KkPainter *painter, KkArrowStyle style, double width)
{
    static const double DASHES[] = {7, 4};
    static const double DOTS[] = {2.5, 3};
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    if (is_dashed(painter, style))
        cairo_set_dash(cr, style == KK_ARROW_PAUSE ? DOTS : DASHES, 2, 0);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void
draw_route(const KkPainter *painter, const KkLink *link, gboolean is_bold)
{
    cairo_t *cr = painter->cr;
    KkArrowStyle style = kk_link_get_style(link);
    KkColor color = kk_painter_get_link_color(painter, link);
    double unit = get_unit(painter);
    Pen pen = {cr, kk_rect_grow(painter->view->area, 10 * unit), is_dashed(painter, style)};
    kk_link_foreach_curve(link, HEAD_LENGTH * get_head_scale(painter, is_bold), add_curve, &pen);
    if (style == KK_ARROW_CALL ? link->element == painter->view->selected_call
                               : kk_painter_is_selected(painter, link->element)) {
        kk_set_color_alpha(cr, painter->palette->accent, 0.28);
        cairo_set_line_width(cr, 9 * unit);
        cairo_stroke_preserve(cr);
    }
    if (is_lit(painter, link)) {
        kk_set_color_alpha(cr, color, 0.3);
        cairo_set_line_width(cr, 9 * unit);
        cairo_stroke_preserve(cr);
    }
    kk_set_color(cr, color);
    stroke_in_style(painter, style, (is_bold ? BOLD_WIDTH : LINE_WIDTH) * unit);
}

void
kk_painter_draw_routes(const KkPainter *painter, const GPtrArray *links)
{
    for (guint i = 0; i < links->len; i++)
        kk_link_route(painter->diagram, links->pdata[i]);
    for (gboolean is_bold = FALSE; is_bold <= TRUE; is_bold++) {
        for (guint i = 0; i < links->len; i++) {
            const KkLink *link = links->pdata[i];
            if (stands_out(painter, link) == is_bold && !is_dragged(painter, link))
                draw_route(painter, link, is_bold);
        }
    }
}

static void
draw_tag(const KkPainter *painter, const KkLink *link, KkColor color)
{
    cairo_t *cr = painter->cr;
    const KkPalette *palette = painter->palette;
    KkRect rect = kk_link_get_tag_rect(link);
    KkHit hover = painter->view->hover;
    gboolean is_hot = hover.kind == KK_HIT_ELSEWHERE &&
                      hover.element == (link->from ? link->target : link->source);
    kk_path_round_rect(cr, rect, rect.height / 2);
    kk_set_color(cr, kk_color_mix(palette->card, color, is_hot ? 0.35 : 0.12));
    cairo_fill_preserve(cr);
    kk_set_color(cr, color);
    stroke_in_style(painter, link->target ? KK_ARROW_BRANCH : KK_ARROW_PAUSE, 1);
    if (!painter->is_detailed)
        return;
    PangoLayout *text = kk_painter_get_caption(painter, kk_link_get_tag_text(link), rect.width - 6);
    kk_set_color(cr, link->target ? palette->text : palette->error);
    kk_painter_show(painter, text,
                    (KkPoint){rect.x + (rect.width - kk_layout_get_width(text)) / 2, rect.y},
                    rect.height);
}

void
kk_painter_draw_link_ends(const KkPainter *painter, const GPtrArray *links)
{
    KkRect area = kk_rect_grow(painter->view->area, kk_painter_get_overhang(painter));
    for (guint i = 0; i < links->len; i++) {
        const KkLink *link = links->pdata[i];
        KkColor color = kk_painter_get_link_color(painter, link);
        if (kk_link_has_tag(link) && !is_dragged(painter, link))
            draw_tag(painter, link, color);
        kk_set_color(painter->cr, color);
        if (painter->view->zoom >= KK_ZOOM_FOR_NAMES && kk_rect_holds(area, link->end.point) &&
            !is_dragged(painter, link))
            kk_draw_head(painter->cr, kk_link_get_style(link), link->end,
                         get_head_scale(painter, stands_out(painter, link)));
        if (!link->from || !painter->is_detailed || !kk_rect_holds(area, link->start.point))
            continue;
        gboolean is_hot = is_hovered(painter, link) && painter->view->hover.kind == KK_HIT_PORT;
        kk_draw_port(painter->cr, kk_link_get_style(link), link->start.point,
                     is_hot ? PORT_RADIUS * 1.5 : PORT_RADIUS);
    }
}

void
kk_painter_draw_wire(const KkPainter *painter)
{
    const KkView *view = painter->view;
    KkAnchor start = {.side = KK_SIDE_BOTTOM};
    if (!view->wire.state ||
        !kk_diagram_get_port(painter->diagram, view->wire.state, view->wire.link, &start.point))
        return;
    const KkLink *link = kk_diagram_find_link(painter->diagram, view->wire.link);
    if (link)
        start.side = link->start.side;
    KkArrowStyle style = link ? kk_link_get_style(link) : KK_ARROW_BRANCH;
    KkAnchor end = {view->wire.end,
                    view->wire.end.x < start.point.x ? KK_SIDE_RIGHT : KK_SIDE_LEFT};
    double unit = get_unit(painter);
    KkPoint neck = kk_point_step(end.point, kk_side_direction(end.side), HEAD_LENGTH * unit);
    KkPoint curve[4];
    kk_curve_between(start, (KkAnchor){neck, end.side}, curve);

    kk_set_color(painter->cr, painter->palette->accent);
    add_curve(curve, &(Pen){painter->cr, kk_rect_grow(view->area, 10 * unit), FALSE});
    stroke_in_style(painter, style, BOLD_WIDTH * unit);
    kk_draw_head(painter->cr, style, end, 1.15 * unit);
    kk_draw_port(painter->cr, style, start.point, PORT_RADIUS);
}

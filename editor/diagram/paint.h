/* What the files that draw share. */
#pragma once

#include "diagram/palette.h"
#include "diagram/tiles.h"

/* Below the first zoom a node shows only its name, and below the second not even that. */
#define KK_ZOOM_FOR_ROWS 0.45
#define KK_ZOOM_FOR_NAMES 0.13

typedef struct {
    KkDiagram *diagram;
    cairo_t *cr;
    const KkView *view;
    const KkPalette *palette;
    double pixel; /* one screen unit */
    gboolean is_detailed;
} KkPainter;

static inline gboolean
kk_painter_is_selected(const KkPainter *painter, const KkElement *element)
{
    return painter->view->selected && g_hash_table_contains(painter->view->selected, element);
}

static inline KkProblem
kk_painter_get_problem(const KkPainter *painter, const KkElement *element)
{
    return painter->view->editing ? kk_diagram_get_problem(painter->diagram, element)
                                  : KK_PROBLEM_NONE;
}

static inline KkMarks
kk_painter_get_marks(const KkPainter *painter, const KkElement *element)
{
    GHashTable *marks = painter->view->marks;
    return marks ? GPOINTER_TO_UINT(g_hash_table_lookup(marks, element)) : 0;
}

/* How far flags, badges, glows and heads reach beyond their item or route. */
static inline double
kk_painter_get_overhang(const KkPainter *painter)
{
    return MAX(24, 14 * painter->pixel);
}

/* draw.c */

KkPainter kk_painter_make(KkDiagram *diagram, cairo_t *cr, const KkView *view);
/* Renews the budget for routing. Returns the items in sight if they are a crowd, or else NULL. */
GPtrArray *kk_painter_begin_frame(const KkPainter *painter);
void kk_painter_draw(const KkPainter *painter, const GPtrArray *crowd);

/* looks.c */

/* Sets the look of each of @tiles, which are new, and cover @area. */
void kk_painter_find_looks(const KkPainter *painter, KkTiles *tiles, KkRect area, int scale);

/* text.c */

/* Drops the text that was laid out for another theme, or if there is too much of it. */
void kk_painter_tidy_text(const KkPainter *painter);
/* Call before keeping anything in @item that kk_item_undress() frees. */
void kk_painter_dress(const KkPainter *painter, KkItem *item);
/* One paragraph that wraps at @width, and ends in an ellipsis if @n_lines cannot hold it. */
PangoLayout *kk_painter_lay_out(const KkPainter *painter, const char *text, KkFont font,
                                double width, int n_lines);
PangoLayout *kk_painter_lay_out_row(const KkPainter *painter, const KkRow *row, double width);
PangoLayout *kk_painter_lay_out_sticky(const KkPainter *painter, const char *text, double width,
                                       double height);
/* One short line, which the diagram keeps for the frame at least. */
PangoLayout *kk_painter_get_caption(const KkPainter *painter, const char *text, double width);
/* Lines are evenly spaced whatever fonts they need, so that Japanese takes no more height. */
void kk_painter_show(const KkPainter *painter, PangoLayout *layout, KkPoint top_left,
                     double line_height);
double kk_layout_get_width(PangoLayout *layout);

/* shapes.c: the first three only make a path. */

void kk_path_round_rect(cairo_t *cr, KkRect rect, double radius);
void kk_path_outline(cairo_t *cr, const KkItem *item, double outset);
/* The part of a node inside its border, between two heights from its top. */
void kk_path_band(cairo_t *cr, const KkItem *item, double top, double bottom);
/* Icons, in the present colour. */
void kk_draw_arrow_icon(cairo_t *cr, KkArrowStyle style, KkPoint centre);
void kk_draw_shape_icon(cairo_t *cr, KkShape shape, KkPoint centre);
void kk_draw_start_icon(cairo_t *cr, KkPoint centre);
void kk_draw_port(cairo_t *cr, KkArrowStyle style, KkPoint centre, double radius);
void kk_draw_head(cairo_t *cr, KkArrowStyle style, KkAnchor tip, double scale);
void kk_draw_new_port(cairo_t *cr, KkPoint centre, KkColor fill, KkColor ink);
void kk_draw_problem_badge(cairo_t *cr, KkProblem problem, KkPoint centre, KkColor color);

/* draw-items.c */

void kk_painter_draw_item(const KkPainter *painter, KkItem *item);

/* draw-marks.c: the first goes behind an item, and the second over it. */

void kk_painter_draw_glow(const KkPainter *painter, const KkItem *item);
void kk_painter_draw_marks(const KkPainter *painter, const KkItem *item);

/* draw-links.c: the routes go under the nodes; heads, ports, tags and the wire go over them. */

void kk_painter_draw_routes(const KkPainter *painter, const GPtrArray *links);
void kk_painter_draw_link_ends(const KkPainter *painter, const GPtrArray *links);
void kk_painter_draw_wire(const KkPainter *painter);
KkColor kk_painter_get_link_color(const KkPainter *painter, const KkLink *link);

/* draw-crowd.c */

/* The background, @items as plain boxes and links as straight lines. */
void kk_painter_draw_crowd(const KkPainter *painter, const GPtrArray *items);
KkColor kk_palette_get_speck_color(const KkPalette *palette, const KkItem *item);

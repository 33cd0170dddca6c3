/* Thousands of items, each a few pixels large. Setting those pixels is several times faster than
 * giving cairo a path for each. */
#include "diagram/paint.h"

enum {
    MAX_SIDE = 16384
};

typedef struct {
    guint32 *pixels;
    int width, height, stride;
    KkPoint origin;
    double zoom;
} Raster;

static KkPoint
project(const Raster *raster, double x, double y)
{
    return (KkPoint){(x - raster->origin.x) * raster->zoom, (y - raster->origin.y) * raster->zoom};
}

static void
fill_box(const Raster *raster, KkRect rect, KkColor color)
{
    KkPoint from = project(raster, rect.x, rect.y);
    KkPoint to = project(raster, kk_rect_right(rect), kk_rect_bottom(rect));
    int left = (int)CLAMP(from.x + 0.5, 0, raster->width - 1);
    int top = (int)CLAMP(from.y + 0.5, 0, raster->height - 1);
    int right = (int)CLAMP(to.x + 0.5, left + 1, raster->width);
    int bottom = (int)CLAMP(to.y + 0.5, top + 1, raster->height);
    guint32 *row = raster->pixels + (gsize)top * raster->stride;
    for (int x = left; x < right; x++)
        row[x] = color;
    for (int y = 1; y < bottom - top; y++)
        memcpy(row + (gsize)y * raster->stride + left, row + left, (right - left) * sizeof *row);
}

/* Narrows the shares @first and @last of a line to where it lies between 0 and @limit. */
static void
clip_axis(double from, double span, double limit, double *first, double *last)
{
    if (span == 0) {
        *last = from >= 0 && from < limit ? *last : -1;
        return;
    }
    *first = MAX(*first, MIN(-from / span, (limit - from) / span));
    *last = MIN(*last, MAX(-from / span, (limit - from) / span));
}

static void
draw_line(const Raster *raster, KkPoint a, KkPoint b, KkColor color)
{
    double first = 0;
    double last = 1;
    clip_axis(a.x, b.x - a.x, raster->width, &first, &last);
    clip_axis(a.y, b.y - a.y, raster->height, &first, &last);
    if (first >= last)
        return;
    double length = MAX(fabs(b.x - a.x), fabs(b.y - a.y)) + 1;
    KkPoint step = {(b.x - a.x) / length, (b.y - a.y) / length};
    KkPoint at = kk_point_mix(a, b, first);
    for (int left = (int)(length * (last - first)); left >= 0; left--) {
        int x = (int)at.x;
        int y = (int)at.y;
        if (x >= 0 && y >= 0 && x < raster->width && y < raster->height)
            raster->pixels[(gsize)y * raster->stride + x] = color;
        at = kk_point_step(at, step, 1);
    }
}

static void
draw_links(const KkPainter *painter, const Raster *raster)
{
    const KkPalette *palette = painter->palette;
    KkColor faint = kk_color_mix(palette->canvas, palette->arrows[KK_ARROW_BRANCH], 0.35);
    GPtrArray *links = painter->diagram->nearby;
    kk_space_find_among(painter->diagram->link_space, painter->view->area, painter->diagram->links,
                        painter->diagram->n_links, sizeof(KkLink), links);
    for (guint i = 0; i < links->len; i++) {
        const KkLink *link = links->pdata[i];
        if (kk_link_has_tag(link))
            continue;
        KkRect from = link->from->spot.rect;
        KkRect to = link->to->spot.rect;
        gboolean stands_out = kk_painter_is_selected(painter, link->from->element) ||
                              kk_painter_is_selected(painter, link->to->element);
        draw_line(raster, project(raster, from.x + from.width / 2, from.y + from.height / 2),
                  project(raster, to.x + to.width / 2, to.y + to.height / 2),
                  stands_out ? palette->accent : faint);
    }
}

KkColor
kk_palette_get_speck_color(const KkPalette *palette, const KkItem *item)
{
    if (item->is_start)
        return palette->start;
    if (item->color != KK_NO_COLOR || item->shape == KK_SHAPE_STICKY)
        return kk_palette_get_item_color(palette, item);
    return palette->speck;
}

static void
draw_items(const KkPainter *painter, const Raster *raster, const GPtrArray *items)
{
    const KkPalette *palette = painter->palette;
    for (gboolean is_node = FALSE; is_node <= TRUE; is_node++) {
        for (guint i = 0; i < items->len; i++) {
            const KkItem *item = items->pdata[i];
            if ((item->shape != KK_SHAPE_STICKY) != is_node)
                continue;
            KkProblem problem = kk_painter_get_problem(painter, item->element);
            KkMarks marks = kk_painter_get_marks(painter, item->element);
            if (marks & (KK_MARK_CURRENT | KK_MARK_ACTIVE))
                fill_box(raster, kk_rect_grow(item->spot.rect, 3 * painter->pixel), palette->live);
            else if (kk_painter_is_selected(painter, item->element))
                fill_box(raster, kk_rect_grow(item->spot.rect, painter->pixel), palette->accent);
            else if (marks & KK_MARK_MISSED)
                fill_box(raster, item->spot.rect, palette->dot);
            else
                fill_box(raster, item->spot.rect,
                         problem ? kk_palette_get_problem_color(palette, problem)
                                 : kk_palette_get_speck_color(palette, item));
        }
    }
}

void
kk_painter_draw_crowd(const KkPainter *painter, const GPtrArray *items)
{
    cairo_t *cr = painter->cr;
    KkRect area = painter->view->area;
    Raster raster = {.origin = {area.x, area.y}, .zoom = painter->view->zoom};
    raster.width = (int)CLAMP(ceil(area.width * raster.zoom), 1, MAX_SIDE);
    raster.height = (int)CLAMP(ceil(area.height * raster.zoom), 1, MAX_SIDE);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster.width, raster.height);
    raster.pixels = (guint32 *)cairo_image_surface_get_data(image);
    raster.stride = cairo_image_surface_get_stride(image) / (int)sizeof(guint32);
    if (raster.pixels) {
        fill_box(&raster, kk_rect_grow(area, 2 * painter->pixel), painter->palette->canvas);
        draw_links(painter, &raster);
        draw_items(painter, &raster, items);
        cairo_surface_mark_dirty(image);

        cairo_save(cr);
        cairo_translate(cr, area.x, area.y);
        cairo_scale(cr, painter->pixel, painter->pixel);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(image);
}

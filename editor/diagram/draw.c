/* One frame: what is visible, in what order, and in how much detail. */
#include "diagram/paint.h"
#include "diagram/route.h"

/* In screen units. */
#define MIN_DOT_PITCH 28.0
#define DOT_SIZE 2.0
#define CURVE_TOLERANCE 0.2

enum {
    /* More items than this in sight are drawn as specks; fewer, once their names are gone. */
    MAX_NAMED_ITEMS = 700,
    MAX_NAMELESS_ITEMS = 200,
    MAX_DOTS = 20000,
};

/* Adds @rect on whole pixels, which cairo fills fastest. @cr has no transformation. */
static void
add_sharp_rect(cairo_t *cr, const cairo_matrix_t *matrix, KkRect rect)
{
    cairo_matrix_transform_point(matrix, &rect.x, &rect.y);
    cairo_matrix_transform_distance(matrix, &rect.width, &rect.height);
    cairo_rectangle(cr, round(rect.x), round(rect.y), MAX(round(rect.width), 1),
                    MAX(round(rect.height), 1));
}

static void
draw_dots(const KkPainter *painter)
{
    cairo_t *cr = painter->cr;
    KkRect area = painter->view->area;
    double pitch =
        KK_GRID_STEP * exp2(MAX(ceil(log2(MIN_DOT_PITCH * painter->pixel / KK_GRID_STEP)), 0));
    double size = DOT_SIZE * painter->pixel;
    if ((area.width / pitch + 2) * (area.height / pitch + 2) > MAX_DOTS)
        return;
    KkPoint first = {floor(area.x / pitch) * pitch - size / 2,
                     floor(area.y / pitch) * pitch - size / 2};
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_identity_matrix(cr);
    for (int row = 0; row < area.height / pitch + 1; row++)
        for (int column = 0; column < area.width / pitch + 1; column++)
            add_sharp_rect(cr, &matrix,
                           (KkRect){first.x + column * pitch, first.y + row * pitch, size, size});
    kk_set_color(cr, painter->palette->dot);
    cairo_fill(cr);
    cairo_set_matrix(cr, &matrix);
}

static void
draw_items(const KkPainter *painter, const GPtrArray *items, gboolean stickies)
{
    for (guint i = 0; i < items->len; i++) {
        KkItem *item = items->pdata[i];
        if ((item->shape == KK_SHAPE_STICKY) != stickies)
            continue;
        kk_painter_draw_item(painter, item);
        /* An export sees everything once. */
        if (!painter->view->editing && items->len > MAX_NAMED_ITEMS)
            kk_item_undress(item);
    }
}

static void
draw_scene(const KkPainter *painter, KkRect area)
{
    g_autoptr(GPtrArray) items = kk_space_list(painter->diagram->item_space, area);
    g_autoptr(GPtrArray) links = kk_space_list(painter->diagram->link_space, area);
    kk_painter_tidy_text(painter);
    kk_set_color(painter->cr, painter->palette->canvas);
    cairo_paint(painter->cr);
    if (painter->view->editing)
        draw_dots(painter);
    draw_items(painter, items, TRUE);
    kk_painter_draw_routes(painter, links);
    draw_items(painter, items, FALSE);
    kk_painter_draw_link_ends(painter, links);
}

KkPainter
kk_painter_make(KkDiagram *diagram, cairo_t *cr, const KkView *view)
{
    return (KkPainter){
        diagram,        cr,
        view,           kk_palette_get(view->theme),
        1 / view->zoom, view->zoom >= KK_ZOOM_FOR_ROWS,
    };
}

GPtrArray *
kk_painter_begin_frame(const KkPainter *painter)
{
    KkDiagram *diagram = painter->diagram;
    const KkView *view = painter->view;
    diagram->wants_redraw = FALSE;
    kk_diagram_limit_routing(diagram, view->editing);
    gboolean may_simplify = view->editing ? !painter->is_detailed : view->zoom < KK_ZOOM_FOR_NAMES;
    if (!may_simplify)
        return NULL;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    kk_space_find_among(diagram->item_space, view->area, diagram->items, diagram->n_items,
                        sizeof(KkItem), items);
    guint most = view->zoom >= KK_ZOOM_FOR_NAMES ? MAX_NAMED_ITEMS : MAX_NAMELESS_ITEMS;
    return items->len > most ? g_steal_pointer(&items) : NULL;
}

void
kk_painter_draw(const KkPainter *painter, const GPtrArray *crowd)
{
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_new_path(cr);
    if (painter->view->editing)
        cairo_set_tolerance(cr, CURVE_TOLERANCE);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (crowd)
        kk_painter_draw_crowd(painter, crowd);
    else
        draw_scene(painter, kk_rect_grow(painter->view->area, kk_painter_get_overhang(painter)));
    kk_painter_draw_wire(painter);
    cairo_restore(cr);
}

void
kk_diagram_draw(KkDiagram *diagram, cairo_t *cr, const KkView *view)
{
    g_return_if_fail(view->zoom > 0);
    KkPainter painter = kk_painter_make(diagram, cr, view);
    g_autoptr(GPtrArray) crowd = kk_painter_begin_frame(&painter);
    kk_painter_draw(&painter, crowd);
}

gboolean
kk_diagram_wants_redraw(KkDiagram *diagram)
{
    return diagram->wants_redraw;
}

void
kk_diagram_draw_overview(KkDiagram *diagram, cairo_t *cr, KkTheme theme)
{
    const KkPalette *palette = kk_palette_get(theme);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    /* One fill for each run of a colour. Backwards, so that stickies lie underneath. */
    KkColor color = palette->speck;
    kk_set_color(cr, color);
    for (guint i = diagram->n_items; i-- > 0;) {
        const KkItem *item = &diagram->items[i];
        if (kk_palette_get_speck_color(palette, item) != color) {
            cairo_fill(cr);
            color = kk_palette_get_speck_color(palette, item);
            kk_set_color(cr, color);
        }
        add_sharp_rect(cr, &matrix, item->spot.rect);
    }
    cairo_fill(cr);
    cairo_restore(cr);
}

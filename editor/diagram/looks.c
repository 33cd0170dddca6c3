/* A tile's look is a hash of all that decides its pixels. Whatever the draw-*.c files read of the
 * view or the diagram must be read here too, or a change to it leaves old pixels on the screen. */
#include "diagram/paint.h"
#include "diagram/route.h"

/* How far a wire's curve can swing out. */
#define WIRE_SWING 200.0

typedef struct {
    const KkPainter *painter;
    KkTiles *tiles;
    guint64 hash; /* of the thing in hand */
} Survey;

static void
mix(Survey *survey, guint64 value)
{
    survey->hash = (survey->hash ^ value) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    survey->hash ^= survey->hash >> 29;
}

static void
mix_point(Survey *survey, KkPoint point)
{
    guint64 bits[2];
    memcpy(bits, &point, sizeof bits);
    mix(survey, bits[0]);
    mix(survey, bits[1]);
}

static void
mix_rect(Survey *survey, KkRect rect)
{
    mix_point(survey, (KkPoint){rect.x, rect.y});
    mix_point(survey, (KkPoint){rect.width, rect.height});
}

/* How the view sets @element apart. */
static void
mix_standing(Survey *survey, const KkElement *element)
{
    const KkPainter *painter = survey->painter;
    const KkView *view = painter->view;
    mix(survey, kk_painter_is_selected(painter, element));
    mix(survey, kk_painter_get_problem(painter, element));
    mix(survey, kk_painter_get_marks(painter, element));
    mix(survey, view->hover.element == element ? view->hover.kind + 1 : 0);
    mix(survey, view->selected_call == element);
}

static int
find_tile(double coordinate, double zoom, gint64 first, int count)
{
    return (int)CLAMP(floor(coordinate * zoom / KK_TILE_SIDE) - (double)first, -1, count);
}

/* Adds the hash to each tile that a thing at @rect can touch. */
static void
stamp(const Survey *survey, KkRect rect)
{
    KkTiles *tiles = survey->tiles;
    double zoom = survey->painter->view->zoom;
    rect = kk_rect_grow(rect, kk_painter_get_overhang(survey->painter));
    int left = find_tile(rect.x, zoom, tiles->left, tiles->n_columns);
    int right = find_tile(kk_rect_right(rect), zoom, tiles->left, tiles->n_columns);
    int top = find_tile(rect.y, zoom, tiles->top, tiles->n_rows);
    int bottom = find_tile(kk_rect_bottom(rect), zoom, tiles->top, tiles->n_rows);
    for (int row = MAX(top, 0); row <= bottom && row < tiles->n_rows; row++)
        for (int column = MAX(left, 0); column <= right && column < tiles->n_columns; column++)
            tiles->tiles[row * tiles->n_columns + column].look += survey->hash;
}

static void
survey_item(Survey *survey, const KkItem *item)
{
    const KkView *view = survey->painter->view;
    survey->hash = 1;
    mix(survey, item->reading);
    mix_rect(survey, item->spot.rect);
    mix_standing(survey, item->element);
    mix(survey, view->hover.item == item->element ? view->hover.kind + 1 : 0);
    mix(survey, view->wire.state && view->wire.target == item->element);
    for (guint i = 0; survey->painter->is_detailed && i < item->n_rows; i++) {
        const KkRow *row = &item->rows[i];
        if (row->element)
            mix_standing(survey, row->element);
        if (row->link)
            mix(survey, kk_painter_get_link_color(survey->painter, row->link));
    }
    stamp(survey, item->spot.rect);
}

/* The hash runs on from curve to curve, as the dashes do. */
static void
survey_curve(const KkPoint *curve, gpointer survey)
{
    for (int i = 0; i < 4; i++)
        mix_point(survey, curve[i]);
    stamp(survey, kk_curve_get_hull(curve));
}

static void
survey_anchor(Survey *survey, KkAnchor anchor)
{
    mix_point(survey, anchor.point);
    mix(survey, anchor.side);
    stamp(survey, kk_rect_around(anchor.point, 0));
}

static void
survey_link(Survey *survey, const KkLink *link)
{
    const KkPainter *painter = survey->painter;
    const KkView *view = painter->view;
    survey->hash = 2;
    mix(survey, (guintptr)link);
    mix(survey, kk_link_get_style(link));
    mix(survey, kk_painter_get_link_color(painter, link));
    mix_standing(survey, link->element);
    mix(survey, link->from && kk_painter_is_selected(painter, link->from->element));
    mix(survey, link->to && kk_painter_is_selected(painter, link->to->element));
    mix(survey, view->wire.state && view->wire.link == link->element);
    survey_anchor(survey, link->start);
    survey_anchor(survey, link->end);
    kk_link_foreach_curve(link, 0, survey_curve, survey);
    if (!kk_link_has_tag(link))
        return;
    mix(survey, (link->from ? link->from : link->to)->reading);
    mix(survey, g_str_hash(kk_link_get_tag_text(link)));
    mix(survey, view->hover.kind == KK_HIT_ELSEWHERE ? (guintptr)view->hover.element : 0);
    mix_rect(survey, kk_link_get_tag_rect(link));
    stamp(survey, kk_link_get_tag_rect(link));
}

static void
survey_wire(Survey *survey)
{
    const KkView *view = survey->painter->view;
    KkPoint start;
    if (!view->wire.state ||
        !kk_diagram_get_port(survey->painter->diagram, view->wire.state, view->wire.link, &start))
        return;
    survey->hash = 3;
    mix(survey, (guintptr)view->wire.link);
    mix_point(survey, start);
    mix_point(survey, view->wire.end);
    KkRect span = kk_rect_between(start, view->wire.end);
    stamp(survey, kk_rect_grow(span, WIRE_SWING + kk_painter_get_overhang(survey->painter)));
}

void
kk_painter_find_looks(const KkPainter *painter, KkTiles *tiles, KkRect area, int scale)
{
    Survey survey = {painter, tiles, 0};
    mix_point(&survey, (KkPoint){painter->view->zoom, scale});
    mix(&survey, painter->view->theme);
    mix(&survey, painter->view->editing);
    stamp(&survey, area);

    area = kk_rect_grow(area, kk_painter_get_overhang(painter) + 2 * painter->pixel);
    g_autoptr(GPtrArray) items = kk_space_list(painter->diagram->item_space, area);
    g_autoptr(GPtrArray) links = kk_space_list(painter->diagram->link_space, area);
    for (guint i = 0; i < links->len; i++)
        kk_link_route(painter->diagram, links->pdata[i]);
    for (guint i = 0; i < links->len; i++)
        survey_link(&survey, links->pdata[i]);
    for (guint i = 0; i < items->len; i++)
        survey_item(&survey, items->pdata[i]);
    survey_wire(&survey);
}

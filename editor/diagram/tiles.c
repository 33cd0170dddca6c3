#include "diagram/tiles.h"

#include "diagram/paint.h"

static KkTile *
tile_at(const KkTiles *tiles, int column, int row)
{
    return &tiles->tiles[row * tiles->n_columns + column];
}

void
kk_tiles_clear(KkTiles *tiles)
{
    for (int i = 0; i < tiles->n_columns * tiles->n_rows; i++) {
        KkTile *tile = &tiles->tiles[i];
        if (tile->node)
            tile->drop_node(tile->node);
        g_bytes_unref(tile->pixels);
    }
    g_free(tiles->tiles);
    *tiles = (KkTiles){0};
}

static KkTiles
cover(const KkView *view)
{
    double side = KK_TILE_SIDE / view->zoom;
    KkTiles tiles = {.left = (gint64)floor(view->area.x / side),
                     .top = (gint64)floor(view->area.y / side)};
    tiles.n_columns = (int)MAX((gint64)ceil(kk_rect_right(view->area) / side) - tiles.left, 1);
    tiles.n_rows = (int)MAX((gint64)ceil(kk_rect_bottom(view->area) / side) - tiles.top, 1);
    tiles.tiles = g_new0(KkTile, (gsize)tiles.n_columns * tiles.n_rows);
    return tiles;
}

/* The part of the diagram that a block of tiles shows. */
static KkRect
get_area(const KkTiles *tiles, cairo_rectangle_int_t block, double zoom)
{
    double side = KK_TILE_SIDE / zoom;
    return (KkRect){(double)(tiles->left + block.x) * side, (double)(tiles->top + block.y) * side,
                    block.width * side, block.height * side};
}

/* Takes from @old each tile that still looks right, and returns where the others are. */
static cairo_region_t *
inherit(KkTiles *tiles, KkTiles *old)
{
    cairo_region_t *missing = cairo_region_create();
    for (int row = 0; row < tiles->n_rows; row++) {
        for (int column = 0; column < tiles->n_columns; column++) {
            gint64 x = tiles->left + column - old->left;
            gint64 y = tiles->top + row - old->top;
            gboolean was_there = x >= 0 && y >= 0 && x < old->n_columns && y < old->n_rows;
            KkTile *before = was_there ? tile_at(old, (int)x, (int)y) : NULL;
            KkTile *tile = tile_at(tiles, column, row);
            if (before && before->look == tile->look) {
                *tile = *before;
                *before = (KkTile){0};
            } else {
                cairo_region_union_rectangle(missing, &(cairo_rectangle_int_t){column, row, 1, 1});
            }
        }
    }
    return missing;
}

static GBytes *
cut_out(cairo_surface_t *image, gsize left, gsize top, gsize side)
{
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    gsize length = side * sizeof(guint32);
    const guchar *from =
        cairo_image_surface_get_data(image) + top * stride + left * sizeof(guint32);
    guchar *pixels = g_malloc(side * length);
    for (gsize y = 0; y < side; y++)
        memcpy(pixels + y * length, from + y * stride, length);
    return g_bytes_new_take(pixels, side * length);
}

/* Tiles are painted together, since most nodes lie on several. */
static gboolean
paint_block(KkTiles *tiles, cairo_rectangle_int_t block, KkDiagram *diagram, KkView view, int scale)
{
    int side = KK_TILE_SIDE * scale;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, block.width * side, block.height * side);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, -(double)(tiles->left + block.x) * KK_TILE_SIDE,
                    -(double)(tiles->top + block.y) * KK_TILE_SIDE);
    cairo_scale(cr, view.zoom, view.zoom);
    /* A dot of the grid may reach in from outside. */
    view.area = kk_rect_grow(get_area(tiles, block, view.zoom), 2 / view.zoom);
    KkPainter painter = kk_painter_make(diagram, cr, &view);
    kk_painter_draw(&painter, NULL);
    cairo_destroy(cr);
    cairo_surface_flush(image);

    gboolean has_pixels = cairo_image_surface_get_data(image) != NULL;
    for (int row = 0; has_pixels && row < block.height; row++)
        for (int column = 0; column < block.width; column++)
            tile_at(tiles, block.x + column, block.y + row)->pixels =
                cut_out(image, (gsize)column * side, (gsize)row * side, (gsize)side);
    cairo_surface_destroy(image);
    return has_pixels;
}

gboolean
kk_tiles_update(KkTiles *tiles, KkDiagram *diagram, const KkView *view, int scale)
{
    KkPainter painter = kk_painter_make(diagram, NULL, view);
    g_autoptr(GPtrArray) crowd = kk_painter_begin_frame(&painter);
    if (crowd) {
        kk_tiles_clear(tiles);
        return FALSE;
    }
    KkTiles old = *tiles;
    *tiles = cover(view);
    cairo_rectangle_int_t block = {0, 0, tiles->n_columns, tiles->n_rows};
    kk_painter_find_looks(&painter, tiles, get_area(tiles, block, view->zoom), scale);
    cairo_region_t *missing = inherit(tiles, &old);
    kk_tiles_clear(&old);

    gboolean is_whole = TRUE;
    for (int i = 0; is_whole && i < cairo_region_num_rectangles(missing); i++) {
        cairo_region_get_rectangle(missing, i, &block);
        is_whole = paint_block(tiles, block, diagram, *view, scale);
    }
    cairo_region_destroy(missing);
    if (!is_whole)
        kk_tiles_clear(tiles);
    return is_whole;
}

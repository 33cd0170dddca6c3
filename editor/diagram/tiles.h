/* The drawing as squares of pixels that are kept from frame to frame, so that a pan or an edit
 * paints only what is new. Nothing has to report a change: see looks.c. */
#pragma once

#include "diagram/diagram.h"

enum {
    KK_TILE_SIDE = 128 /* in screen units */
};

typedef struct {
    guint64 look;
    GBytes *pixels; /* cairo's ARGB32, KK_TILE_SIDE times the scale each way, with no padding */
    gpointer node;  /* for the caller to make of @pixels; dropped with them */
    GDestroyNotify drop_node;
} KkTile;

/* For one diagram. All zero is none yet. */
typedef struct {
    gint64 left, top; /* in tiles from the diagram's origin */
    int n_columns, n_rows;
    KkTile *tiles; /* row by row */
} KkTiles;

/* Makes @tiles cover @view's area with what kk_diagram_draw() gives, at @scale pixels to a screen
 * unit. Returns FALSE, and leaves none, for a crowd of specks, which is cheaper to draw anew. */
gboolean kk_tiles_update(KkTiles *tiles, KkDiagram *diagram, const KkView *view, int scale);
void kk_tiles_clear(KkTiles *tiles);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkTiles, kk_tiles_clear)

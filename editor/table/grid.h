/* A scrolling grid of one-line cells, whose headings and first column stay in sight. Only the rows
 * in sight have widgets, so its cost does not grow with its length. Its owner keeps the data.
 *
 * GtkColumnView makes widgets for some 200 rows at once, and can neither hold a column still nor
 * point at one cell. */
#pragma once

#include <gtk/gtk.h>

#define KK_TYPE_GRID (kk_grid_get_type())
G_DECLARE_FINAL_TYPE(KkGrid, kk_grid, KK, GRID, GtkWidget)

typedef struct {
    guint row;
    guint column;
} KkGridSpot;

typedef void (*KkGridFiller)(gpointer owner, GtkInscription *cell, KkGridSpot spot);

/* Call these before the grid is shown. */
void kk_grid_set_filler(KkGrid *self, KkGridFiller fill, gpointer owner);
void kk_grid_add_column(KkGrid *self, const char *title);

/* The width of the column's text. It is never narrower than its heading. */
void kk_grid_set_column_width(KkGrid *self, guint column, int width);
/* The cells in sight are filled in again before the next frame. */
void kk_grid_update(KkGrid *self, guint n_rows);

void kk_grid_scroll_to(KkGrid *self, KkGridSpot spot);
guint kk_grid_get_rows_in_sight(KkGrid *self);
GdkRectangle kk_grid_get_cell_area(KkGrid *self, KkGridSpot spot);
/* FALSE on the headings, and past the cells. */
gboolean kk_grid_find_cell(KkGrid *self, double x, double y, KkGridSpot *spot);

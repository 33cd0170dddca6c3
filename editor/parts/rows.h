/* The model and factory of a virtual list whose rows are known only by their positions.
 *
 * Its owner keeps the data. When that changes, the rows that exist are filled in again where they
 * stand, so nothing flickers, and the focus and the scroll position stay. */
#pragma once

#include <gtk/gtk.h>

#define KK_TYPE_ROWS (kk_rows_get_type())
G_DECLARE_FINAL_TYPE(KkRows, kk_rows, KK, ROWS, GObject)

typedef GtkWidget *(*KkRowMaker)(gpointer owner);
typedef void (*KkRowFiller)(gpointer owner, GtkWidget *row, guint position);

/* Becomes the model of @view, which owns it, inside a new selection model of @selection_type. Tab
 * then leaves the list instead of visiting every row. */
KkRows *kk_rows_attach(GtkListView *view, GType selection_type, KkRowMaker make, KkRowFiller fill,
                       gpointer owner);

void kk_rows_update(KkRows *self, guint count);
/* No row is filled in until the next update, because the data is out of date. */
void kk_rows_suspend(KkRows *self);
void kk_rows_scroll_to(KkRows *self, guint position);

/* Of the row that @widget is or lies in; GTK_INVALID_LIST_POSITION if there is none. */
guint kk_row_get_position(GtkWidget *widget);
void kk_row_set_accessible_name(GtkWidget *row, const char *name);

/* Parts of rows, appended to the box @parent. @style may be NULL. */
GtkLabel *kk_row_add_label(GtkWidget *parent, const char *style);
GtkImage *kk_row_add_icon(GtkWidget *parent);
/* Does nothing if @image has that icon already. With a NULL @name, hides it. */
void kk_row_set_icon(GtkImage *image, const char *name, const char *style);

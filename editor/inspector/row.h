/* One element of a list. It has the actions "row.up" and "row.down", which are also Alt+Up and
 * Alt+Down, and "row.remove". */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_ROW (kk_row_get_type())
G_DECLARE_DERIVABLE_TYPE(KkRow, kk_row, KK, ROW, KkForm)

struct _KkRowClass {
    KkFormClass parent_class;
};

/* Dragging @handle reorders the row. @message takes the problems of the element as a whole. */
void kk_row_set_parts(KkRow *self, GtkWidget *handle, GtkLabel *message);

/* The position of @element among its siblings of the same tag. */
guint kk_sibling_index(const KkElement *element);

/* Lies over a cell of the table while it is edited, and holds the inspector's own field for that
 * value. Enter, Tab and Escape end the edit, and so does a move of the focus.
 *
 * Signals:
 *   "done" (int rows, int columns)   a key ended the edit; the cursor should move so far */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_CELL_EDITOR (kk_cell_editor_get_type())
G_DECLARE_FINAL_TYPE(KkCellEditor, kk_cell_editor, KK, CELL_EDITOR, GtkWidget)

/* Shows the editor and takes the focus. With @replaces, all the text is selected. */
void kk_cell_editor_start(KkCellEditor *self, KkDocument *document, const KkElement *state,
                          guint column, gboolean replaces);
/* Follows a change of the document. Ends the edit if its state has gone. */
void kk_cell_editor_refresh(KkCellEditor *self);
/* Hands over what is still being typed. */
void kk_cell_editor_commit(KkCellEditor *self);
/* Commits and hides, if there is an edit. */
void kk_cell_editor_stop(KkCellEditor *self);

/* Completes declared names and built-ins in the portable logic. */
#pragma once

#include "document/document.h"

#include <gtksourceview/gtksource.h>

/* @around holds @view, and so sees keys ahead of the list of proposals. Enter and Tab take a
 * proposal only after Ctrl+Space, or after the user has moved to one. */
void kk_completion_attach(GtkSourceView *view, GtkWidget *around, KkDocument *document);

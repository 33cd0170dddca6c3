/* The sidebar: search and replace, and lists of the states and declarations. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_OUTLINE (kk_outline_get_type())
G_DECLARE_FINAL_TYPE(KkOutline, kk_outline, KK, OUTLINE, GtkWidget)

GtkWidget *kk_outline_new(KkDocument *document);

/* Moves the focus to the search entry. */
void kk_outline_start_search(KkOutline *self, gboolean with_replace);

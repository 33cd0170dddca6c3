/* The left pane, with a tab for the outline and one for the settings. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_SIDEBAR (kk_sidebar_get_type())
G_DECLARE_FINAL_TYPE(KkSidebar, kk_sidebar, KK, SIDEBAR, GtkBox)

GtkWidget *kk_sidebar_new(KkDocument *document);

void kk_sidebar_show_settings(KkSidebar *self);
void kk_sidebar_start_search(KkSidebar *self, gboolean with_replace);

/* The pages under the canvas, such as "problems". Each is built when it is first shown. */
#pragma once

#include "document/storage.h"

#include <adwaita.h>

#define KK_TYPE_BOTTOM_PANEL (kk_bottom_panel_get_type())
G_DECLARE_FINAL_TYPE(KkBottomPanel, kk_bottom_panel, KK, BOTTOM_PANEL, AdwBin)

/* Puts a tab for each page in @tabs, which stays in view when the panel is hidden. Starts at @page,
 * if there is such a page. */
void kk_bottom_panel_start(KkBottomPanel *self, KkStorage *storage, GtkBox *tabs, const char *page);

void kk_bottom_panel_show(KkBottomPanel *self, const char *page);
const char *kk_bottom_panel_get_page(KkBottomPanel *self);

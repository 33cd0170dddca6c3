/* The controls of the instance that is being watched, where it is and why, and its inputs. It shows
 * itself while there is one. Its buttons use the window's actions "play-…". */
#pragma once

#include "debug/debugger.h"

#include <gtk/gtk.h>

#define KK_TYPE_PLAY_PANEL (kk_play_panel_get_type())
G_DECLARE_FINAL_TYPE(KkPlayPanel, kk_play_panel, KK, PLAY_PANEL, GtkBox)

KkPlayPanel *kk_play_panel_new(KkDocument *document);

/* The choices of "win.play-speed". */
GMenuModel *kk_play_panel_new_speed_menu(void);

/* The standings, and all that has happened in the match. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define DF_TYPE_SIDEBAR (df_sidebar_get_type())
G_DECLARE_FINAL_TYPE(DfSidebar, df_sidebar, DF, SIDEBAR, GtkBox)

void df_sidebar_begin_match(DfSidebar *self, const Game *game);
/* With @open_hands, it names the cards that computers exchange. */
void df_sidebar_hear(DfSidebar *self, const Game *game, const News *news, gboolean open_hands);

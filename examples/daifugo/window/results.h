/* The panel that ends a round, or the match. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define DF_TYPE_RESULTS (df_results_get_type())
G_DECLARE_FINAL_TYPE(DfResults, df_results, DF, RESULTS, GtkBox)

void df_results_show(DfResults *self, const Game *game);

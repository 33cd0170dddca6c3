/* Tables of scores. Each replaces what @grid holds. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

/* The seats by their totals. */
void show_standings(GtkGrid *grid, const GameState *state);
/* The places, fouls, points and totals of the round that has just ended. */
void show_places(GtkGrid *grid, const GameState *state);

/* A seat's name plate: who sits there, how many cards they hold, and what they last did. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define DF_TYPE_PLATE (df_plate_get_type())
G_DECLARE_FINAL_TYPE(DfPlate, df_plate, DF, PLATE, GtkBox)

void df_plate_show(DfPlate *self, const GameState *state, int seat, gboolean has_turn);

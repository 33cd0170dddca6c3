/* Small things that the widgets share. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define RESOURCE(name) "/org/karakuri/Daifugo/" name

/* "Seat 2", or "Seat 0 (you)". */
char *name_seat(const GameState *state, int seat);
/* "1 card" or "2 cards". */
char *count_cards(int count);

void set_css_class(gpointer widget, const char *name, gboolean wanted);

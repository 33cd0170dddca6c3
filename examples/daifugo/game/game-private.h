/* What the two sides of a game share: game.c faces the front end, and host.c the machine. */
#pragma once

#include "game.h"

#include "daifugo.h"

#include <gio/gio.h>

struct Game {
    Daifugo machine;
    GameState state;
    Await awaits;
    guint link_timer; /* only in a build with the debug link */

    guint64 seed;
    guint64 shuffle_stream;
    Play beaten;                /* what the play on the table covers */
    Cards choice;               /* what a human, a script or the default AI chose last */
    int seat_in_place[N_SEATS]; /* outlasts the deal, for the exchange */
    int failures[N_SEATS];

    GCancellable *script_run; /* from starting a script until the machine hears its answer */
    char *script_error;       /* why the latest run gave no choice */

    GameListener listener;
    gpointer listener_data;
};

/* Raises @event, which ends whatever the game awaits. */
void game_answer(Game *game, DaifugoEvent event);

/* Why the seat that is to act may not choose @cards; NULL if it may. */
char *game_find_fault(const Game *game, Cards cards);

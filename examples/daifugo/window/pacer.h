/* Ticks a game from the main loop, slowly enough for a person to follow it. */
#pragma once

#include "game/game.h"

typedef enum {
    PACE_STEP, /* a computer's turn waits for pacer_hurry() */
    PACE_SLOW,
    PACE_NORMAL,
    PACE_FAST,
} Pace;

typedef struct Pacer Pacer;

/* @changed is called after each tick, and when a pause ends. The game must outlive the pacer, and
 * pass on its news to pacer_hear(). */
Pacer *pacer_new(Game *game, Pace pace, void (*changed)(gpointer data), gpointer data);
void pacer_free(Pacer *pacer);

void pacer_hear(Pacer *pacer, const News *news);
void pacer_set_pace(Pacer *pacer, Pace pace);

/* Goes on at once. Call it to start, and after answering the game. */
void pacer_hurry(Pacer *pacer);

/* Whether the latest news is still being left to sink in. */
gboolean pacer_is_pausing(const Pacer *pacer);
/* Whether a computer's turn is waiting for pacer_hurry(). */
gboolean pacer_is_holding(const Pacer *pacer);

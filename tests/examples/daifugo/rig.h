/* A game that a test plays by hand: all four seats are human, and hold whatever they are told to
 * play. Cards are written as in "5♠ 5♥ JK", and a pass as "pass". */
#pragma once

#include "game/game.h"

typedef struct {
    Game *game;
    GameState *state;
    GString *news; /* what a player has been told, a line each */
} Rig;

Cards cards_from(const char *text);

/* Lasts until the program ends. */
const char *text_of(Cards cards);

/* The default settings if @settings is NULL. */
Rig *rig_new(const GameSettings *settings);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Ticks until the game awaits a human, and waits for scripts on the way. */
void rig_settle(Rig *rig);

/* The awaited seat gains @cards and chooses them. Gives whether the game took the choice. */
gboolean rig_try(Rig *rig, const char *cards);

/* Moves with commas between them, each of which must be taken. */
void rig_play(Rig *rig, const char *moves);

/* The awaited seat plays @cards as its last. */
void rig_go_out(Rig *rig, const char *cards);

/* Starts a revolution and clears the trick, so that the same seat leads. */
void rig_revolt(Rig *rig);

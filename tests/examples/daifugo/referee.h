/* A second reading of the rules, which shares no logic with the game. It follows a match through
 * its news, and objects to anything that it would not have done itself. */
#pragma once

#include "game/game.h"

/* A play, in the strengths that are in force. */
typedef struct {
    int size; /* 0 if there is no play */
    gboolean is_run;
    int weakest;
    int strongest;
    guint suits;
    gboolean wild; /* it holds the Joker */
} Reading;

typedef struct {
    Reading top;
    guint suit_lock;
    gboolean sequence_lock;
    gboolean revolution;
} Pile;

/* How @cards lie on @pile; of size 0 if they may not. */
Reading pile_read(const Pile *pile, Cards cards);

/* Every play that @hand can make, in a new array of Cards. */
GArray *pile_list_plays(const Pile *pile, Cards hand);

/* What the default AI must choose. */
Cards pile_predict(const Pile *pile, Cards hand);

/* The @count weakest of @hand, when there is no revolution. */
Cards weakest_cards(Cards hand, int count);

/* How often each rule came up, to show that a test has reached it. */
typedef struct {
    int rounds, runs, suit_locks, sequence_locks, revolutions, fouls, ties;
} Tally;

typedef struct {
    GameSettings settings;
    Tally *tally;
    const char *objection; /* the first */
    gboolean match_over;

    guint64 stream;
    int round;
    Cards hands[N_SEATS];
    int gifts;
    int turn; /* the seat */
    Pile pile;
    int plays;
    int last_player;
    guint passed; /* a bit for each seat, since the latest play */
    gboolean must_clear;
    int placed[N_SEATS]; /* the seat in each place, or NO_SEAT */
    int last_placed[N_SEATS];
    gboolean fouled[N_SEATS];
    int totals[N_SEATS];
} Referee;

Referee referee_for(const GameSettings *settings, Tally *tally);

/* A GameListener, whose data is a Referee. */
void referee_listen(const Game *game, const News *news, gpointer data);

/* Compares all that the game shows with what the referee has worked out. Call it between ticks. */
void referee_inspect(Referee *referee, const GameState *state);

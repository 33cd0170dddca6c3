/* A match of Daifugō, for any front end. It is an instance of daifugo.ksm and the cards that the
 * machine moves. Nothing here blocks: a front end calls game_tick(), hears the news, and answers
 * whatever game_awaits(). Scripts answer through the thread-default GLib main context. */
#pragma once

#include "rules.h"

enum {
    N_SEATS = 4,
    NO_SEAT = -1,
    NO_PLACE = -1,
};

typedef struct Game Game;

/* The seed, and the machine's params. */
typedef struct {
    guint64 seed;
    int rounds;
    gboolean revolution;
    gboolean suit_lock;
    gboolean sequence_lock;
    gboolean fouls;
    gboolean exchange;
} GameSettings;

typedef enum {
    DEED_NONE, /* no turn yet in this round */
    DEED_PASSED,
    DEED_PLAYED,
} Deed;

typedef struct {
    Cards hand;
    gboolean human;
    char *script; /* its path, or NULL */

    Deed deed;      /* on its latest turn of this round */
    Cards previous; /* what it played then */

    int place; /* in this round, from 0 for Daifugō; NO_PLACE until it has one */
    gboolean fouled;
    int points; /* from the latest round that has ended */
    int total;
} Seat;

/* What there is to show. */
typedef struct {
    int round; /* from 1; 0 before the first deal */
    int rounds;
    int turn; /* how many turns of the match have begun */
    int seat; /* who is to play or to return cards, or NO_SEAT */
    int owed; /* how many cards that seat must return, or 0 */
    Table table;
    int table_seat; /* who made the play on the table, or NO_SEAT */
    Cards discards; /* played in this round, and no longer on the table */
    Seat seats[N_SEATS];
    int standings[N_SEATS]; /* the seats, best first, as of the latest round that has ended */
} GameState;

typedef enum {
    AWAIT_TICK,    /* nothing but game_tick() */
    AWAIT_PLAY,    /* game_choose() or game_auto(), for a human's turn */
    AWAIT_RETURN,  /* the same, for the cards that a human gives back in the exchange */
    AWAIT_SCRIPT,  /* the main context, until a script has answered */
    AWAIT_PROCEED, /* game_proceed(), once the round's results have been read */
    AWAIT_NOTHING, /* the match is over */
} Await;

typedef enum {
    NEWS_DEALT,           /* a round has begun */
    NEWS_GAVE,            /* seat, other, cards: in the exchange */
    NEWS_TURN,            /* seat: its turn has begun */
    NEWS_PLAYED,          /* seat, cards */
    NEWS_PASSED,          /* seat */
    NEWS_REFUSED,         /* seat, text: a human's choice was illegal */
    NEWS_SUIT_LOCK,       /* the lock is in the state's table */
    NEWS_SEQUENCE_LOCK,   /* likewise */
    NEWS_REVOLUTION,      /* it has begun or ended */
    NEWS_FINISHED,        /* seat: it has a place, perhaps by a foul */
    NEWS_CLEARED,         /* the trick is over */
    NEWS_SCRIPT_FAILED,   /* seat, text: the cause */
    NEWS_SCRIPT_DETACHED, /* seat, text: its path */
    NEWS_REMARK,          /* text: the machine's own words */
    NEWS_ROUND_OVER,
    NEWS_MATCH_OVER,
} NewsKind;

typedef struct {
    NewsKind kind;
    int seat;
    int other;
    Cards cards;
    const char *text;
} News;

/* Called during game_tick(), once the state has changed. It may only read the game. */
typedef void (*GameListener)(const Game *game, const News *news, gpointer data);

/* The params as daifugo.ksm gives them, and seed 0. */
GameSettings game_default_settings(void);

/* All four seats start as computers with no script. @listener may be NULL. */
Game *game_new(const GameSettings *settings, GameListener listener, gpointer data);

/* Also stops a script that is running. */
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

const GameState *game_state(const Game *game);
Await game_awaits(const Game *game);

/* One tick of the machine, which is harmless whatever the game awaits. A tick holds at most one
 * deal, gift, play, pass or clearing, so the pace of the ticks is the pace of the game. */
void game_tick(Game *game);

/* The name of the machine's current state. */
const char *game_machine_state(const Game *game);

/* Why the human who is awaited may not choose @cards, as a sentence; NULL if they may. */
char *game_explain(const Game *game, Cards cards);

/* These three answer the game, which acts at the next tick. They do nothing unless awaited. */

/* The cards to play or to return; none is a pass. An illegal choice brings NEWS_REFUSED. */
void game_choose(Game *game, Cards cards);

/* Leaves this one choice to the seat's script, or else to the default AI. */
void game_auto(Game *game);

void game_proceed(Game *game);

/* These two may be called at any time, except from the listener. */

void game_set_human(Game *game, int seat, gboolean human);

/* Attaches a script, or with NULL removes it. A bad one fails on its turn. */
void game_set_script(Game *game, int seat, const char *path);

/* What a set of cards amounts to, and whether it may go on the table. What a play then leads to
 * (locks, revolution, fouls, the next turn) is for daifugo.ksm to say. */
#pragma once

#include "cards.h"

/* The values are those of a script's `mode`. */
typedef enum {
    SHAPE_NONE = 0, /* a pass, or an empty table */
    SHAPE_SINGLE = 1,
    SHAPE_GROUP = 2,
    SHAPE_RUN = 4,
} Shape;

typedef struct {
    Cards cards;
    Shape shape;
    /* The least and greatest value, counting the one that the Joker stands for. Both are 0 for a
     * lone Joker. */
    int low;
    int high;
} Play;

/* All that a play is judged against. Zeroed, it is the empty table that starts a round. */
typedef struct {
    Play play;       /* the latest */
    guint suit_lock; /* a mask of suits, or 0 */
    gboolean sequence_lock;
    gboolean revolution;
} Table;

typedef enum {
    VERDICT_LEGAL,
    VERDICT_NOT_HELD,
    VERDICT_MUST_LEAD,
    VERDICT_NO_SHAPE,
    VERDICT_WRONG_COUNT,
    VERDICT_WRONG_SHAPE,
    VERDICT_TOO_WEAK,
    VERDICT_SUIT_LOCK,
    VERDICT_SEQUENCE_LOCK,
} Verdict;

/* Whether the holder of @hand may play @cards; none is a pass. If so, fills in @play, which may be
 * NULL. */
Verdict judge_play(const Table *table, Cards hand, Cards cards, Play *play);

/* A sentence that tells a player why judge_play() refuses, or NULL if it does not. */
char *explain_refusal(const Table *table, Cards hand, Cards cards);

/* The strengths of the weakest and the strongest card; 0 for no play. */
int play_weakest(const Play *play, gboolean revolution);
int play_strongest(const Play *play, gboolean revolution);

/* The cards as they lie on the table: in card order, but with the Joker of a run in its place. */
CardList play_in_order(const Play *play, gboolean revolution);

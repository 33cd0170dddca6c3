#include "default-ai.h"

typedef struct {
    const Table *table;
    Cards hand;
    CardList order;
    Cards best;
    int best_cost;
    Cards playable; /* all that are in some legal play */
} Search;

/* Lower is better: first by the strongest card, and then by sparing the Joker. */
static int
cost_of(const Play *play, gboolean revolution)
{
    return 2 * play_strongest(play, revolution) + cards_hold(play->cards, JOKER);
}

/* Whether @card and @chosen could be parts of one group or one run. */
static gboolean
goes_with(Card card, Cards chosen)
{
    return card == JOKER || (chosen & ~cards_of_value(card_value(card))) == 0 ||
           cards_suits(chosen) == card_suit(card);
}

/* Tries each way to add @missing cards from index @from on. The ways come in card order, so of
 * equally good plays the earliest is kept. */
static void
search_plays(Search *search, Cards chosen, int from, int missing)
{
    if (missing == 0) {
        Play play;
        if (judge_play(search->table, search->hand, chosen, &play) != VERDICT_LEGAL)
            return;
        search->playable |= chosen;
        int cost = cost_of(&play, search->table->revolution);
        if (cost < search->best_cost) {
            search->best = chosen;
            search->best_cost = cost;
        }
        return;
    }
    for (int i = from; i + missing <= search->order.length; i++) {
        Card card = search->order.at[i];
        if (goes_with(card, chosen))
            search_plays(search, chosen | CARD_BIT(card), i + 1, missing - 1);
    }
}

static Search
search_hand(const Table *table, Cards hand)
{
    Search search = {
        .table = table,
        .hand = hand,
        .order = cards_in_order(hand, table->revolution),
        .best_cost = G_MAXINT,
    };
    search_plays(&search, 0, 0, cards_count(table->play.cards));
    return search;
}

Cards
playable_cards(const Table *table, Cards hand)
{
    return table->play.shape == SHAPE_NONE ? hand : search_hand(table, hand).playable;
}

Cards
default_ai_choose(const Table *table, Cards hand)
{
    Search search = search_hand(table, hand);

    /* The Joker is last in card order, so it is led only when nothing else is left. */
    if (table->play.shape == SHAPE_NONE)
        return hand & cards_of_value(card_value(search.order.at[0]));
    return search.best;
}

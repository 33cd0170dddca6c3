#include "rules.h"

int
play_weakest(const Play *play, gboolean revolution)
{
    if (play->shape == SHAPE_NONE)
        return 0;
    return value_strength(revolution ? play->high : play->low, revolution);
}

int
play_strongest(const Play *play, gboolean revolution)
{
    if (play->shape == SHAPE_NONE)
        return 0;
    return value_strength(revolution ? play->low : play->high, revolution);
}

/* The strength at which a run must begin under a sequence lock. */
static int
next_strength(const Table *table)
{
    return play_strongest(&table->play, table->revolution) + 1;
}

/* Adds the Joker to one end of a run that has no gap for it. */
static void
extend_run(const Table *table, Play *run)
{
    gboolean at_weak_end =
        play_strongest(run, table->revolution) == HIGHEST_VALUE ||
        (table->sequence_lock && play_weakest(run, table->revolution) == next_strength(table) + 1);
    if (at_weak_end ? table->revolution : !table->revolution)
        run->high++;
    else
        run->low--;
}

/* What @cards amount to on this table; SHAPE_NONE if nothing. */
static Play
read_play(const Table *table, Cards cards)
{
    Play play = {.cards = cards};
    for (int value = LOWEST_VALUE; value <= HIGHEST_VALUE; value++) {
        if (cards & cards_of_value(value)) {
            play.low = play.low == 0 ? value : play.low;
            play.high = value;
        }
    }

    int count = cards_count(cards);
    int span = play.high - play.low + 1;
    gboolean has_joker = cards_hold(cards, JOKER);
    gboolean one_suit = cards_count(cards_suits(cards)) == 1;
    gboolean follows_as_run = has_joker && count == 2 && table->play.shape == SHAPE_RUN;

    if (count == 1) {
        play.shape = SHAPE_SINGLE;
    } else if (span == 1 && !follows_as_run) {
        play.shape = SHAPE_GROUP;
    } else if (one_suit && span == count) {
        play.shape = SHAPE_RUN;
    } else if (one_suit && has_joker && span == count - 1 && count <= N_VALUES) {
        play.shape = SHAPE_RUN;
        extend_run(table, &play);
    }
    return play;
}

static Verdict
judge_follower(const Table *table, const Play *play)
{
    if (cards_count(play->cards) != cards_count(table->play.cards))
        return VERDICT_WRONG_COUNT;
    if (play->shape != table->play.shape)
        return VERDICT_WRONG_SHAPE;

    int weakest = play_weakest(play, table->revolution);
    if (weakest < next_strength(table))
        return VERDICT_TOO_WEAK;
    if (table->suit_lock != 0 && (cards_suits(play->cards) & ~table->suit_lock) != 0)
        return VERDICT_SUIT_LOCK;
    if (table->sequence_lock && weakest != next_strength(table))
        return VERDICT_SEQUENCE_LOCK;
    return VERDICT_LEGAL;
}

Verdict
judge_play(const Table *table, Cards hand, Cards cards, Play *play)
{
    gboolean leading = table->play.shape == SHAPE_NONE;
    Play read = {0};

    if ((cards & ~hand) != 0)
        return VERDICT_NOT_HELD;
    if (cards == 0 && leading)
        return VERDICT_MUST_LEAD;
    if (cards != 0) {
        read = read_play(table, cards);
        if (read.shape == SHAPE_NONE)
            return VERDICT_NO_SHAPE;
        Verdict verdict = leading ? VERDICT_LEGAL : judge_follower(table, &read);
        if (verdict != VERDICT_LEGAL)
            return verdict;
    }
    if (play != NULL)
        *play = read;
    return VERDICT_LEGAL;
}

/* The name of the value that has @strength. */
static const char *
strength_name(const Table *table, int strength)
{
    return value_name(value_strength(strength, table->revolution));
}

static char *
explain_weakness(const Table *table)
{
    int strongest = play_strongest(&table->play, table->revolution);
    if (strongest == JOKER_STRENGTH)
        return g_strdup("Nothing beats a lone Joker.");
    return g_strdup_printf("Every card must be stronger than the %s on the table%s.",
                           strength_name(table, strongest),
                           table->revolution ? ", and in a revolution lower is stronger" : "");
}

char *
explain_refusal(const Table *table, Cards hand, Cards cards)
{
    g_autofree char *detail = NULL;
    int count = cards_count(table->play.cards);

    switch (judge_play(table, hand, cards, NULL)) {
    case VERDICT_LEGAL:
        break;
    case VERDICT_NOT_HELD:
        detail = cards_to_text(cards & ~hand, table->revolution);
        return g_strdup_printf("The hand does not hold %s.", detail);
    case VERDICT_MUST_LEAD:
        return g_strdup("The leader must play.");
    case VERDICT_NO_SHAPE:
        return g_strdup("The cards are neither a group of one value nor a run in one suit.");
    case VERDICT_WRONG_COUNT:
        return g_strdup_printf("This trick takes %d card%s at a time.", count,
                               count == 1 ? "" : "s");
    case VERDICT_WRONG_SHAPE:
        return g_strdup(table->play.shape == SHAPE_RUN ? "Only a run can follow a run."
                                                       : "Only a group can follow a group.");
    case VERDICT_TOO_WEAK:
        return explain_weakness(table);
    case VERDICT_SUIT_LOCK:
        detail = suits_to_text(table->suit_lock);
        return g_strdup_printf("The suit lock allows only %s.", detail);
    case VERDICT_SEQUENCE_LOCK:
        return g_strdup_printf("Under the sequence lock, the run must begin at %s.",
                               strength_name(table, next_strength(table)));
    }
    return NULL;
}

CardList
play_in_order(const Play *play, gboolean revolution)
{
    CardList list = cards_in_order(play->cards, revolution);
    if (play->shape != SHAPE_RUN)
        return list;

    for (int i = 0; i < list.length; i++) {
        int value = revolution ? play->high - i : play->low + i;
        Card card = card_from(value, (int)cards_suits(play->cards));
        list.at[i] = cards_hold(play->cards, card) ? card : JOKER;
    }
    return list;
}

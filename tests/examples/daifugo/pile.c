/* The referee's judgement of plays. It tries the Joker at every strength, and every subset of a
 * hand. */
#include "referee.h"

static int
strength_of(const Pile *pile, int card)
{
    int value = 3 + card / 4;
    return card == JOKER ? 16 : pile->revolution ? 18 - value : value;
}

/* @strengths has a bit for each strength of @size cards. */
static Reading
read_strengths(Reading reading, guint strengths)
{
    reading.weakest = __builtin_ctz(strengths);
    reading.strongest = 31 - __builtin_clz(strengths);
    int different = __builtin_popcount(strengths);
    reading.is_run = different > 1;
    if (reading.is_run && (different != reading.size || __builtin_popcount(reading.suits) != 1 ||
                           reading.strongest - reading.weakest + 1 != different))
        return (Reading){0};
    return reading;
}

static Reading
place_joker(const Pile *pile, Reading plain, guint strengths)
{
    if (__builtin_popcount(strengths) == 1 && !pile->top.is_run)
        return read_strengths(plain, strengths);

    for (int joker = 15; joker >= 3; joker--) {
        Reading run = read_strengths(plain, strengths | 1U << joker);
        if (run.is_run && (!pile->sequence_lock || run.weakest == pile->top.strongest + 1))
            return run;
    }
    return (Reading){0};
}

Reading
pile_read(const Pile *pile, Cards cards)
{
    Reading reading = {.size = __builtin_popcountll(cards), .wild = cards >> JOKER};
    if (reading.size == 0)
        return reading;

    guint strengths = 0;
    for (Cards rest = cards & ~CARD_BIT(JOKER); rest != 0; rest &= rest - 1) {
        strengths |= 1U << strength_of(pile, __builtin_ctzll(rest));
        reading.suits |= 1U << __builtin_ctzll(rest) % 4;
    }
    if (strengths == 0)
        reading = read_strengths(reading, 1U << 16);
    else if (reading.wild)
        reading = place_joker(pile, reading, strengths);
    else
        reading = read_strengths(reading, strengths);

    const Reading *top = &pile->top;
    gboolean fits =
        top->size == 0 ||
        (reading.size == top->size && reading.is_run == top->is_run &&
         reading.weakest > top->strongest &&
         (!pile->sequence_lock || reading.weakest == top->strongest + 1) &&
         (pile->suit_lock == 0 || (reading.suits | pile->suit_lock) == pile->suit_lock));
    return fits ? reading : (Reading){0};
}

static void
add_plays(const Pile *pile, Cards chosen, Cards rest, GArray *plays)
{
    for (; rest != 0; rest &= rest - 1) {
        Cards more = chosen | (rest & -rest);
        if (pile_read(pile, more).size > 0)
            g_array_append_val(plays, more);
        if (__builtin_popcountll(more) != pile->top.size)
            add_plays(pile, more, rest & (rest - 1), plays);
    }
}

GArray *
pile_list_plays(const Pile *pile, Cards hand)
{
    GArray *plays = g_array_new(FALSE, FALSE, sizeof(Cards));
    add_plays(pile, 0, hand, plays);
    return plays;
}

/* Of two plays of one size, the one that is earlier in card order has the greater key. */
static guint64
earliness(const Pile *pile, Cards cards)
{
    guint64 key = 0;
    for (; cards != 0; cards &= cards - 1) {
        int card = __builtin_ctzll(cards);
        key |= (guint64)1 << (52 - ((strength_of(pile, card) - 3) * 4 + card % 4));
    }
    return key;
}

static gboolean
is_better(const Pile *pile, Cards a, Cards b)
{
    Reading first = pile_read(pile, a);
    Reading second = pile_read(pile, b);
    if (first.strongest != second.strongest)
        return first.strongest < second.strongest;
    if (first.wild != second.wild)
        return second.wild;
    return earliness(pile, a) > earliness(pile, b);
}

Cards
pile_predict(const Pile *pile, Cards hand)
{
    Cards best = 0;
    if (pile->top.size == 0) {
        for (int strength = 3; best == 0 && strength <= 16; strength++) {
            for (int card = 0; card < N_CARDS; card++)
                best |= strength_of(pile, card) == strength ? hand & CARD_BIT(card) : 0;
        }
        return best;
    }

    g_autoptr(GArray) plays = pile_list_plays(pile, hand);
    for (guint i = 0; i < plays->len; i++) {
        Cards play = g_array_index(plays, Cards, i);
        if (best == 0 || is_better(pile, play, best))
            best = play;
    }
    return best;
}

Cards
weakest_cards(Cards hand, int count)
{
    Cards rest = hand;
    while (count-- > 0)
        rest &= rest - 1;
    return hand & ~rest;
}

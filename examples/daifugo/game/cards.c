#include "cards.h"

#include <string.h>

static const char *const VALUE_NAMES[] = {"3",  "4", "5", "6", "7", "8", "9",
                                          "10", "J", "Q", "K", "A", "2"};
static const char *const SUIT_SYMBOLS[N_SUITS] = {"♠", "♥", "♦", "♣"};
static const char *const SUIT_LETTERS[N_SUITS] = {"s", "h", "d", "c"};

/* One card of each value: the spades. */
static const Cards ALL_SPADES = 0x1111111111111;

static int
suit_index(int suit)
{
    for (int i = 0; i < N_SUITS; i++) {
        if (suit == 1 << i)
            return i;
    }
    return -1;
}

Card
card_from(int value, int suit)
{
    if (value == 0 && suit == SUIT_NONE)
        return JOKER;
    if (value < LOWEST_VALUE || value > HIGHEST_VALUE || suit_index(suit) < 0)
        return -1;
    return (value - LOWEST_VALUE) * N_SUITS + suit_index(suit);
}

int
card_value(Card card)
{
    return card == JOKER ? 0 : LOWEST_VALUE + card / N_SUITS;
}

Suit
card_suit(Card card)
{
    return card == JOKER ? SUIT_NONE : (Suit)(1 << card % N_SUITS);
}

int
value_strength(int value, gboolean revolution)
{
    if (value == 0)
        return JOKER_STRENGTH;
    return revolution ? LOWEST_VALUE + HIGHEST_VALUE - value : value;
}

const char *
value_name(int value)
{
    return value == 0 ? "JK" : VALUE_NAMES[value - LOWEST_VALUE];
}

/* "♠", "♥", "♦" or "♣"; "" for SUIT_NONE. */
static const char *
suit_symbol(Suit suit)
{
    return suit == SUIT_NONE ? "" : SUIT_SYMBOLS[suit_index(suit)];
}

char *
suits_to_text(guint suits)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < N_SUITS; i++) {
        if (suits & 1U << i)
            g_string_append(text, SUIT_SYMBOLS[i]);
    }
    return g_string_free(text, FALSE);
}

int
cards_count(Cards cards)
{
    int count = 0;
    for (; cards != 0; cards &= cards - 1)
        count++;
    return count;
}

gboolean
cards_hold(Cards cards, Card card)
{
    return (cards & CARD_BIT(card)) != 0;
}

Cards
cards_of_value(int value)
{
    if (value == 0)
        return CARD_BIT(JOKER);
    Card spade = card_from(value, SUIT_SPADES);
    return spade < 0 ? 0 : (CARD_BIT(N_SUITS) - 1) << spade;
}

guint
cards_suits(Cards cards)
{
    guint suits = 0;
    for (int i = 0; i < N_SUITS; i++) {
        if (cards & ALL_SPADES << i)
            suits |= 1U << i;
    }
    return suits;
}

CardList
cards_in_order(Cards cards, gboolean revolution)
{
    CardList list = {0};
    for (int strength = LOWEST_VALUE; strength <= HIGHEST_VALUE; strength++) {
        /* Reversing is its own inverse, so this is the value that has the strength. */
        Card spade = card_from(value_strength(strength, revolution), SUIT_SPADES);
        for (Card card = spade; card < spade + N_SUITS; card++) {
            if (cards_hold(cards, card))
                list.at[list.length++] = card;
        }
    }
    if (cards_hold(cards, JOKER))
        list.at[list.length++] = JOKER;
    return list;
}

Cards
cards_first(Cards cards, int count, gboolean revolution)
{
    CardList list = cards_in_order(cards, revolution);
    Cards first = 0;
    for (int i = 0; i < MIN(count, list.length); i++)
        first |= CARD_BIT(list.at[i]);
    return first;
}

Cards
cards_last(Cards cards, int count, gboolean revolution)
{
    return cards & ~cards_first(cards, cards_count(cards) - MAX(count, 0), revolution);
}

char *
card_list_to_text(const CardList *list)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < list->length; i++) {
        g_string_append_printf(text, "%s%s%s", i > 0 ? " " : "",
                               value_name(card_value(list->at[i])),
                               suit_symbol(card_suit(list->at[i])));
    }
    return g_string_free(text, FALSE);
}

char *
cards_to_text(Cards cards, gboolean revolution)
{
    CardList list = cards_in_order(cards, revolution);
    return card_list_to_text(&list);
}

Card
card_parse(const char *word)
{
    if (g_ascii_strcasecmp(word, value_name(0)) == 0)
        return JOKER;

    for (int value = LOWEST_VALUE; value <= HIGHEST_VALUE; value++) {
        gsize length = strlen(value_name(value));
        if (g_ascii_strncasecmp(word, value_name(value), length) != 0)
            continue;
        for (int i = 0; i < N_SUITS; i++) {
            if (g_str_equal(word + length, SUIT_SYMBOLS[i]) ||
                g_ascii_strcasecmp(word + length, SUIT_LETTERS[i]) == 0)
                return card_from(value, 1 << i);
        }
    }
    return -1;
}

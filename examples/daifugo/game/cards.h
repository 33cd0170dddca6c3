/* The 53 cards, and sets of them. */
#pragma once

#include <glib.h>

enum {
    N_SUITS = 4,
    N_VALUES = 13,
    N_CARDS = 53,
    JOKER = 52,

    LOWEST_VALUE = 3,
    HIGHEST_VALUE = 15, /* the 2 */
    JOKER_STRENGTH = 16,
};

/* Bits, so that a set of suits is a mask. */
typedef enum {
    SUIT_NONE = 0, /* the Joker's */
    SUIT_SPADES = 1,
    SUIT_HEARTS = 2,
    SUIT_DIAMONDS = 4,
    SUIT_CLUBS = 8,
} Suit;

/* A card is its index in the deck in card order: 3♠ is 0, 3♥ is 1, 2♣ is 51, and then JOKER. */
typedef int Card;

/* A set, with one bit for each card. */
typedef guint64 Cards;

#define CARD_BIT(card) ((Cards)1 << (card))
#define WHOLE_DECK (CARD_BIT(N_CARDS) - 1)

/* Cards in a row. */
typedef struct {
    int length;
    Card at[N_CARDS];
} CardList;

/* @value is 3 to 15, or 0 with SUIT_NONE for the Joker. Gives -1 if there is no such card. */
Card card_from(int value, int suit);

/* Both are 0 for the Joker. */
int card_value(Card card);
Suit card_suit(Card card);

/* The value, or 18 less the value in a revolution. The Joker's is JOKER_STRENGTH. */
int value_strength(int value, gboolean revolution);

/* "3" to "10", "J", "Q", "K", "A" or "2"; "JK" for 0. */
const char *value_name(int value);

/* The symbols of a mask of suits, such as "♠♥". */
char *suits_to_text(guint suits);

int cards_count(Cards cards);
gboolean cards_hold(Cards cards, Card card);

/* Every card of a value. That of 0 is the Joker. */
Cards cards_of_value(int value);

/* The mask of the suits of @cards, to which the Joker adds nothing. */
guint cards_suits(Cards cards);

/* In card order: rising strength, then ♠ ♥ ♦ ♣, with the Joker last. */
CardList cards_in_order(Cards cards, gboolean revolution);

/* The first or last @count in card order, or all of them if there are fewer. */
Cards cards_first(Cards cards, int count, gboolean revolution);
Cards cards_last(Cards cards, int count, gboolean revolution);

/* Such as "3♠ 10♥ JK", in card order. */
char *cards_to_text(Cards cards, gboolean revolution);
char *card_list_to_text(const CardList *list);

/* Reads one card, such as "10♥", "10h", "QS" or "jk". Gives -1 if @word is none. */
Card card_parse(const char *word);

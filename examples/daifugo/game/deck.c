#include "deck.h"

guint64
splitmix64_next(guint64 *stream)
{
    guint64 z = *stream += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

CardList
shuffled_deck(guint64 *stream)
{
    CardList deck = cards_in_order(WHOLE_DECK, FALSE);
    for (int i = N_CARDS - 1; i > 0; i--) {
        guint64 other = splitmix64_next(stream) % (guint64)(i + 1);
        Card card = deck.at[i];
        deck.at[i] = deck.at[other];
        deck.at[other] = card;
    }
    return deck;
}

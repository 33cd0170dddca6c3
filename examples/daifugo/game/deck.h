/* Shuffling, which a seed repeats exactly on any machine. */
#pragma once

#include "cards.h"

/* The next number of the SplitMix64 stream whose state is @stream. A seed is a state. */
guint64 splitmix64_next(guint64 *stream);

/* All 53 cards, shuffled from card order with 52 numbers of @stream. */
CardList shuffled_deck(guint64 *stream);

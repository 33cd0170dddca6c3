/* The people on the cards, in the units of card-art.h, about the card's centre. */
#pragma once

#include "ink.h"

enum {
    JACK = 11
};

/* The upper half of a jack, queen or king. */
void draw_court(cairo_t *cr, int value, Suit suit);
void draw_jester(cairo_t *cr);

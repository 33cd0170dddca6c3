/* Draws a whole card. */
#pragma once

#include "ink.h"

/* A card's measures, in the units that it is drawn in. */
enum {
    CARD_WIDTH = 100,
    CARD_HEIGHT = 140,
    CARD_RADIUS = 7,
    CARD_SHADOW = 6, /* how far it reaches past an edge */
};

/* In place of a Card. */
enum {
    CARD_BACK = -1
};

/* About the origin, with its shadow. */
void draw_card(cairo_t *cr, Card card);

/* Such as "Queen of hearts". */
char *describe_card(Card card);

/* Colours and outlines for the cards. */
#pragma once

#include "game/cards.h"

#include <cairo.h>

/* 0xRRGGBB. */
typedef enum {
    INK_BLACK = 0x20222e,
    INK_RED = 0xc8202f,
    INK_BLUE = 0x27498c,
    INK_GOLD = 0xeab63e,
    INK_PAPER = 0xfffdf8,
    INK_CREAM = 0xfbf0d2,
    INK_SKIN = 0xfbdcbd,
    INK_BLUSH = 0xf3b3a0,
    INK_SILVER = 0xdde1e8,
    INK_BROWN = 0x8a4f2a,
    INK_GREEN = 0x2f8a57,
    INK_PURPLE = 0x6d3a9c,
} Ink;

void use_ink(cairo_t *cr, Ink ink, double alpha);
Ink suit_ink(Suit suit);

/* Adds to the path. @outline has the commands M, L, C and Z of SVG, and "O x y radius". */
void trace_outline(cairo_t *cr, const char *outline);
/* The same, and its mirror image about x = 0. */
void trace_both_sides(cairo_t *cr, const char *outline);
/* A rectangle, centred on the origin. */
void trace_rounded(cairo_t *cr, double width, double height, double radius);

/* In the current colour, centred on @x and @y. A negative @size turns it upside down. */
void draw_suit(cairo_t *cr, Suit suit, double x, double y, double size);

#include "ink.h"

enum {
    SUIT_SIZE = 100
};

/* The left half of each. */
static const char *const SUIT_OUTLINES[] = {
    [SUIT_SPADES] = "M0 -50 C-12 -28 -44 -14 -44 12 C-44 36 -14 40 -4 21 C-5 35 -9 44 -17 50 L0 50",
    [SUIT_HEARTS] = "M0 48 C-12 26 -46 6 -46 -21 C-46 -51 -7 -55 0 -23",
    [SUIT_DIAMONDS] = "M0 -52 C-11 -33 -25 -15 -40 0 C-25 15 -11 33 0 52",
    [SUIT_CLUBS] = ("M0 -49 C-22 -49 -30 -24 -13 -8 C-31 -17 -48 -5 -48 12 C-48 38 -14 42 -4 18 "
                    "C-4 34 -9 44 -17 50 L0 50"),
};

void
use_ink(cairo_t *cr, Ink ink, double alpha)
{
    cairo_set_source_rgba(cr, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0, (ink & 0xff) / 255.0,
                          alpha);
}

Ink
suit_ink(Suit suit)
{
    return suit & (SUIT_HEARTS | SUIT_DIAMONDS) ? INK_RED : INK_BLACK;
}

void
trace_outline(cairo_t *cr, const char *outline)
{
    while (*outline) {
        char command = *outline++;
        double n[6] = {0};
        for (gsize i = 0; i < G_N_ELEMENTS(n); i++) {
            char *end = NULL;
            n[i] = g_ascii_strtod(outline, &end);
            outline = end;
        }
        if (command == 'M') {
            cairo_move_to(cr, n[0], n[1]);
        } else if (command == 'L') {
            cairo_line_to(cr, n[0], n[1]);
        } else if (command == 'C') {
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        } else if (command == 'Z') {
            cairo_close_path(cr);
        } else if (command == 'O') {
            cairo_new_sub_path(cr);
            cairo_arc(cr, n[0], n[1], n[2], 0, 2 * G_PI);
        }
    }
}

void
trace_both_sides(cairo_t *cr, const char *outline)
{
    trace_outline(cr, outline);
    cairo_save(cr);
    cairo_scale(cr, -1, 1);
    trace_outline(cr, outline);
    cairo_restore(cr);
}

void
trace_rounded(cairo_t *cr, double width, double height, double radius)
{
    double x = width / 2 - radius;
    double y = height / 2 - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, G_PI_2);
    cairo_arc(cr, -x, y, radius, G_PI_2, G_PI);
    cairo_arc(cr, -x, -y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, x, -y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

void
draw_suit(cairo_t *cr, Suit suit, double x, double y, double size)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size / SUIT_SIZE, size / SUIT_SIZE);
    trace_both_sides(cr, SUIT_OUTLINES[suit]);
    cairo_fill(cr);
    cairo_restore(cr);
}

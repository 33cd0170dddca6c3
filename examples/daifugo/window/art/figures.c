#include "figures.h"

enum {
    /* In place of an Ink: colours that go with the suit. */
    ROBE = -1,
    TRIM = -2,
};

typedef enum {
    MIRRORED = 1, /* the outline is the left half */
    FILLED = 2,
    EDGED = 4,

    SOLID = FILLED | EDGED,
    SOLIDS = SOLID | MIRRORED,
    SPOTS = FILLED | MIRRORED,
    LINES = EDGED | MIRRORED,
} Manner;

/* A figure is a list of these, from the back, that ends with an empty one. */
typedef struct {
    int ink;
    Manner manner;
    const char *outline;
} Layer;

static const Layer BODY[] = {
    {ROBE, SOLIDS, "M0 -20 C-9 -20 -22 -18 -24.5 -9 L-26 0 L0 0"},
    {TRIM, SOLIDS, "M0 -20 L-12 -19 L-9 0 L0 0"},
    {INK_GOLD, SOLIDS, "M-11 -19.2 L-15.5 -18 L-12.5 0 L-8 0 Z"},
    {INK_CREAM, SPOTS, "O-19 -11 1 O-21.5 -5 1 O-16.5 -5 1"},
    {INK_GOLD, FILLED, "M0 -9 L2.6 -5 L0 -1 L-2.6 -5 Z"},
    {0},
};

static const Layer FACE[] = {
    {INK_SKIN, SOLIDS, "M0 -41 L-8 -40 L-8.3 -31 C-8 -24 -4 -20.5 0 -20.5"},
    {INK_BLUSH, SPOTS, "O-5 -28 1.8"},
    {INK_BLACK, SPOTS, "O-3.6 -32 1"},
    {INK_BLACK, LINES, "M-5.8 -34.4 C-4.6 -35.4 -3.2 -35.4 -2 -34.8"},
    {INK_BLACK, EDGED, "M0 -32 L-1 -28 L0.6 -27.8"},
    {0},
};

static const Layer JACK_BEHIND[] = {
    {INK_BROWN, SOLID, "M-21.8 -40 L-20.2 -40 L-20.2 -14 L-21.8 -14 Z"},
    {INK_SILVER, SOLID, "M-21 -54 L-17.6 -43.5 L-21 -39 L-24.4 -43.5 Z"},
    {INK_GOLD, SOLIDS, "M0 -42 L-9.5 -41 C-13 -35 -10.5 -30 -13.5 -25 C-12 -21 -7 -21 0 -23"},
    {INK_PAPER, SOLIDS, "M0 -23 L-6 -23 L-10.5 -18 L-4 -12.5 L0 -18"},
    {0},
};

static const Layer JACK_BEFORE[] = {
    {INK_PAPER, SOLID, "M-5 -43 C-4 -52 3 -55 10 -53.5 C7 -49 3 -45 -5 -43 Z"},
    {ROBE, SOLID, "M-9.5 -39 C-18 -43 -11 -50 -2 -48.5 C7 -48 16 -43 9.5 -39 Z"},
    {TRIM, SOLIDS, "M0 -41 L-9.8 -40.4 L-9.4 -37 L0 -37.8"},
    {INK_GOLD, SOLID, "O-5.5 -42 2"},
    {INK_BLACK, LINES, "M-2.6 -25.2 C-1.8 -24.3 -1 -24.1 0 -24.1"},
    {0},
};

static const Layer QUEEN_BEHIND[] = {
    {INK_GREEN, SOLID,
     "M-20 -36 L-20 -15 L-21 -15 L-21 -36 Z M-20.5 -23 C-25 -24 -26 -28 -25 -31 "
     "C-22 -29 -20.5 -27 -20.5 -23 Z"},
    {INK_RED, SOLID,
     "O-20.5 -43 2.4 O-17.6 -40.8 2.4 O-18.7 -37.4 2.4 O-22.3 -37.4 2.4 "
     "O-23.4 -40.8 2.4"},
    {INK_GOLD, SOLID, "O-20.5 -39.9 1.8"},
    {INK_BROWN, SOLIDS, "M0 -43 C-14 -44 -12 -31 -13.5 -25 C-17 -17 -12 -13 -7 -15 L0 -20"},
    {INK_SKIN, SOLIDS, "M0 -24 L-3.2 -24 L-3.4 -19.5 L-8 -17.5 C-7 -12.5 -3 -11 0 -11"},
    {INK_PAPER, SOLIDS, "O-4 -17.2 1 O-1.4 -15.8 1"},
    {0},
};

static const Layer QUEEN_BEFORE[] = {
    {INK_BROWN, SOLIDS, "M0 -39.5 C-3 -36.5 -7 -36.5 -8.6 -31 C-11 -39 -7 -43 0 -43"},
    {INK_GOLD, SOLIDS, "M0 -41.5 L-8.5 -40 L-11 -47.5 C-7 -44 -3 -45 0 -51"},
    {INK_PAPER, SOLIDS, "O-11 -48 1.4"},
    {INK_PAPER, SOLID, "O0 -51.5 1.6"},
    {ROBE, SOLID, "O0 -44.6 1.4"},
    {INK_RED, SPOTS, "M0 -25.3 L-1 -25.8 L-2.7 -24.9 C-1.8 -23.5 -1 -23.2 0 -23.2"},
    {0},
};

static const Layer KING_BEHIND[] = {
    {INK_SILVER, SOLID, "M-21 -54 L-19 -49 L-19 -24 L-23 -24 L-23 -49 Z"},
    {INK_GOLD, SOLID,
     "M-25.5 -24.5 L-16.5 -24.5 L-16.5 -22 L-19.9 -22 L-19.9 -15 L-22.1 -15 "
     "L-22.1 -22 L-25.5 -22 Z"},
    {INK_SILVER, SOLIDS, "M0 -41 L-9.5 -40 C-13 -34 -10.5 -30 -14 -24 C-13 -19 -7 -19 0 -21"},
    {0},
};

static const Layer KING_BEFORE[] = {
    {INK_SILVER, SOLIDS, "M0 -11 C-6 -14 -9.5 -21 -8.4 -30 C-6.5 -25 -4 -25 0 -26"},
    {INK_RED, FILLED, "O0 -24 1.5"},
    {INK_PAPER, SOLIDS, "M0 -27 C-3 -28 -4.5 -25 -7 -24.6 C-4.5 -22.6 -1.5 -23.8 0 -25.2"},
    {INK_BLACK, LINES, "M-3.6 -20.5 L-2.2 -16"},
    {ROBE, SOLIDS, "M0 -49 C-5 -50 -10 -48 -9 -40 L0 -40"},
    {INK_GOLD, SOLIDS, "M0 -37.6 L-9.4 -37.2 L-12.5 -49 L-5.6 -43 L0 -52"},
    {INK_GOLD, SOLIDS, "O-12.5 -49.5 1.4"},
    {INK_GOLD, SOLID, "O0 -52.4 1.5"},
    {TRIM, SPOTS, "O-6 -40 1.1 M0 -44 L-1.8 -41.4 L0 -38.8"},
    {0},
};

static const Layer JESTER[] = {
    {INK_PURPLE, SOLIDS, "M0 -24 L-7 -24 C-11 -22 -16 -18 -18 -12 L-8 -15.5 L0 -20"},
    {INK_RED, SOLIDS, "M0 -23 L-6 -22 C-10 -17 -10.5 -12 -9.5 -6.5 L-2 -14 L0 -20"},
    {INK_GREEN, SOLIDS, "M0 -22 L-4.2 -18 C-4 -12 -2 -8 0 -4"},
    {INK_GOLD, SOLIDS, "O-18 -11 1.8 O-9.5 -5.5 1.8"},
    {INK_GOLD, SOLID, "O0 -3 1.8"},
    {0},
};

static const Layer JESTER_BEFORE[] = {
    {INK_GREEN, SOLID, "M-5.5 -40 C-7 -52 -2 -61 7 -61.5 C2.5 -56 5 -48 5.5 -40 Z"},
    {INK_PURPLE, SOLID, "M0 -40 C-3 -54 -18 -56 -18.5 -41 C-15 -46 -10 -44 -8.6 -37 Z"},
    {INK_RED, SOLID, "M0 -40 C3 -54 18 -56 18.5 -41 C15 -46 10 -44 8.6 -37 Z"},
    {INK_GOLD, SOLIDS, "O-18.5 -39.5 1.9 M0 -41.2 L-9.2 -39.6 L-8.8 -36.4 L0 -38"},
    {INK_GOLD, SOLID, "O8 -61.5 1.9"},
    {INK_PAPER, SOLIDS, "M0 -25.7 L-4.4 -26.6 C-3.4 -23.6 -1.6 -22.8 0 -22.8"},
    {INK_RED, FILLED, "O0 -28.6 1.6"},
    {0},
};

static void
draw_layers(cairo_t *cr, const Layer *layers, Suit suit)
{
    static const Ink TRIMS[] = {[SUIT_SPADES] = INK_RED,
                                [SUIT_HEARTS] = INK_BLUE,
                                [SUIT_DIAMONDS] = INK_BLACK,
                                [SUIT_CLUBS] = INK_GREEN};
    Ink robe = suit_ink(suit) == INK_RED ? INK_RED : INK_BLUE;
    Ink trim = TRIMS[suit];
    cairo_set_line_width(cr, 0.55);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (const Layer *layer = layers; layer->outline; layer++) {
        (layer->manner & MIRRORED ? trace_both_sides : trace_outline)(cr, layer->outline);
        use_ink(cr, layer->ink == ROBE ? robe : layer->ink == TRIM ? trim : (Ink)layer->ink, 1);
        if (layer->manner & FILLED)
            cairo_fill_preserve(cr);
        use_ink(cr, INK_BLACK, 1);
        if (layer->manner & EDGED)
            cairo_stroke_preserve(cr);
        cairo_new_path(cr);
    }
}

void
draw_court(cairo_t *cr, int value, Suit suit)
{
    static const Layer *const BEHIND[] = {JACK_BEHIND, QUEEN_BEHIND, KING_BEHIND};
    static const Layer *const BEFORE[] = {JACK_BEFORE, QUEEN_BEFORE, KING_BEFORE};
    draw_layers(cr, BODY, suit);
    draw_layers(cr, BEHIND[value - JACK], suit);
    draw_layers(cr, FACE, suit);
    draw_layers(cr, BEFORE[value - JACK], suit);
    use_ink(cr, suit_ink(suit), 1);
    draw_suit(cr, suit, 20.5, -47.5, 10);
}

void
draw_jester(cairo_t *cr)
{
    cairo_save(cr);
    cairo_scale(cr, 1.5, 1.5);
    cairo_translate(cr, 0, 32);
    draw_layers(cr, JESTER, SUIT_NONE);
    draw_layers(cr, FACE, SUIT_NONE);
    draw_layers(cr, JESTER_BEFORE, SUIT_NONE);
    cairo_restore(cr);
}

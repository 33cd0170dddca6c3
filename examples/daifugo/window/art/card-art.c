#include "card-art.h"

#include "figures.h"

#include <pango/pangocairo.h>

enum {
    ACE = 14,
    MAX_PIPS = 10,

    INDEX_X = -37,
    INDEX_WIDTH = 20,
    FRAME_WIDTH = 54,
    FRAME_HEIGHT = 114,
};

/* For each count, the heights of the pips in both side columns, and of those in the middle. */
static const struct {
    int n_sides;
    double sides[4];
    double middle[3];
} PIPS[MAX_PIPS + 1] = {
    [2] = {0, {0}, {-40, 40}},
    [3] = {0, {0}, {-40, 0, 40}},
    [4] = {2, {-40, 40}, {0}},
    [5] = {2, {-40, 40}, {0}},
    [6] = {3, {-40, 0, 40}, {0}},
    [7] = {3, {-40, 0, 40}, {-20}},
    [8] = {3, {-40, 0, 40}, {-20, 20}},
    [9] = {4, {-43, -14.5, 14.5, 43}, {0}},
    [10] = {4, {-43, -14.5, 14.5, 43}, {-29, 29}},
};

/* Centred by its ink, and squeezed if it is wider than the corner. */
static void
draw_index_text(cairo_t *cr, const char *text, double baseline, double size)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("Cantarell,Sans Bold");
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle ink;
    pango_layout_get_extents(layout, &ink, NULL);
    double width = pango_units_to_double(MAX(ink.width, 1));

    cairo_save(cr);
    cairo_translate(cr, INDEX_X, baseline);
    cairo_scale(cr, MIN(1, INDEX_WIDTH / width), 1);
    cairo_move_to(cr, -pango_units_to_double(ink.x) - width / 2, 0);
    pango_cairo_layout_line_path(cr, pango_layout_get_line_readonly(layout, 0));
    cairo_fill(cr);
    cairo_restore(cr);
}

static void
draw_index(cairo_t *cr, Card card)
{
    if (card == JOKER) {
        use_ink(cr, INK_PURPLE, 1);
        for (int i = 0; i < 5; i++)
            draw_index_text(cr, (char[]){"JOKER"[i], '\0'}, -52 + 13 * i, 15);
        return;
    }
    use_ink(cr, suit_ink(card_suit(card)), 1);
    draw_index_text(cr, value_name(card_value(card)), -46, 24);
    draw_suit(cr, card_suit(card), INDEX_X, -33, 16);
}

static void
draw_pips(cairo_t *cr, int count, Suit suit)
{
    const double size = count > 8 ? 18 : count > 6 ? 19.5 : 21;
    use_ink(cr, suit_ink(suit), 1);
    for (int i = 0; i < 2 * PIPS[count].n_sides; i++) {
        double y = PIPS[count].sides[i / 2];
        draw_suit(cr, suit, i % 2 ? 15.5 : -15.5, y, y > 0 ? -size : size);
    }
    for (int i = 0; i < count - 2 * PIPS[count].n_sides; i++) {
        double y = PIPS[count].middle[i];
        draw_suit(cr, suit, 0, y, y > 0 ? -size : size);
    }
}

static void
draw_ace(cairo_t *cr, Suit suit)
{
    use_ink(cr, suit_ink(suit), 1);
    draw_suit(cr, suit, 0, 0, 54);
    use_ink(cr, INK_PAPER, 1);
    draw_suit(cr, suit, 0, -1, 36);
    use_ink(cr, suit_ink(suit), 1);
    draw_suit(cr, suit, 0, -1.2, 30);
}

static void
draw_framed_court(cairo_t *cr, Card card)
{
    trace_rounded(cr, FRAME_WIDTH, FRAME_HEIGHT, 3);
    use_ink(cr, INK_CREAM, 1);
    cairo_fill_preserve(cr);
    use_ink(cr, INK_GOLD, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    for (int half = 0; half < 2; half++) {
        draw_court(cr, card_value(card), card_suit(card));
        cairo_scale(cr, -1, -1);
    }
}

static void
draw_face(cairo_t *cr, Card card)
{
    int value = card_value(card);
    if (card == JOKER)
        draw_jester(cr);
    else if (value == ACE)
        draw_ace(cr, card_suit(card));
    else if (value >= JACK && value < ACE)
        draw_framed_court(cr, card);
    else
        draw_pips(cr, value == HIGHEST_VALUE ? 2 : value, card_suit(card));
    for (int corner = 0; corner < 2; corner++) {
        draw_index(cr, card);
        cairo_scale(cr, -1, -1);
    }
}

/* Seigaiha: rows of waves, each of which hides the foot of the row behind. */
static void
draw_waves(cairo_t *cr)
{
    const int radius = 14;
    cairo_set_line_width(cr, 1.1);
    for (int row = -10; row <= 11; row++) {
        for (int ring = radius; ring > 2; ring -= 4) {
            for (int x = (row % 2 ? -3 : -4) * radius; x <= 4 * radius; x += 2 * radius) {
                cairo_new_sub_path(cr);
                cairo_arc(cr, x, row * radius / 2.0, ring, G_PI, 2 * G_PI);
            }
            use_ink(cr, INK_BLUE, 1);
            cairo_fill_preserve(cr);
            use_ink(cr, INK_SILVER, 0.5);
            cairo_stroke(cr);
        }
    }
}

static void
draw_back(cairo_t *cr)
{
    trace_rounded(cr, CARD_WIDTH - 10, CARD_HEIGHT - 10, 4);
    cairo_clip(cr);
    draw_waves(cr);
    trace_outline(cr, "O0 0 18");
    use_ink(cr, INK_RED, 1);
    cairo_fill_preserve(cr);
    use_ink(cr, INK_GOLD, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke(cr);
    trace_both_sides(cr, "M0 7.5 L-8 7.5 L-10.5 -6 L-4.5 -1 L0 -10");
    cairo_fill(cr);
}

void
draw_card(cairo_t *cr, Card card)
{
    cairo_save(cr);
    cairo_translate(cr, 0, 1);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.06);
    for (int reach = 1; reach < CARD_SHADOW - 1; reach++) {
        trace_rounded(cr, CARD_WIDTH + 2 * reach, CARD_HEIGHT + 2 * reach, CARD_RADIUS + reach);
        cairo_fill(cr);
    }
    cairo_translate(cr, 0, -1);

    trace_rounded(cr, CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS);
    use_ink(cr, INK_PAPER, 1);
    cairo_fill_preserve(cr);
    use_ink(cr, INK_BLACK, 0.3);
    cairo_set_line_width(cr, 0.8);
    cairo_stroke(cr);
    if (card == CARD_BACK)
        draw_back(cr);
    else
        draw_face(cr, card);
    cairo_restore(cr);
}

char *
describe_card(Card card)
{
    static const char *const COURTS[] = {"Jack", "Queen", "King", "Ace"};
    static const char *const SUITS[] = {"spades", "hearts", "diamonds", "clubs"};
    if (card == CARD_BACK || card == JOKER)
        return g_strdup(card == JOKER ? "Joker" : "Face-down card");
    int value = card_value(card);
    return g_strdup_printf("%s of %s",
                           value >= JACK && value <= ACE ? COURTS[value - JACK] : value_name(value),
                           SUITS[g_bit_nth_lsf(card_suit(card), -1)]);
}

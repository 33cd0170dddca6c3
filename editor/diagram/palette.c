#include "diagram/palette.h"

static const KkPalette LIGHT = {
    .theme = KK_THEME_LIGHT,
    .canvas = 0xf3f3f5,
    .dot = 0xcfcfd6,
    .card = 0xffffff,
    .tray = 0xf7f8fa,
    .border = 0xc6c8d1,
    .text = 0x24252b,
    .dim = 0x696c78,
    .speck = 0x9aa3b8,
    .headers = {[KK_SHAPE_STATE] = 0xdfe4ee,
                [KK_SHAPE_RETURN] = 0xcde9ee,
                [KK_SHAPE_END] = 0x45474f,
                [KK_SHAPE_GROUP] = 0xe3daf3,
                [KK_SHAPE_STICKY] = 0xfdf1b4},
    .start = 0x1f8657,
    .accent = 0x3584e4,
    .error = 0xd41c28,
    .warning = 0xd99400,
    .live = 0xd6309a,
    .arrows = {[KK_ARROW_BRANCH] = 0x767b8b,
               [KK_ARROW_NOWAIT] = 0x27915f,
               [KK_ARROW_INTERRUPT] = 0xdd6410,
               [KK_ARROW_PAUSE] = 0x9a4fbd,
               [KK_ARROW_CALL] = 0x138ca3},
    .keyword = 0x8b3fb0,
    .function = 0x1a5fb4,
    .number = 0xb84a00,
    .string = 0x1b7a4b,
    .shadow = 0.07,
};

static const KkPalette DARK = {
    .theme = KK_THEME_DARK,
    .canvas = 0x1d1d20,
    .dot = 0x38383f,
    .card = 0x2f3036,
    .tray = 0x292a2f,
    .border = 0x4b4d57,
    .text = 0xe9eaee,
    .dim = 0xa0a3af,
    .speck = 0x697189,
    .headers = {[KK_SHAPE_STATE] = 0x434959,
                [KK_SHAPE_RETURN] = 0x265660,
                [KK_SHAPE_END] = 0xc4c6cf,
                [KK_SHAPE_GROUP] = 0x524472,
                [KK_SHAPE_STICKY] = 0x524a26},
    .start = 0x4cc38a,
    .accent = 0x78aeed,
    .error = 0xff6f66,
    .warning = 0xf5c542,
    .live = 0xff7ac6,
    .arrows = {[KK_ARROW_BRANCH] = 0x9297a7,
               [KK_ARROW_NOWAIT] = 0x5cc692,
               [KK_ARROW_INTERRUPT] = 0xf79b55,
               [KK_ARROW_PAUSE] = 0xc98fe3,
               [KK_ARROW_CALL] = 0x55c3d8},
    .keyword = 0xd5a3ee,
    .function = 0x8fbdf5,
    .number = 0xffb679,
    .string = 0x8adcab,
    .shadow = 0.28,
};

const KkPalette *
kk_palette_get(KkTheme theme)
{
    return theme == KK_THEME_DARK ? &DARK : &LIGHT;
}

/* Takes most of the white out of @color, which keeps its hue. */
static KkColor
deepen(KkColor color)
{
    guint white = MIN(color >> 16, MIN(color >> 8 & 0xff, color & 0xff));
    return color - white * 2 / 3 * 0x010101;
}

KkColor
kk_palette_get_item_color(const KkPalette *palette, const KkItem *item)
{
    if (item->color == KK_NO_COLOR) {
        return item->is_start && item->shape == KK_SHAPE_STATE
                   ? kk_color_mix(palette->card, palette->start, 0.28)
                   : palette->headers[item->shape];
    }
    /* So much of a full colour would shout, most of all in the dark. */
    if (item->shape == KK_SHAPE_STICKY)
        return kk_color_mix(palette->card, palette == &DARK ? deepen(item->color) : item->color,
                            0.45);
    return palette == &DARK ? kk_color_mix(deepen(item->color), palette->card, 0.2) : item->color;
}

KkColor
kk_palette_get_problem_color(const KkPalette *palette, KkProblem problem)
{
    return problem == KK_PROBLEM_ERROR ? palette->error : palette->warning;
}

static double
channel(KkColor color, int shift)
{
    return (color >> shift & 0xff) / 255.0;
}

KkColor
kk_color_mix(KkColor a, KkColor b, double share_of_b)
{
    KkColor mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        double value = channel(a, shift) * (1 - share_of_b) + channel(b, shift) * share_of_b;
        mixed |= (KkColor)(value * 255 + 0.5) << shift;
    }
    return mixed;
}

KkColor
kk_color_get_ink(KkColor background)
{
    double luminance = 0.2126 * pow(channel(background, 16), 2.2) +
                       0.7152 * pow(channel(background, 8), 2.2) +
                       0.0722 * pow(channel(background, 0), 2.2);
    return luminance > 0.2 ? 0x111216 : 0xffffff;
}

void
kk_set_color(cairo_t *cr, KkColor color)
{
    kk_set_color_alpha(cr, color, 1);
}

void
kk_set_color_alpha(cairo_t *cr, KkColor color, double alpha)
{
    cairo_set_source_rgba(cr, channel(color, 16), channel(color, 8), channel(color, 0), alpha);
}

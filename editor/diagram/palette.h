/* The colours of the drawing. */
#pragma once

#include "diagram/scene.h"

typedef struct {
    KkTheme theme;
    KkColor canvas, dot;
    KkColor card, tray, border; /* the tray holds the rows of arrows */
    KkColor text, dim;
    KkColor speck; /* a node from very far */
    KkColor headers[KK_SHAPE_STICKY + 1];
    KkColor start, accent, error, warning;
    KkColor live; /* where a running machine is */
    KkColor arrows[KK_N_ARROW_STYLES];
    KkColor keyword, function, number, string;
    double shadow; /* its opacity */
} KkPalette;

const KkPalette *kk_palette_get(KkTheme theme);

/* Of the header, or of all of a sticky. */
KkColor kk_palette_get_item_color(const KkPalette *palette, const KkItem *item);
KkColor kk_palette_get_problem_color(const KkPalette *palette, KkProblem problem);

KkColor kk_color_mix(KkColor a, KkColor b, double share_of_b);
/* Black or white, whichever is easier to read on @background. */
KkColor kk_color_get_ink(KkColor background);

void kk_set_color(cairo_t *cr, KkColor color);
void kk_set_color_alpha(cairo_t *cr, KkColor color, double alpha);

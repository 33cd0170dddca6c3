/* The colours that every view offers for states, groups and stickies. */
#pragma once

#include <glib/gi18n-lib.h>

/* Expands EACH(value, id, label) for every one. The label is not yet translated. */
#define KK_FOR_COLORS(EACH)                                                                        \
    EACH("", "none", N_("No Colour"))                                                              \
    EACH("#e01b24", "red", N_("Red"))                                                              \
    EACH("#ff7800", "orange", N_("Orange"))                                                        \
    EACH("#f6d32d", "yellow", N_("Yellow"))                                                        \
    EACH("#33d17a", "green", N_("Green"))                                                          \
    EACH("#3584e4", "blue", N_("Blue"))                                                            \
    EACH("#9141ac", "purple", N_("Purple"))                                                        \
    EACH("#986a44", "brown", N_("Brown"))

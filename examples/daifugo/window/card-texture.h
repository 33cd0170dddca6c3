/* Cards as textures, which are kept, so that each is drawn once for each size. */
#pragma once

#include "art/card-art.h"

#include <gtk/gtk.h>

/* With its top left corner at the origin, @width across, for a screen of that @scale. */
void append_card(GtkSnapshot *snapshot, Card card, int width, int scale);

/* One card of a hand. It is pressed while it is selected. */
#pragma once

#include "art/card-art.h"

#include <gtk/gtk.h>

typedef enum {
    CARD_PLAIN,
    CARD_FRESH,   /* just received */
    CARD_USELESS, /* in no legal play */
} CardLook;

#define DF_TYPE_CARD_BUTTON (df_card_button_get_type())
G_DECLARE_FINAL_TYPE(DfCardButton, df_card_button, DF, CARD_BUTTON, GtkToggleButton)

/* One that is not @selectable is only a picture. */
DfCardButton *df_card_button_new(gboolean selectable);

/* @card may be CARD_BACK. */
void df_card_button_show(DfCardButton *self, Card card, CardLook look);
Card df_card_button_get_card(DfCardButton *self);

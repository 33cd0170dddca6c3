/* A row of overlapping cards, as large as there is room for. With the property "selectable", they
 * can be picked with the mouse or the keyboard, which emits "selection-changed". */
#pragma once

#include "game/cards.h"

#include <gtk/gtk.h>

typedef struct {
    CardList cards;
    gboolean face_up;
    Cards fresh;
    Cards useless;
} HandView;

#define DF_TYPE_HAND (df_hand_get_type())
G_DECLARE_FINAL_TYPE(DfHand, df_hand, DF, HAND, GtkWidget)

/* Cards that are still there stay selected. */
void df_hand_show(DfHand *self, const HandView *view);

Cards df_hand_get_selection(DfHand *self);
void df_hand_clear_selection(DfHand *self);

/* The plays of the trick, in the middle of the table, with the latest on top. */
#pragma once

#include "game/cards.h"

#include <adwaita.h>

#define DF_TYPE_PILE (df_pile_get_type())
G_DECLARE_FINAL_TYPE(DfPile, df_pile, DF, PILE, GtkWidget)

/* The cards fly in from @source. */
void df_pile_add(DfPile *self, const CardList *cards, GtkWidget *source);
void df_pile_sweep(DfPile *self);

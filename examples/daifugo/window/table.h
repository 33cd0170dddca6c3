/* The felt, and all that lies on it. Its buttons use the window's actions. It emits
 * "selection-changed" as the hand at the bottom does. */
#pragma once

#include "game/game.h"

#include <adwaita.h>

/* What the table shows besides the game. */
typedef struct {
    gboolean open_hands;
    gboolean pausing; /* the results must not cover the last play yet */
    gboolean holding; /* a computer is waiting for Auto */
} TableView;

#define DF_TYPE_TABLE (df_table_get_type())
G_DECLARE_FINAL_TYPE(DfTable, df_table, DF, TABLE, AdwBin)

/* @near_seat is drawn at the bottom. */
void df_table_begin_match(DfTable *self, int near_seat);
void df_table_hear(DfTable *self, const Game *game, const News *news);
void df_table_show(DfTable *self, const Game *game, TableView view);

Cards df_table_get_selection(DfTable *self);
void df_table_clear_selection(DfTable *self);

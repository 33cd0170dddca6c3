/* The window, which owns the match. It shows the game and submits the player's choices. */
#pragma once

#include "options.h"

#include <adwaita.h>

#define DF_TYPE_WINDOW (df_window_get_type())
G_DECLARE_FINAL_TYPE(DfWindow, df_window, DF, WINDOW, AdwApplicationWindow)

/* Begins a match with @options. */
DfWindow *df_window_new(GtkApplication *application, const Options *options);

const Game *df_window_get_game(DfWindow *self);
/* Ends the present match. The seats keep their scripts. */
void df_window_begin_match(DfWindow *self, const GameSettings *settings);
/* NULL removes it. The window emits "changed" whenever the game may have changed. */
void df_window_set_script(DfWindow *self, int seat, const char *path);

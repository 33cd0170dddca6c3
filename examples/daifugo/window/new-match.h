/* The dialog that begins a match, with its length and rules. */
#pragma once

#include "window.h"

#define DF_TYPE_NEW_MATCH (df_new_match_get_type())
G_DECLARE_FINAL_TYPE(DfNewMatch, df_new_match, DF, NEW_MATCH, AdwWindow)

/* It offers @settings, but with a new seed. */
GtkWindow *df_new_match_new(DfWindow *window, const GameSettings *settings);

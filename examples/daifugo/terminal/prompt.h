/* The human's side of a game in a terminal. Each function gives FALSE if the human leaves. */
#pragma once

#include "screen.h"

/* Reads lines until one answers the game, which must await a play or cards to return. */
gboolean prompt_for_choice(const Screen *screen, Game *game);

/* Waits for Return, between rounds. */
gboolean prompt_to_go_on(void);

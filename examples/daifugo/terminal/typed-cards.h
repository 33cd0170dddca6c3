/* Cards as a player types them. */
#pragma once

#include "../game/game.h"

/* Reads words such as "10h jk", for the human who is awaited. A value with no suit stands for a
 * card of that value in the hand: the first that makes the choice legal, if any does. If the words
 * name no cards, sets @problem to a sentence that says why. */
Cards read_typed_cards(const Game *game, const char *line, char **problem);

/* The wording that the front ends share. */
#pragma once

#include "game.h"

/* "Daifugō", "Fugō", "Hinmin" or "Daihinmin". */
const char *place_name(int place);

/* One line, such as "Seat 2 plays 5♠ 5♥", or NULL for news that needs none. Call it from the
 * listener. Cards that change hands are named only if a human gives or gets them, or with
 * @open_hands. */
char *describe_news(const Game *game, const News *news, gboolean open_hands);

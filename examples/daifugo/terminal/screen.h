/* What the terminal shows of a game. */
#pragma once

#include "../game/game.h"

typedef struct {
    gboolean colour;
    gboolean open_hands;
} Screen;

/* A GameListener, whose data is a Screen. A script's troubles go to standard error. */
void screen_show_news(const Game *game, const News *news, gpointer data);

/* What the awaited human needs in order to choose: the others, the table and the hand. */
void screen_show_position(const Screen *screen, const Game *game);

void screen_show_standings(const Game *game);

/* printf(), with the red suits in red if the screen has colour. */
void screen_print(const Screen *screen, const char *format, ...) G_GNUC_PRINTF(2, 3);

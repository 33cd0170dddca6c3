/* The command line, which `daifugo` and `daifugo-window` share. */
#pragma once

#include "game/game.h"

typedef struct {
    GameSettings settings; /* the seed is random unless one was given */
    char *scripts[N_SEATS];
    int human; /* the human's seat, or NO_SEAT with --auto */
    gboolean show_hands;
    gboolean window;
} Options;

/* Reads @argv without changing it. With --help, prints the help and exits. Call setlocale() first.
 * @options must be cleared even after a failure. */
gboolean options_parse(Options *options, char **argv, GError **error);

void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* A match with the settings, the human and the scripts of @options. */
Game *options_new_game(const Options *options, GameListener listener, gpointer data);

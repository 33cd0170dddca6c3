/* Real games with the debug link, for the editor to attach to. One runs at a time. */
#pragma once

#include <glib.h>

#define GUARD_MACHINE "tests/conformance/guard.ksm"
#define GAME_LOG "game.log"

/* Builds the guards for @target in the case's folder, and returns the command that runs them. NULL
 * if the case must be skipped. */
const char *const *build_guards(const char *target);

/* It listens at @port, and writes to GAME_LOG. Any earlier game is stopped. */
void start_game(const char *const *argv, const char *port);
void type_into_game(const char *text);
/* Ends its input, and returns its wait status. */
int finish_game(void);
void stop_game(void);

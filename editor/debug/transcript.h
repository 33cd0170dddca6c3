/* Writes a play-through as a scenario. */
#pragma once

#include "debug/tape.h"

/* Plays @tape on the program of @played from the start, and expects each state that this comes to,
 * and the vars at the end. So the scenario passes, even if the machine was edited while the tape
 * was made. It ends before any overflow.
 *
 * @is_faithful says whether it ends as @played did. */
char *kk_transcript_dup(const KkTape *tape, const KkSim *played, gboolean *is_faithful);

/* What the host and a runner say to each other. A card is SUIT:VALUE, in the script's numbers.
 *
 * The request is the runner's second argument, after the script's path. It has these lines:
 *
 *     seed N, rank N, suit N, mode N, revolution 0|1
 *     hand CARD..., table CARD...
 *     other COUNT CARD...     for each other seat
 *     play CARD...            for each legal play, a pass included
 *
 * The runner writes two lines to descriptor 3, where a script's printing cannot reach: "started",
 * and then either "cards CARD..." or "error MESSAGE". */
#pragma once

#include "script.h"

enum {
    ANSWER_FD = 3
};

#define ANSWER_STARTED "started\n"

char *request_write(const ScriptView *view);

/* Reads the runner's second @line, without its end. */
gboolean request_read_answer(const char *line, const char *path, Cards *cards, GError **error);

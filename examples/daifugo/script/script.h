/* Asks a Python or Ruby script for its play, in a child process, without blocking. */
#pragma once

#include "../game/rules.h"

#include <gio/gio.h>

enum {
    SCRIPT_N_OTHERS = 3
};

/* All that a script gets to know. */
typedef struct {
    int seat; /* labels what the script prints */
    Cards hand;
    Table table;
    struct {
        int count;
        Cards previous;
    } others[SCRIPT_N_OTHERS]; /* in turn order, from the next seat */

    /* The script gets only a hash of these two, as the seed of `rand`. */
    guint64 match_seed;
    int turn;
} ScriptView;

/* "Python" or "Ruby", by the extension of @path; NULL for any other. */
const char *script_language(const char *path);

/* Starts the script, and later calls @callback in the thread-default main context: always, once,
 * and never before returning. @path and @view are not kept. Cancelling kills the script at once.
 * The start of what the script prints is copied to standard error. */
void script_run_async(const char *path, const ScriptView *view, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data);

/* Gives the cards that the script chose, none for a pass. They are distinct cards of the deck, but
 * the caller must judge whether they are held and legal. An error is G_IO_ERROR_CANCELLED if the
 * run was cancelled, even after the script had answered. Any other has a one-line message for the
 * player, without the seat, such as "ai.py:3: ZeroDivisionError: division by zero". */
gboolean script_run_finish(GAsyncResult *result, Cards *cards, GError **error);

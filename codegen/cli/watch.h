/* Repeats a piece of work whenever a file that it read changes. */
#pragma once

#include "cli/cli.h"

/* Adds to @paths, which owns them, the files that it read or that were at fault. */
typedef void (*KkWatchedFunc)(KkCli *cli, gpointer data, GPtrArray *paths);

/* Prints each round's diagnostics, and a line on how it went. Only a signal ends it. */
G_GNUC_NORETURN void kk_cli_watch(KkCli *cli, KkWatchedFunc work, gpointer data);

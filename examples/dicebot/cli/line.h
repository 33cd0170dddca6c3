/* Reading a line from a terminal: with editing, history and completion if libedit was found. */
#pragma once

#include <glib.h>

/* Tab completes the `words`, which end with NULL and must last while lines are read. */
void line_start(const char *const *words);

/* Returns NULL at the end of the input. */
char *line_read(const char *prompt);

/* Starts the interpreter for a script. */
#pragma once

#include <gio/gio.h>

/* Runs the language's runner on @path and @request; see request.h. The child leads a process group
 * of its own, has an empty standard input, and prints to @output_fd. Closes both descriptors. */
GSubprocess *interpreter_start(const char *path, const char *request, int answer_fd, int output_fd,
                               GError **error);

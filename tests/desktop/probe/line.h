/* The socket between a test and the probe. A message is text that ends with a NUL. */
#pragma once

#include <glib.h>

enum {
    PROBE_FD = 3
};

gboolean send_line(int socket, const char *text);
/* NULL if the other side has gone. */
char *receive_line(int socket);

#include "line.h"

#include <string.h>
#include <sys/socket.h>

gboolean
send_line(int socket, const char *text)
{
    for (gsize left = strlen(text) + 1; left > 0;) {
        gssize sent = send(socket, text, left, MSG_NOSIGNAL);
        if (sent < 0)
            return FALSE;
        text += sent;
        left -= (gsize)sent;
    }
    return TRUE;
}

/* The two sides take turns, so nothing follows the NUL. */
char *
receive_line(int socket)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char block[4096];
    for (gssize length; (length = recv(socket, block, sizeof block, 0)) > 0;) {
        g_string_append_len(text, block, length);
        if (block[length - 1] == '\0')
            return g_strdup(text->str);
    }
    return NULL;
}

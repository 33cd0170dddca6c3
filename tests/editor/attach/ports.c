#include "ports.h"

#include "support/harness.h"

#include <string.h>
#include <sys/socket.h>

static GSocket *
try_to_bind(guint port, gboolean shares)
{
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
    g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string("127.0.0.1", port);
    REQUIRE(socket);
    return g_socket_bind(socket, address, shares, NULL) ? g_steal_pointer(&socket) : NULL;
}

guint16
reserve_ports(guint count)
{
    static GSList *kept;
    guint first = 0;
    for (guint taken = 0; taken < count;) {
        GSocket *socket = try_to_bind(taken > 0 ? first + taken : 0, FALSE);
        REQUIRE(socket || taken > 0);
        if (!socket) {
            taken = 0;
            continue;
        }
        kept = g_slist_prepend(kept, socket);
        g_socket_set_option(socket, SOL_SOCKET, SO_REUSEADDR, TRUE, NULL);
        g_autoptr(GSocketAddress) address = g_socket_get_local_address(socket, NULL);
        if (taken++ == 0)
            first = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address));
    }
    return (guint16)first;
}

GSocket *
listen_at(guint16 port)
{
    GSocket *listener = try_to_bind(port, TRUE);
    REQUIRE(listener && g_socket_listen(listener, NULL));
    g_socket_set_blocking(listener, FALSE);
    return listener;
}

void
send_text(GSocket *socket, const char *text)
{
    for (gsize left = strlen(text); left > 0;) {
        gssize sent = g_socket_send(socket, text, left, NULL, NULL);
        if (sent <= 0)
            return;
        text += sent;
        left -= (gsize)sent;
    }
}

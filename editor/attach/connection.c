#include "attach/connection.h"

#include <gio/gio.h>

enum {
    READ_SIZE = 4096,
};

struct KkConnection {
    GSocket *socket; /* NULL if none could be made */
    GString *unsent;
    KkReplyReader *reader;
};

/* The address is fixed, so that no setting or proxy can lead off this computer. */
static GSocket *
start_connecting(guint16 port)
{
    g_autoptr(GSocket) socket =
        g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
    if (!socket)
        return NULL;
    g_autoptr(GInetAddress) loopback = g_inet_address_new_loopback(G_SOCKET_FAMILY_IPV4);
    g_autoptr(GSocketAddress) address = g_inet_socket_address_new(loopback, port);
    g_autoptr(GError) error = NULL;
    g_socket_set_blocking(socket, FALSE);
    if (g_socket_connect(socket, address, NULL, &error) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING))
        return g_steal_pointer(&socket);
    return NULL;
}

KkConnection *
kk_connection_open(guint16 port, const char *purpose, KkReplyHandler handle, gpointer data)
{
    KkConnection *connection = g_new(KkConnection, 1);
    connection->socket = start_connecting(port);
    connection->unsent = g_string_new(NULL);
    connection->reader = kk_reply_reader_new(handle, data);
    g_string_printf(connection->unsent, "karakuri-debug %d %s\n", KK_LINK_VERSION, purpose);
    return connection;
}

void
kk_connection_free(KkConnection *connection)
{
    g_clear_object(&connection->socket);
    g_string_free(connection->unsent, TRUE);
    kk_reply_reader_free(connection->reader);
    g_free(connection);
}

gboolean
kk_connection_is_idle(const KkConnection *connection)
{
    return connection->unsent->len == 0;
}

void
kk_connection_queue(KkConnection *connection, const char *lines)
{
    g_string_append(connection->unsent, lines);
}

static gboolean
receive_some(KkConnection *connection, gsize most_bytes)
{
    char bytes[READ_SIZE];
    for (gsize total = 0; total < most_bytes; total += sizeof bytes) {
        g_autoptr(GError) error = NULL;
        gssize length = g_socket_receive(connection->socket, bytes, sizeof bytes, NULL, &error);
        if (length <= 0)
            return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
        kk_reply_reader_feed(connection->reader, bytes, (gsize)length);
    }
    return TRUE;
}

gboolean
kk_connection_exchange(KkConnection *connection, gsize most_bytes)
{
    GString *unsent = connection->unsent;
    if (!connection->socket)
        return FALSE;
    /* A failure to send shows again in receiving, after any last words. */
    if (unsent->len > 0 && g_socket_condition_check(connection->socket, G_IO_OUT) == G_IO_OUT) {
        gssize length = g_socket_send(connection->socket, unsent->str, unsent->len, NULL, NULL);
        g_string_erase(unsent, 0, MAX(length, 0));
    }
    return receive_some(connection, most_bytes);
}

/* One connection to a game's port on this computer. Nothing here blocks, or runs by itself. */
#pragma once

#include "attach/replies.h"

typedef struct KkConnection KkConnection;

/* @purpose is the handshake's last word. A failure shows at the next exchange. */
KkConnection *kk_connection_open(guint16 port, const char *purpose, KkReplyHandler handle,
                                 gpointer data);
void kk_connection_free(KkConnection *connection);

/* Whether all that was queued has gone out. */
gboolean kk_connection_is_idle(const KkConnection *connection);
void kk_connection_queue(KkConnection *connection, const char *lines);

/* Sends what it can, and hands on the replies in at most @most_bytes. FALSE once it has ended. */
gboolean kk_connection_exchange(KkConnection *connection, gsize most_bytes);

/* Ports on this computer that belong to the test, so that it never speaks to another's. */
#pragma once

#include <gio/gio.h>

/* The first of @count neighbouring ports. They stay bound until the program ends, so nothing else
 * is given them, but a game that is told to may listen there. */
guint16 reserve_ports(guint count);

/* A stand-in for a game. It does not block. */
GSocket *listen_at(guint16 port);
/* Sends all of @text, or as much as fits if the socket does not block. */
void send_text(GSocket *socket, const char *text);

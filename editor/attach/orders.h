/* Writes the lines that go to a game (docs/debug-link.md). Whatever the document holds, an order is
 * one well-formed line, or nothing. */
#pragma once

#include "logic/scalar.h"

enum {
    KK_EVERY_INSTANCE = -1,
    KK_NO_INSTANCE = -2,
};

typedef struct {
    const char *verb;
    gint64 id;        /* or one of the above */
    const char *name; /* or NULL */
    KkScalar value;   /* or of no type */
} KkOrder;

/* FALSE if the name is not one, or the line would be too long for the game. */
gboolean kk_order_append(GString *out, KkOrder order);

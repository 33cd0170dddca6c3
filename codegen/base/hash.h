/* Tables whose keys come from a user's file. */
#pragma once

#include <glib.h>

/* Names that g_str_hash() confuses are easy to write, such as any mix of "az" and "bY", and make a
 * table quadratic. This hash differs from run to run, so a table's order must never show. */
guint kk_text_hash(gconstpointer text);

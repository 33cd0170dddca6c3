/* Tables whose keys come from a user's file. */
#pragma once

#include <glib.h>

/* Names that g_str_hash() confuses are easy to write, such as any mix of "az" and "bY", and make a
 * table quadratic. This hash differs from run to run, so a table's order must never show. */
guint kk_text_hash(gconstpointer text);

/* The one lasting copy of @text, so that equal texts can be compared as pointers. Thread-safe.
 * g_intern_string() would use the weak hash, and leaks its table each time that grows. */
const char *kk_intern(const char *text);

/* What writing and reading a save share: its numbers and its checksum. */
#pragma once

#include <glib.h>

#define KK_SAVE_MARK "karakuri-save"
#define KK_SAVE_VERSION "1"

/* Exactly, and in a form that any language can read without its library's help. */
void kk_save_append_float(GString *out, double value);
gboolean kk_save_parse_float(const char *word, double *value);

guint32 kk_save_checksum(const char *text, gsize length);

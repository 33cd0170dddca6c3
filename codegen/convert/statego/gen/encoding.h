/* The encodings of the files that a .psgg names, by the names that .NET gives them. */
#pragma once

#include "convert/statego/text.h"

#define KK_PSGG_BOM "\xEF\xBB\xBF"

/* The name by which iconv knows it, or NULL if it is unknown. An empty name means UTF-8. */
const char *kk_psgg_find_encoding(KkSlice name);

/* A byte order mark at the start of @bytes says more than @encoding does. */
const char *kk_psgg_detect_encoding(KkSlice bytes, const char *encoding);

gboolean kk_psgg_is_unicode(const char *encoding);

/* Whether even ASCII takes more than a byte. */
gboolean kk_psgg_is_wide(const char *encoding);

/* A NUL or a byte that is not valid becomes U+FFFD. @first_fault is the offset of the first of
 * those in the result, or -1. A byte order mark is kept. */
GString *kk_psgg_decode(KkSlice bytes, const char *encoding, gssize *first_fault);

/* A character that the encoding lacks becomes '?'. Returns the first of those, or 0. */
gunichar kk_psgg_encode(GString *out, KkSlice text, const char *encoding);

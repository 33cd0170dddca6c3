/* Decimal numbers in and out, the same under every locale. */
#pragma once

#include <glib.h>

/* An optional minus sign and digits, within 32 bits. */
gboolean kk_parse_int(const char *text, gint32 *value);

/* The same, with an optional fraction and exponent. The value must be finite. */
gboolean kk_parse_float(const char *text, double *value);

/* The shortest text that reads back as @value. It always has a decimal point. */
void kk_append_float(GString *out, double value);
/* With more digits where reading it as an extended float, and then as a double, could change it. */
void kk_append_float_for_any_width(GString *out, double value);

void kk_append_int(GString *out, gint64 value);

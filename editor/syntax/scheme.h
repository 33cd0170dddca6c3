/* The colours of code, wherever a text view shows it. */
#pragma once

#include <gtksourceview/gtksource.h>

void kk_apply_code_scheme(GtkSourceBuffer *buffer, gboolean dark);

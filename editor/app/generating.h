/* The Generate command, with the questions that must come before it writes. */
#pragma once

#include "app/window.h"

void kk_generating_attach(KkWindow *window);

gboolean kk_generating_is_on_save(KkDocument *document);

/* Generates if the machine asks for that on each save. Then calls @then, which may be NULL, unless
 * there is a failure for the user to read. */
typedef void (*KkGeneratedFunc)(GtkWindow *window);
void kk_generating_follow_save(KkWindow *window, KkGeneratedFunc then);

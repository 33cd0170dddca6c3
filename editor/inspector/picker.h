/* A dialog in which a portable cell or condition is built by choosing. Applying it is one command.
 */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define KK_TYPE_PICKER (kk_picker_get_type())
G_DECLARE_FINAL_TYPE(KkPicker, kk_picker, KK, PICKER, AdwWindow)

/* Opens over the window of @opener. @part is a cell of the state @subject, such as "init", or else
 * "text" or "do" of an arrow. */
void kk_picker_open(GtkWidget *opener, KkDocument *document, const KkElement *subject,
                    const char *part);

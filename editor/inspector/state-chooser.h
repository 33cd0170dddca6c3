/* A popover that finds a state by part of its name or label.
 *
 * Signals:
 *   "chosen" (const char *name)  empty for none */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_STATE_CHOOSER (kk_state_chooser_get_type())
G_DECLARE_FINAL_TYPE(KkStateChooser, kk_state_chooser, KK, STATE_CHOOSER, GtkPopover)

/* Opens at the state named @current, or with @search already typed. With @optional, none is a
 * choice too. */
void kk_state_chooser_open(KkStateChooser *self, KkDocument *document, const char *current,
                           const char *search, gboolean optional);

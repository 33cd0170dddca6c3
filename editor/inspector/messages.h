/* Problems, as they read beneath what they are about. */
#pragma once

#include "inspector/form.h"

/* Takes the problems at @place out of @showing. Those about the whole element come too if
 * @with_element. */
GPtrArray *kk_messages_take(const KkShowing *showing, KkPlace place, gboolean with_element);

/* Fills and colours @label, or hides it if there are no @problems. */
void kk_messages_show(GtkLabel *label, const GPtrArray *problems);

/* "error" or "warning", after the worst of @problems; NULL if there are none. */
const char *kk_messages_get_style(const GPtrArray *problems);
/* Gives @widget that style class, and not the other. */
void kk_messages_apply_style(GtkWidget *widget, const char *style);

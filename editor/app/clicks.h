/* Keeps GTK from dropping a click while the window is changing. */
#pragma once

#include <gtk/gtk.h>

/* After each layout, GTK asks where the pointer is, and makes up a motion event from the answer.
 * If the button has come up in that moment, the event overtakes the release, and ends the click.
 * While a machine plays, that would lose about one click in a hundred on a busy computer. */
void kk_clicks_guard(GtkWindow *window);

/* Puts text of any size on the clipboard. */
#pragma once

#include <gtk/gtk.h>

/* Use this and not gdk_clipboard_set_text(). On X11, GTK 4.8 closes the receiver's stream on the
 * main thread, and waits there for ever if the text is too long to go in one piece. */
void kk_copy_text(GtkWidget *widget, const char *text);

/* The window that lists the keys. It is made from the menus, so the two always agree. */
#pragma once

#include <gtk/gtk.h>

void kk_shortcuts_show(GtkWindow *parent);

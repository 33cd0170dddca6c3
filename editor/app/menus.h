/* The main menu, and the keys of the window's commands. */
#pragma once

#include "app/window.h"

void kk_menus_bind_keys(GtkApplication *application);

/* Keeps the keys working after any menu within @window closes. */
void kk_menus_guard_focus(GtkWindow *window);

GMenuModel *kk_menus_build_main(KkWindow *window);

/* The menus of menus.ui, with the commands of @canvas in their places unless it is NULL. */
GtkBuilder *kk_menus_load(KkCanvas *canvas);

/* The main menu, and the keys of the window's commands. */
#pragma once

#include "app/window.h"

void kk_menus_bind_keys(GtkApplication *application);

/* For a button that builds its menu as it opens. */
void kk_menus_fill_button(GtkMenuButton *button, GMenuModel *menu);

GMenuModel *kk_menus_build_main(KkWindow *window);

/* The menus of menus.ui, with the commands of @canvas in their places unless it is NULL. */
GtkBuilder *kk_menus_load(KkCanvas *canvas);

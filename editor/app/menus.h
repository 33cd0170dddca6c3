/* The main menu, and the keys of the window's commands. */
#pragma once

#include "app/window.h"

void kk_menus_bind_keys(GtkApplication *application);

GMenuModel *kk_menus_build_main(KkWindow *window);

/* The menus of menus.ui, with the commands of @canvas in their places unless it is NULL. */
GtkBuilder *kk_menus_load(KkCanvas *canvas);

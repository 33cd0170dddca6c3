/* Menus of the canvas's commands, whose actions have the prefix "canvas". */
#pragma once

#include "canvas/surface.h"

/* The sections of the command table that belong to the menu @name. */
GMenuModel *kk_menus_new(const char *name);
/* Every command that has a key, in labelled sections. */
GMenuModel *kk_menus_new_key_list(void);
/* For what is selected. With a NULL @widget_point, it points at that. */
void kk_menus_show_context(KkSurface *surface, const KkPoint *widget_point);

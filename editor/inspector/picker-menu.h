/* A list of choices with their help, which typing narrows.
 *
 * Signals:
 *   "chosen" (const KkSplice *)  once the list has closed */
#pragma once

#include "phrase/phrase.h"

#include <gtk/gtk.h>

#define KK_TYPE_PICKER_MENU (kk_picker_menu_get_type())
G_DECLARE_FINAL_TYPE(KkPickerMenu, kk_picker_menu, KK, PICKER_MENU, GtkPopover)

/* Takes @choices, of KkChoice. @anchor is inside the menu's parent. */
void kk_picker_menu_open(KkPickerMenu *self, GtkWidget *anchor, GPtrArray *choices);

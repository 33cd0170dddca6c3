/* The target chooser: which languages a machine is generated in, and whether on each save. */
#pragma once

#include "app/window.h"

/* Adds the actions, and keeps @button's label and menu in step with the document. */
void kk_targets_attach(KkWindow *window, GtkMenuButton *button);

GMenuModel *kk_targets_build_menu(KkDocument *document);

/* Shows the clashes that a merge left, one at a time, with both versions to choose from. */
#pragma once

#include "app/window.h"

/* Adds the window's commands for clashes. @holder has the bar while there are any. */
void kk_clash_bar_attach(KkWindow *window, AdwBin *holder);

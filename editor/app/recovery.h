/* Offers the unsaved work that an earlier run left behind. */
#pragma once

#include "app/window.h"

/* Asks about each draft in turn, over @window. */
void kk_recovery_offer(KkWindow *window);

/* Attach: watching and tuning a running game. */
#pragma once

#include "app/window.h"

/* The bar goes into @bar_place when first needed. */
void kk_attaching_attach(KkWindow *window, AdwBin *bar_place);

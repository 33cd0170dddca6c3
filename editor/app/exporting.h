/* Exporting the drawing as a picture. */
#pragma once

#include "app/window.h"

void kk_exporting_attach(KkWindow *window);

/* The command "win.pick", which opens the picker on the cell that has the focus, or else on the
 * selected arrow's condition or state's wait. */
#pragma once

#include "app/window.h"

void kk_picking_attach(KkWindow *window);

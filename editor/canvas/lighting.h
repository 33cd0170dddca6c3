/* Marks on the drawing: where the watched instance is, the breakpoints, and what no scenario
 * reaches. */
#pragma once

#include "canvas/commands.h"

/* Keeps the surface's marks up to date, and the current state in view when the
 * instance pauses. */
void kk_surface_add_lighting(KkSurface *surface);

extern const KkOption kk_option_breakpoint;

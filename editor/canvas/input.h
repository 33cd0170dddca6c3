/* What makes a surface answer the user. Each lasts for as long as the surface does. */
#pragma once

#include "canvas/surface.h"

/* Hovering, clicks and drags (pointer.c). */
void kk_surface_add_pointer(KkSurface *surface);
/* The wheel, the touchpad and pinching (scrolling.c). */
void kk_surface_add_scrolling(KkSurface *surface);
/* Tooltips, and the accessible label and description (descriptions.c). */
void kk_surface_add_descriptions(KkSurface *surface);

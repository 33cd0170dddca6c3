/* The whole level in small, with a frame around what is in view. A click or a drag goes there. */
#pragma once

#include "canvas/scene.h"

#include <gtk/gtk.h>

#define KK_TYPE_MINIMAP (kk_minimap_get_type())
G_DECLARE_FINAL_TYPE(KkMinimap, kk_minimap, KK, MINIMAP, GtkWidget)

GtkWidget *kk_minimap_new(KkScene *scene);

/* The way from the machine to the open group, as buttons. It is hidden at the top level. */
#pragma once

#include "canvas/surface.h"

#define KK_TYPE_BREADCRUMB (kk_breadcrumb_get_type())
G_DECLARE_FINAL_TYPE(KkBreadcrumb, kk_breadcrumb, KK, BREADCRUMB, GtkBox)

GtkWidget *kk_breadcrumb_new(KkSurface *surface);

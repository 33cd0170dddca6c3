/* The strip under the header while attached: the game, its instances, and what the user must know.
 * Its buttons are the window's actions of attaching.h. */
#pragma once

#include "attach/attachment.h"

#include <adwaita.h>

#define KK_TYPE_ATTACH_BAR (kk_attach_bar_get_type())
G_DECLARE_FINAL_TYPE(KkAttachBar, kk_attach_bar, KK, ATTACH_BAR, GtkBox)

GtkWidget *kk_attach_bar_new(KkAttachment *attachment);

/* The first target's generated code, live, at the selected state. */
#pragma once

#include "document/storage.h"

#include <gtk/gtk.h>

#define KK_TYPE_CODE_VIEW (kk_code_view_get_type())
G_DECLARE_FINAL_TYPE(KkCodeView, kk_code_view, KK, CODE_VIEW, GtkWidget)

GtkWidget *kk_code_view_new(KkStorage *storage);

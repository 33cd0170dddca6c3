/* The journal of the instance that is being watched. A click on a line shows its state. */
#pragma once

#include "document/storage.h"

#include <adwaita.h>

#define KK_TYPE_TRACE_PAGE (kk_trace_page_get_type())
G_DECLARE_FINAL_TYPE(KkTracePage, kk_trace_page, KK, TRACE_PAGE, AdwBin)

GtkWidget *kk_trace_page_new(KkStorage *storage);

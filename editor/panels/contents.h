/* The sidebar's list of the machine, its states and its declarations. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_CONTENTS (kk_contents_get_type())
G_DECLARE_FINAL_TYPE(KkContents, kk_contents, KK, CONTENTS, GtkWidget)

/* Its menu activates "outline.find-uses". */
GtkWidget *kk_contents_new(KkDocument *document);

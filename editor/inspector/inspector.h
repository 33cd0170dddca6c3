/* Edits whatever is selected: the machine, a state and its arrows, a declaration, a group or a
 * sticky. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_INSPECTOR (kk_inspector_get_type())
G_DECLARE_FINAL_TYPE(KkInspector, kk_inspector, KK, INSPECTOR, GtkWidget)

GtkWidget *kk_inspector_new(KkDocument *document);

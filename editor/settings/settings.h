/* The machine's params, each as a slider, a switch or an entry. It edits the document, so whatever
 * runs the machine hears of a new value through "changed". */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_SETTINGS (kk_settings_get_type())
G_DECLARE_FINAL_TYPE(KkSettings, kk_settings, KK, SETTINGS, GtkBox)

GtkWidget *kk_settings_new(KkDocument *document);

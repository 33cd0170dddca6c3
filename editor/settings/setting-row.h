/* One param: its name, the control that suits its type, its range and its help. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_SETTING_ROW (kk_setting_row_get_type())
G_DECLARE_FINAL_TYPE(KkSettingRow, kk_setting_row, KK, SETTING_ROW, GtkBox)

GtkWidget *kk_setting_row_new(KkDocument *document);

/* @fault is the param's error, or NULL. With no @param, the row edits nothing from then on. */
void kk_setting_row_show(KkSettingRow *self, const KkDecl *param, const char *fault);

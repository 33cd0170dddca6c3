/* The machine as a table: a row for each state, and a column for each of its cells. */
#pragma once

#include "document/storage.h"

#include <gtk/gtk.h>

#define KK_TYPE_TABLE (kk_table_get_type())
G_DECLARE_FINAL_TYPE(KkTable, kk_table, KK, TABLE, GtkWidget)

GtkWidget *kk_table_new(KkStorage *storage);

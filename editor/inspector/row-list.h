/* The subject's children of one tag, as rows that can be added, removed and reordered. */
#pragma once

#include "inspector/form.h"

#define KK_TYPE_ROW_LIST (kk_row_list_get_type())
G_DECLARE_FINAL_TYPE(KkRowList, kk_row_list, KK, ROW_LIST, KkForm)

/* A list that is not apt is hidden while it is empty. */
void kk_row_list_set_apt(KkRowList *self, gboolean apt);

/* A field for templates, or embedded code. */
#pragma once

#include "inspector/row.h"

#define KK_TYPE_TEXT_ROW (kk_text_row_get_type())
G_DECLARE_FINAL_TYPE(KkTextRow, kk_text_row, KK, TEXT_ROW, KkRow)

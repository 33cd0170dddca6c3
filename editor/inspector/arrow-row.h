/* A branch or an interrupt. */
#pragma once

#include "inspector/row.h"

#define KK_TYPE_ARROW_ROW (kk_arrow_row_get_type())
G_DECLARE_FINAL_TYPE(KkArrowRow, kk_arrow_row, KK, ARROW_ROW, KkRow)

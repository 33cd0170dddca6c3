/* Turns what a spreadsheet wrote in a cell into the text that a machine holds. */
#pragma once

#include "convert/sheet-rows.h"

/* For @column of the sheet's current row, whose state or param is @row. Returns @old if the cell
 * means the same as that, however it is written; NULL after reporting an error. */
char *kk_sheet_dup_value(const KkSheet *sheet, guint column, const KkElement *row, const char *old);

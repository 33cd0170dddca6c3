/* What spreadsheets do to values, and how that is prevented or undone. */
#pragma once

#include <glib.h>

/* Whether a spreadsheet might take @text for a formula, a number, a date or the like. Such text is
 * written after an apostrophe. */
gboolean kk_sheet_needs_apostrophe(const char *text);
/* @cell without the apostrophe, if it is one that would have been added. */
const char *kk_sheet_skip_apostrophe(const char *cell);

/* Whether @cell is what a failed formula leaves, such as #NAME?. */
gboolean kk_sheet_is_formula_error(const char *cell);

/* Whether a spreadsheet gives the number @text back with its value unchanged. */
gboolean kk_sheet_keeps_number(const char *text);

/* Takes TRUE and FALSE in any case and in several languages; with @loosely, also yes, no, 1, 0. */
gboolean kk_sheet_parse_bool(const char *cell, gboolean loosely, gboolean *value);

/* Reads a number whose decimal mark is @mark, '.' or ','. The other may group the thousands. */
gboolean kk_sheet_parse_number(const char *cell, char mark, double *value);

/* @text without white space of any script around it. */
char *kk_sheet_dup_trimmed(const char *text);

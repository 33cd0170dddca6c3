/* Reads a sheet row by row, once its separator, header and decimal mark are found. */
#pragma once

#include "convert/csv.h"
#include "convert/sheet-columns.h"

/* Where a value stands in a sheet, for messages. */
typedef struct {
    guint row;
    guint column; /* an index into the columns */
    gsize offset;
    gsize length;
} KkSheetSpot;

typedef struct {
    KkSource *source;
    KkDiagnostics *diagnostics;
    KkCsvReader *reader;
    KkTag row_tag;
    GArray *columns; /* of KkColumn, one for each cell of the header */
    guint name_column;
    gsize header_offset;
    gboolean padded;   /* it was typed with spaces beside its separators */
    char decimal_mark; /* '.', ',', or 0 if the sheet does not show which */
    char separator;

    /*< private >*/
    gboolean *unnamed; /* for each column: it has no heading, and no warning yet */
} KkSheet;

/* NULL after reporting an error. @source must outlive the sheet. */
KkSheet *kk_sheet_open(KkSource *source, KkDiagnostics *diagnostics);
void kk_sheet_free(KkSheet *sheet);

/* Moves to the next row that holds something. Malformed ones are reported and passed over. */
gboolean kk_sheet_next_row(KkSheet *sheet);

/* Of the current row. */
KkSheetSpot kk_sheet_get_spot(const KkSheet *sheet, guint column);
/* The text of a cell, without the apostrophe that kept it text. */
char *kk_sheet_dup_cell(const KkSheet *sheet, guint column);

/* An error that names the row and column. */
KkDiagnostic *kk_sheet_report(const KkSheet *sheet, KkSheetSpot spot, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

static inline const KkColumn *
kk_sheet_get_column(const KkSheet *sheet, guint column)
{
    return &g_array_index(sheet->columns, KkColumn, column);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkSheet, kk_sheet_free)

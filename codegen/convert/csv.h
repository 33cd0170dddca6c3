/* Rows of cells, separated and quoted as spreadsheets do it. Knows nothing of machines. */
#pragma once

#include <glib.h>

enum {
    KK_MAX_CSV_COLUMNS = 16384 /* as in Excel and LibreOffice */
};

typedef struct {
    char *text;   /* without its quotes */
    gsize offset; /* in the reader's text */
    gsize length; /* there, with its quotes */
} KkCsvCell;

typedef enum {
    KK_CSV_SOUND,
    KK_CSV_OPEN_QUOTE,
    KK_CSV_TEXT_AFTER_QUOTE,
    KK_CSV_TOO_WIDE,
} KkCsvFault;

/* Holds one row at a time. A faulty row is still read, as a spreadsheet would read it. */
typedef struct {
    GArray *cells; /* of KkCsvCell; at least one */
    guint row;     /* from 1, as a spreadsheet counts */
    gboolean has_line_end;
    KkCsvFault fault; /* the row's first */
    gsize fault_offset;

    /*< private >*/
    const char *text;
    gsize length;
    gsize offset;
    char separator;
} KkCsvReader;

/* @text may be any bytes, and must outlive the reader. Its line ends are LF, as a KkSource's. */
KkCsvReader *kk_csv_reader_new(const char *text, gsize length, char separator);
void kk_csv_reader_free(KkCsvReader *reader);
/* FALSE at the end of the text. */
gboolean kk_csv_reader_next(KkCsvReader *reader);

/* Past the end of a short row, an empty cell. */
KkCsvCell kk_csv_reader_get_cell(const KkCsvReader *reader, guint index);

/* Quotes @text if any of the usual separators would split it. */
void kk_csv_append_cell(GString *out, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkCsvReader, kk_csv_reader_free)

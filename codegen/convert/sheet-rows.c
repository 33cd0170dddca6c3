#include "convert/sheet-rows.h"

#include "base/hash.h"
#include "base/text.h"
#include "convert/sheet-values.h"

#include <string.h>

enum {
    MAX_HEADER_ROW = 100,
    MAX_HEADING_BYTES = 1024,
};

static const char SEPARATORS[] = ",;\t|";

static const char *
get_text(const KkCsvReader *reader, guint column)
{
    return kk_csv_reader_get_cell(reader, column).text;
}

static KkColumn
parse_heading(const char *heading, KkTag row_tag)
{
    return strlen(heading) <= MAX_HEADING_BYTES ? kk_column_parse(heading, row_tag)
                                                : (KkColumn){.tag = KK_TAG_UNKNOWN};
}

/* How many headings the row has beside that of the names; 0 without that one. */
static guint
count_headings(const KkCsvReader *reader, KkTag row_tag)
{
    guint count = 0;
    gboolean has_name = FALSE;
    for (guint i = 0; i < reader->cells->len; i++) {
        KkColumn column = parse_heading(get_text(reader, i), row_tag);
        has_name |= column.part == KK_ATTR_NAME;
        count += column.tag != KK_TAG_UNKNOWN && column.part != KK_ATTR_NAME;
        g_free(column.field);
    }
    return has_name ? count : 0;
}

/* Keeps the reader if it finds a header above any found so far. */
static void
seek_header(KkSheet *sheet, char separator)
{
    g_autoptr(KkCsvReader) reader =
        kk_csv_reader_new(sheet->source->text, sheet->source->length, separator);
    while (reader->row < MAX_HEADER_ROW && kk_csv_reader_next(reader)) {
        gsize offset = kk_csv_reader_get_cell(reader, 0).offset;
        if (sheet->reader && offset >= sheet->header_offset)
            return;
        guint as_states = count_headings(reader, KK_TAG_STATE);
        guint as_params = count_headings(reader, KK_TAG_PARAM);
        if (as_states + as_params == 0)
            continue;
        g_clear_pointer(&sheet->reader, kk_csv_reader_free);
        sheet->reader = g_steal_pointer(&reader);
        sheet->row_tag = as_states > as_params ? KK_TAG_STATE : KK_TAG_PARAM;
        sheet->header_offset = offset;
        sheet->separator = separator;
        return;
    }
}

/* A misspelt heading would lose the edits below it; any other is the designer's own column. */
static void
report_unknown_heading(KkSheet *sheet, KkCsvCell cell, GHashTable *headings)
{
    g_autofree char *heading = kk_sheet_dup_trimmed(cell.text);
    g_autofree char *meant = kk_column_dup_suggestion(heading, sheet->row_tag);
    if (meant && !g_hash_table_contains(headings, meant))
        kk_diagnostic_suggest(kk_error_at(sheet->diagnostics, sheet->source, cell.offset,
                                          cell.length, _("unknown column '%s'"), heading),
                              meant);
    else
        kk_warning_at(sheet->diagnostics, "ignored-column", sheet->source, cell.offset,
                      _("the column '%s' is no part of a machine, and was ignored"), heading);
}

static void
read_header(KkSheet *sheet)
{
    const KkCsvReader *reader = sheet->reader;
    g_autoptr(GHashTable) headings = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < reader->cells->len; i++) {
        KkCsvCell cell = kk_csv_reader_get_cell(reader, i);
        KkColumn column = parse_heading(cell.text, sheet->row_tag);
        g_array_append_val(sheet->columns, column);
        if (column.tag == KK_TAG_UNKNOWN)
            continue;
        sheet->padded |= *cell.text == ' ';
        if (column.part == KK_ATTR_NAME)
            sheet->name_column = i;
        if (!g_hash_table_add(headings, kk_column_dup_heading(&column)))
            kk_error_at(sheet->diagnostics, sheet->source, cell.offset, cell.length,
                        _("there are two columns '%s'"), cell.text);
    }
    sheet->unnamed = g_new0(gboolean, reader->cells->len);
    for (guint i = 0; i < reader->cells->len; i++) {
        sheet->unnamed[i] = kk_is_blank(get_text(reader, i));
        if (kk_sheet_get_column(sheet, i)->tag == KK_TAG_UNKNOWN && !sheet->unnamed[i])
            report_unknown_heading(sheet, kk_csv_reader_get_cell(reader, i), headings);
    }
}

/* 1,250 can be read in two ways, but a sheet that also holds 0,5 shows which is meant. */
static char
find_decimal_mark(const KkSheet *sheet)
{
    gboolean has_point = FALSE;
    gboolean has_comma = FALSE;
    g_autoptr(KkCsvReader) reader =
        kk_csv_reader_new(sheet->source->text + sheet->header_offset,
                          sheet->source->length - sheet->header_offset, sheet->separator);
    while (kk_csv_reader_next(reader)) {
        for (guint i = 0; i < MIN(reader->cells->len, sheet->columns->len); i++) {
            if (!kk_column_is_typed(kk_sheet_get_column(sheet, i)))
                continue;
            double number = 0;
            gboolean with_point = kk_sheet_parse_number(get_text(reader, i), '.', &number);
            gboolean with_comma = kk_sheet_parse_number(get_text(reader, i), ',', &number);
            has_point |= with_point && !with_comma;
            has_comma |= with_comma && !with_point;
        }
    }
    if (has_point == has_comma)
        return '\0';
    return has_point ? '.' : ',';
}

static gboolean
report_fault(const KkSheet *sheet)
{
    const KkCsvReader *reader = sheet->reader;
    KkSheetSpot spot = {.row = reader->row, .column = G_MAXUINT, .offset = reader->fault_offset};
    if (reader->fault == KK_CSV_OPEN_QUOTE)
        kk_sheet_report(sheet, spot, _("this quotation mark is never closed"));
    else if (reader->fault == KK_CSV_TEXT_AFTER_QUOTE)
        kk_sheet_report(sheet, spot, _("a quotation mark inside a quoted cell must be doubled"));
    else if (reader->fault == KK_CSV_TOO_WIDE)
        kk_sheet_report(sheet, spot, _("the sheet has more than the limit of %d columns"),
                        KK_MAX_CSV_COLUMNS);
    return reader->fault != KK_CSV_SOUND;
}

KkSheet *
kk_sheet_open(KkSource *source, KkDiagnostics *diagnostics)
{
    g_autoptr(KkSheet) sheet = g_new0(KkSheet, 1);
    sheet->source = source;
    sheet->diagnostics = diagnostics;
    sheet->columns = kk_columns_new();
    for (const char *separator = SEPARATORS; *separator; separator++)
        seek_header(sheet, *separator);
    if (!sheet->reader) {
        kk_error_at(diagnostics, source, 0, 0,
                    _("found no header: a row with 'name' and at least one more heading, such as "
                      "'wait' for states or 'value' for params"));
        return NULL;
    }
    guint n_errors = diagnostics->n_errors;
    if (!report_fault(sheet))
        read_header(sheet);
    if (diagnostics->n_errors > n_errors)
        return NULL;
    if (sheet->row_tag == KK_TAG_PARAM)
        sheet->decimal_mark = find_decimal_mark(sheet);
    return g_steal_pointer(&sheet);
}

void
kk_sheet_free(KkSheet *sheet)
{
    g_clear_pointer(&sheet->reader, kk_csv_reader_free);
    g_array_unref(sheet->columns);
    g_free(sheet->unnamed);
    g_free(sheet);
}

/* Whether the row has something to import. Text that would be lost is reported. */
static gboolean
survey_row(KkSheet *sheet)
{
    gboolean has_content = FALSE;
    for (guint i = 0; i < sheet->reader->cells->len; i++) {
        g_autofree char *text = kk_sheet_dup_trimmed(get_text(sheet->reader, i));
        KkSheetSpot spot = kk_sheet_get_spot(sheet, i);
        if (!*text)
            continue;
        if (i >= sheet->columns->len) {
            kk_sheet_report(sheet, spot,
                            _("the row has more cells than the header; a cell that holds the "
                              "separator needs quotation marks"));
            return FALSE;
        }
        if (sheet->unnamed[i])
            kk_warning_at(sheet->diagnostics, "ignored-column", sheet->source, spot.offset,
                          _("a column without a heading was ignored"));
        sheet->unnamed[i] = FALSE;
        has_content |= kk_sheet_get_column(sheet, i)->tag != KK_TAG_UNKNOWN;
    }
    return has_content;
}

/* As where two sheets were pasted together. */
static gboolean
repeats_header(const KkSheet *sheet)
{
    for (guint i = 0; i < sheet->columns->len; i++) {
        const KkColumn *column = kk_sheet_get_column(sheet, i);
        KkColumn here = parse_heading(get_text(sheet->reader, i), sheet->row_tag);
        g_free(here.field);
        if (here.tag != column->tag || here.part != column->part)
            return FALSE;
    }
    return TRUE;
}

gboolean
kk_sheet_next_row(KkSheet *sheet)
{
    while (kk_csv_reader_next(sheet->reader)) {
        if (!report_fault(sheet) && survey_row(sheet) && !repeats_header(sheet))
            return TRUE;
    }
    return FALSE;
}

KkSheetSpot
kk_sheet_get_spot(const KkSheet *sheet, guint column)
{
    KkCsvCell cell = kk_csv_reader_get_cell(sheet->reader, column);
    return (KkSheetSpot){sheet->reader->row, column, cell.offset, cell.length};
}

char *
kk_sheet_dup_cell(const KkSheet *sheet, guint column)
{
    const char *text = get_text(sheet->reader, column);
    g_autofree char *trimmed = sheet->padded ? kk_sheet_dup_trimmed(text) : NULL;
    return g_strdup(kk_sheet_skip_apostrophe(trimmed ? trimmed : text));
}

KkDiagnostic *
kk_sheet_report(const KkSheet *sheet, KkSheetSpot spot, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    if (spot.column >= sheet->columns->len)
        return kk_error_at(sheet->diagnostics, sheet->source, spot.offset, spot.length,
                           _("row %u: %s"), spot.row, message);
    g_autofree char *heading = kk_column_dup_heading(kk_sheet_get_column(sheet, spot.column));
    return kk_error_at(sheet->diagnostics, sheet->source, spot.offset, spot.length,
                       _("row %u, column '%s': %s"), spot.row, heading, message);
}

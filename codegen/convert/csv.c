#include "convert/csv.h"

#include <string.h>

static void
clear_cell(gpointer cell)
{
    g_free(((KkCsvCell *)cell)->text);
}

KkCsvReader *
kk_csv_reader_new(const char *text, gsize length, char separator)
{
    KkCsvReader *reader = g_new0(KkCsvReader, 1);
    reader->cells = g_array_new(FALSE, FALSE, sizeof(KkCsvCell));
    g_array_set_clear_func(reader->cells, clear_cell);
    reader->text = text;
    reader->length = length;
    reader->separator = separator;
    return reader;
}

void
kk_csv_reader_free(KkCsvReader *reader)
{
    g_array_unref(reader->cells);
    g_free(reader);
}

static void
note_fault(KkCsvReader *reader, KkCsvFault fault, gsize offset)
{
    if (reader->fault != KK_CSV_SOUND)
        return;
    reader->fault = fault;
    reader->fault_offset = offset;
}

static gboolean
is_at(const KkCsvReader *reader, gsize offset, char c)
{
    return offset < reader->length && reader->text[offset] == c;
}

static gsize
skip_spaces(const KkCsvReader *reader, gsize offset)
{
    while (is_at(reader, offset, ' '))
        offset++;
    return offset;
}

static gsize
find_cell_end(const KkCsvReader *reader, gsize offset)
{
    while (offset < reader->length && reader->text[offset] != reader->separator &&
           reader->text[offset] != '\n')
        offset++;
    return offset;
}

/* Returns the offset after the closing quote. */
static gsize
read_quoted(KkCsvReader *reader, gsize quote, GString *text)
{
    for (gsize i = quote + 1; i < reader->length; i++) {
        if (reader->text[i] == '"' && !is_at(reader, ++i, '"'))
            return i;
        g_string_append_c(text, reader->text[i]);
    }
    note_fault(reader, KK_CSV_OPEN_QUOTE, quote);
    return reader->length;
}

/* Spaces around the quotes are no part of a cell. */
static KkCsvCell
read_cell(KkCsvReader *reader)
{
    gsize start = reader->offset;
    gsize quote = skip_spaces(reader, start);
    if (!is_at(reader, quote, '"')) {
        reader->offset = find_cell_end(reader, start);
        gsize length = reader->offset - start;
        return (KkCsvCell){g_strndup(reader->text + start, length), start, length};
    }
    GString *text = g_string_new(NULL);
    gsize rest = skip_spaces(reader, read_quoted(reader, quote, text));
    reader->offset = find_cell_end(reader, rest);
    if (reader->offset > rest)
        note_fault(reader, KK_CSV_TEXT_AFTER_QUOTE, rest);
    return (KkCsvCell){g_string_free(text, FALSE), quote, reader->offset - quote};
}

gboolean
kk_csv_reader_next(KkCsvReader *reader)
{
    if (reader->offset >= reader->length)
        return FALSE;
    g_array_set_size(reader->cells, 0);
    reader->fault = KK_CSV_SOUND;
    reader->row++;
    for (gboolean more = TRUE; more; reader->offset++) {
        KkCsvCell cell = read_cell(reader);
        if (reader->cells->len < KK_MAX_CSV_COLUMNS) {
            g_array_append_val(reader->cells, cell);
        } else {
            note_fault(reader, KK_CSV_TOO_WIDE, cell.offset);
            clear_cell(&cell);
        }
        more = is_at(reader, reader->offset, reader->separator);
        reader->has_line_end = is_at(reader, reader->offset, '\n');
    }
    return TRUE;
}

KkCsvCell
kk_csv_reader_get_cell(const KkCsvReader *reader, guint index)
{
    static char nothing[] = "";
    if (index < reader->cells->len)
        return g_array_index(reader->cells, KkCsvCell, index);
    KkCsvCell last = g_array_index(reader->cells, KkCsvCell, reader->cells->len - 1);
    return (KkCsvCell){nothing, last.offset + last.length, 0};
}

void
kk_csv_append_cell(GString *out, const char *text)
{
    if (!strpbrk(text, ",;\t\"\r\n") && *text != ' ' && !g_str_has_suffix(text, " ")) {
        g_string_append(out, text);
        return;
    }
    g_string_append_c(out, '"');
    for (const char *p = text; *p; p++) {
        if (*p == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *p);
    }
    g_string_append_c(out, '"');
}

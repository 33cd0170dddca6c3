#include "base/bounds.h"
#include "convert/csv.h"
#include "convert/sheet-columns.h"
#include "convert/sheet-values.h"
#include "convert/sheet.h"
#include "logic/scalar.h"

/* Without it, Excel reads the file in the computer's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Whether the spreadsheet should take @text as a number or a truth, to calculate with. */
static gboolean
is_meant_as_value(const KkColumn *column, const KkElement *row, const char *text)
{
    const char *type_name = kk_column_is_typed(column) ? kk_element_get(row, KK_ATTR_TYPE) : NULL;
    KkType type = type_name ? kk_type_from_name(type_name) : KK_TYPE_NONE;
    if (type == KK_TYPE_BOOL || column->part == KK_ATTR_NOWAIT)
        return g_str_equal(text, "true") || g_str_equal(text, "false");
    return kk_type_is_number(type) && kk_sheet_keeps_number(text);
}

static void
append_value(GString *out, const KkColumn *column, const KkElement *row, const KkElement *holder,
             gboolean decimal_comma)
{
    g_autofree char *text = kk_column_dup_text(column, holder);
    if (is_meant_as_value(column, row, text)) {
        g_string_append(out, decimal_comma ? g_strdelimit(text, ".", ',') : text);
    } else if (kk_sheet_needs_apostrophe(text)) {
        g_autofree char *guarded = g_strconcat("'", text, NULL);
        kk_csv_append_cell(out, guarded);
    } else {
        kk_csv_append_cell(out, text);
    }
}

/* With no @row, the header. */
static void
append_row(GString *out, const GArray *columns, KkElement *row, gboolean decimal_comma)
{
    g_autofree KkElement **holders = row ? kk_columns_dup_holders(columns, row) : NULL;
    for (guint i = 0; i < columns->len; i++) {
        const KkColumn *column = &g_array_index(columns, KkColumn, i);
        if (i > 0)
            g_string_append_c(out, decimal_comma ? ';' : ',');
        if (row) {
            append_value(out, column, row, holders[i], decimal_comma);
        } else {
            g_autofree char *heading = kk_column_dup_heading(column);
            kk_csv_append_cell(out, heading);
        }
    }
    g_string_append(out, "\r\n");
}

GString *
kk_sheet_write(const KkMachine *machine, const char *path, const KkConvertOptions *options,
               KkDiagnostics *diagnostics)
{
    KkTag row_tag = options->params ? KK_TAG_PARAM : KK_TAG_STATE;
    g_autoptr(GArray) columns = kk_columns_list(machine, row_tag);
    if (columns->len > KK_MAX_CSV_COLUMNS) {
        kk_error_in_file(diagnostics, path, _("the sheet has more than the limit of %d columns"),
                         KK_MAX_CSV_COLUMNS);
        return NULL;
    }
    g_autoptr(GString) out = g_string_new(BYTE_ORDER_MARK);
    append_row(out, columns, NULL, options->decimal_comma);
    KK_FOR_TAGGED (row, machine->root, row_tag) {
        append_row(out, columns, row, options->decimal_comma);
        if (out->len > (gsize)KK_MAX_FILE_MIB * KK_MIB) {
            kk_error_in_file(diagnostics, path, _("the file is larger than the limit of %d MiB"),
                             KK_MAX_FILE_MIB);
            return NULL;
        }
    }
    return g_steal_pointer(&out);
}

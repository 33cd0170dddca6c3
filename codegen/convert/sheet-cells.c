#include "convert/sheet-cells.h"

#include "base/number.h"
#include "base/text.h"
#include "convert/sheet-values.h"
#include "logic/scalar.h"

typedef struct {
    const KkSheet *sheet;
    KkSheetSpot spot;
    const char *raw;  /* with any apostrophe */
    const char *text; /* trimmed */
    const char *old;
} Cell;

static gboolean
is_value_of(const char *text, double number)
{
    double value = 0;
    return kk_parse_float(text, &value) && value == number;
}

static char *
refuse(const Cell *cell, KkType type)
{
    /* A fault that the machine has already is not the sheet's. */
    if (g_str_equal(cell->text, cell->old))
        return g_strdup(cell->old);
    kk_sheet_report(cell->sheet, cell->spot, _("this must be %s, not '%s'"),
                    kk_scalar_describe_wanted(type, cell->text), cell->text);
    return NULL;
}

/* For text such as 1,250. Returns 0 if nothing shows whether that is a fraction. */
static char
choose_mark(const Cell *cell, double with_point, double with_comma)
{
    const KkSheet *sheet = cell->sheet;
    gboolean is_fraction_with_point = ABS(with_point) < ABS(with_comma);
    if (*cell->raw == '\'' || g_str_equal(cell->text, cell->old))
        return '.';
    if (sheet->decimal_mark)
        return sheet->decimal_mark;
    if (is_value_of(cell->old, with_point) || is_value_of(cell->old, with_comma))
        return is_value_of(cell->old, with_point) ? '.' : ',';
    if (sheet->separator == ';')
        return is_fraction_with_point ? '\0' : ',';
    return is_fraction_with_point ? '.' : '\0';
}

static char *
dup_number_text(const Cell *cell, KkType type, double number)
{
    KkScalar old;
    if (kk_scalar_parse(type, cell->old, &old) && kk_scalar_number(old) == number)
        return g_strdup(cell->old);
    if (type == KK_TYPE_INT &&
        (number < G_MININT32 || number > G_MAXINT32 || number != (double)(gint32)number))
        return refuse(cell, type);
    GString *text = g_string_new(NULL);
    if (type == KK_TYPE_INT)
        kk_append_int(text, (gint32)number);
    else
        kk_append_float(text, number);
    return g_string_free(text, FALSE);
}

static char *
dup_number(const Cell *cell, KkType type)
{
    double with_point = 0;
    double with_comma = 0;
    gboolean takes_point = kk_sheet_parse_number(cell->text, '.', &with_point);
    gboolean takes_comma = kk_sheet_parse_number(cell->text, ',', &with_comma);
    if (!takes_point && !takes_comma)
        return refuse(cell, type);
    char mark = takes_point ? '.' : ',';
    if (takes_point && takes_comma && with_point != with_comma)
        mark = choose_mark(cell, with_point, with_comma);
    if (mark)
        return dup_number_text(cell, type, mark == '.' ? with_point : with_comma);
    kk_sheet_report(cell->sheet, cell->spot,
                    _("'%s' could be a fraction or thousands; write it with a fourth decimal, or "
                      "without the separator"),
                    cell->text);
    return NULL;
}

/* With @false_is_absent, for a flag that a file leaves out when it is off. */
static char *
dup_bool(const Cell *cell, gboolean false_is_absent)
{
    gboolean value = FALSE;
    if (*cell->text && !kk_sheet_parse_bool(cell->text, TRUE, &value))
        return refuse(cell, KK_TYPE_BOOL);
    if (!value && false_is_absent && !g_str_equal(cell->old, "false"))
        return g_strdup("");
    return g_strdup(value ? "true" : "false");
}

static gboolean
is_portable_condition(const KkColumn *column, const KkElement *row)
{
    return column->part == KK_PART_TEXT &&
           (column->tag == KK_TAG_WAIT || kk_tag_is_arrow(column->tag)) &&
           !kk_element_get(row->parent, KK_ATTR_LANG);
}

static char *
dup_words(const Cell *cell, const KkColumn *column, const KkElement *row, const char *whole)
{
    g_autofree char *old = kk_sheet_dup_trimmed(cell->old);
    gboolean truth = FALSE;
    if (g_str_equal(cell->text, old))
        return g_strdup(cell->old);
    if (column->part == KK_ATTR_TYPE || column->part == KK_ATTR_KIND) {
        g_autofree char *plain = g_utf8_normalize(cell->text, -1, G_NORMALIZE_NFKC);
        return g_ascii_strdown(plain, -1);
    }
    /* A spreadsheet turns the true that someone types into TRUE. */
    if (is_portable_condition(column, row) && kk_sheet_parse_bool(cell->text, FALSE, &truth))
        return g_strdup(truth ? "true" : "false");
    return column->part == KK_PART_TEXT && *cell->text ? kk_dedent(whole) : g_strdup(cell->text);
}

char *
kk_sheet_dup_value(const KkSheet *sheet, guint column, const KkElement *row, const char *old)
{
    const KkColumn *about = kk_sheet_get_column(sheet, column);
    g_autofree char *whole = kk_sheet_dup_cell(sheet, column);
    g_autofree char *text = kk_sheet_dup_trimmed(whole);
    Cell cell = {sheet, kk_sheet_get_spot(sheet, column),
                 kk_csv_reader_get_cell(sheet->reader, column).text, text, old};
    if (kk_sheet_is_formula_error(cell.raw) && !g_str_equal(text, old)) {
        kk_sheet_report(sheet, cell.spot,
                        _("the spreadsheet took this for a formula, and left %s; start the text "
                          "with an apostrophe"),
                        text);
        return NULL;
    }
    const char *type_name = kk_column_is_typed(about) ? kk_element_get(row, KK_ATTR_TYPE) : NULL;
    KkType type = type_name ? kk_type_from_name(type_name) : KK_TYPE_NONE;
    if (type == KK_TYPE_STRING && about->part == KK_ATTR_VALUE)
        return g_steal_pointer(&whole);
    if (*text && kk_type_is_number(type))
        return dup_number(&cell, type);
    if (*text && type == KK_TYPE_BOOL && about->part == KK_ATTR_VALUE)
        return dup_bool(&cell, FALSE);
    if (about->part == KK_ATTR_NOWAIT)
        return dup_bool(&cell, TRUE);
    return dup_words(&cell, about, row, whole);
}

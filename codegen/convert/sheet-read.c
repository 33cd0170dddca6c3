/* Applies a sheet to a copy of a machine, so that a refused one changes nothing. */
#include "base/bounds.h"
#include "base/input.h"
#include "base/text.h"
#include "convert/sheet-blame.h"
#include "convert/sheet-cells.h"
#include "convert/sheet-values.h"
#include "convert/sheet.h"

#include <string.h>

enum {
    MAX_ERRORS = 100 /* more mean that the file is not the sheet that was meant */
};

typedef struct {
    KkElement *element;
    guint row; /* of the sheet; 0 if it has not been met */
} Entry;

typedef struct {
    KkMachine *machine;
    KkSheet *sheet;
    KkBlame *blame;
    GHashTable *entries; /* of the states or params, by name in NFC */
    GArray *order;       /* the indices of the columns that hold values, as they are applied */
    KkElement *last;     /* state or param, after which a new one goes */
    KkImportCounts counts;
} Import;

static Entry *
add_entry(Import *import, KkElement *element, const char *name)
{
    Entry *entry = g_new0(Entry, 1);
    entry->element = element;
    g_hash_table_insert(import->entries, g_utf8_normalize(name, -1, G_NORMALIZE_NFC), entry);
    import->last = element;
    return entry;
}

/* A type comes before the values that it governs, and an arrow's columns come together. */
static int
compare_columns(gconstpointer left, gconstpointer right, gpointer sheet)
{
    const KkColumn *a = kk_sheet_get_column(sheet, *(const guint *)left);
    const KkColumn *b = kk_sheet_get_column(sheet, *(const guint *)right);
    if (a->tag != b->tag)
        return (int)a->tag - (int)b->tag;
    if (a->index != b->index)
        return (int)a->index - (int)b->index;
    return (b->part == KK_ATTR_TYPE) - (a->part == KK_ATTR_TYPE);
}

static void
prepare(Import *import)
{
    KkSheet *sheet = import->sheet;
    KK_FOR_TAGGED (element, import->machine->root, sheet->row_tag) {
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        add_entry(import, element, name ? name : "");
    }
    for (guint i = 0; i < sheet->columns->len; i++) {
        if (kk_sheet_get_column(sheet, i)->tag != KK_TAG_UNKNOWN && i != sheet->name_column)
            g_array_append_val(import->order, i);
    }
    g_array_sort_with_data(import->order, compare_columns, sheet);
}

static const KkColumn *
get_ordered(const Import *import, guint position)
{
    return kk_sheet_get_column(import->sheet, g_array_index(import->order, guint, position));
}

static KkElement *
add_holder(Import *import, const KkColumn *column, KkElement *row)
{
    KkElement *holder = kk_element_append_new(import->machine, row, column->tag);
    if (column->field)
        kk_element_set(import->machine, holder, KK_ATTR_NAME, column->field);
    return holder;
}

/* Excel leaves out the empty cells at the end of a row, but never the last line end. */
static gboolean
is_cut_off(const KkSheet *sheet, guint column)
{
    return !sheet->reader->has_line_end && column >= sheet->reader->cells->len;
}

/* What the columns of one element did to it. */
typedef struct {
    KkElement *holder;
    gboolean changed;
    gboolean has_value;
} Outcome;

static gboolean
can_store(const KkSheet *sheet, KkSheetSpot spot, const char *value)
{
    for (const char *p = value; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (!kk_is_storable(c)) {
            kk_sheet_report(sheet, spot, _("a machine cannot hold the invisible character U+%04X"),
                            c);
            return FALSE;
        }
    }
    return TRUE;
}

static void
apply_cell(Import *import, KkElement *row, guint index, Outcome *outcome)
{
    const KkColumn *column = kk_sheet_get_column(import->sheet, index);
    KkSheetSpot spot = kk_sheet_get_spot(import->sheet, index);
    if (!outcome->holder && spot.length == 0)
        return;
    g_autofree char *old = kk_column_dup_text(column, outcome->holder);
    g_autofree char *value = kk_sheet_dup_value(import->sheet, index, row, old);
    outcome->has_value |= !value || (*value && column->part != KK_ATTR_NOWAIT);
    if (!value || g_str_equal(value, old) || !can_store(import->sheet, spot, value))
        return;
    if (is_cut_off(import->sheet, index)) {
        kk_sheet_report(import->sheet, spot, _("the file ends before this cell"));
        return;
    }
    if (!outcome->holder)
        outcome->holder = add_holder(import, column, row);
    if (column->part == KK_PART_TEXT)
        kk_element_set_text(import->machine, outcome->holder, value);
    else
        kk_element_set(import->machine, outcome->holder, (KkAttr)column->part,
                       *value ? value : NULL);
    kk_blame_add_change(import->blame, kk_place_of(outcome->holder, column->part), spot);
    outcome->changed = TRUE;
}

static gboolean
was_emptied(const Outcome *outcome, const KkElement *row)
{
    const KkElement *holder = outcome->holder;
    if (!outcome->changed || outcome->has_value || holder == row)
        return FALSE;
    if (kk_tag_is_arrow(holder->tag))
        return !kk_element_get(holder, KK_ATTR_TO) && !kk_element_get(holder, KK_ATTR_CALL);
    return !holder->first_child;
}

static gboolean
share_holder(const KkColumn *a, const KkColumn *b)
{
    return a->tag == b->tag && a->index == b->index && !a->field;
}

/* Returns whether anything changed. Arrows keep their numbers until the row is done. */
static gboolean
apply_row(Import *import, KkElement *row)
{
    g_autoptr(GArray) outcomes = g_array_new(FALSE, FALSE, sizeof(Outcome));
    g_autofree KkElement **holders = kk_columns_dup_holders(import->sheet->columns, row);
    for (guint i = 0; i < import->order->len; i++) {
        guint index = g_array_index(import->order, guint, i);
        if (i == 0 || !share_holder(get_ordered(import, i), get_ordered(import, i - 1)))
            g_array_append_vals(outcomes, &(Outcome){.holder = holders[index]}, 1);
        apply_cell(import, row, index, &g_array_index(outcomes, Outcome, outcomes->len - 1));
    }
    gboolean changed = FALSE;
    for (guint i = 0; i < outcomes->len; i++) {
        const Outcome *outcome = &g_array_index(outcomes, Outcome, i);
        changed |= outcome->changed;
        if (was_emptied(outcome, row))
            kk_element_unlink(import->machine, outcome->holder);
    }
    return changed;
}

static gboolean
gives_type(const Import *import)
{
    guint first = g_array_index(import->order, guint, 0);
    return kk_sheet_get_column(import->sheet, first)->part == KK_ATTR_TYPE &&
           !kk_is_blank(kk_csv_reader_get_cell(import->sheet->reader, first).text);
}

static gboolean
can_add(const Import *import, const char *name, KkSheetSpot spot)
{
    const KkSheet *sheet = import->sheet;
    if (!*name) {
        kk_sheet_report(sheet, spot, _("the row has no name"));
    } else if (!kk_is_name(name)) {
        kk_sheet_report(sheet, spot,
                        _("'%s' is not a name: use letters, digits and _, and no digit first"),
                        name);
    } else if (g_hash_table_size(import->entries) >= KK_MAX_STATES) {
        kk_sheet_report(sheet, spot, _("the row is past the limit of %d"), KK_MAX_STATES);
    } else if (sheet->row_tag == KK_TAG_PARAM && !gives_type(import)) {
        KkDiagnostic *error = kk_sheet_report(
            sheet, spot, _("there is no param '%s', and a new one needs a type"), name);
        if (kk_diagnostics_want_suggestions(sheet->diagnostics)) {
            g_autofree gpointer *names = g_hash_table_get_keys_as_array(import->entries, NULL);
            kk_diagnostic_suggest(error, kk_nearest_word(name, (const char *const *)names));
        }
    } else {
        return TRUE;
    }
    return FALSE;
}

static Entry *
add_element(Import *import, const char *name)
{
    KkMachine *machine = import->machine;
    KkElement *element = kk_element_new(machine, import->sheet->row_tag);
    kk_element_set(machine, element, KK_ATTR_NAME, name);
    kk_element_insert(machine, machine->root, element, import->last ? import->last->next : NULL);
    if (element->tag == KK_TAG_STATE && !import->last &&
        kk_is_blank(kk_element_get(machine->root, KK_ATTR_START)))
        kk_element_set(machine, machine->root, KK_ATTR_START, name);
    return add_entry(import, element, name);
}

static void
import_row(Import *import)
{
    const KkSheet *sheet = import->sheet;
    KkSheetSpot spot = kk_sheet_get_spot(sheet, sheet->name_column);
    g_autofree char *cell = kk_sheet_dup_cell(sheet, sheet->name_column);
    g_autofree char *name = kk_sheet_dup_trimmed(cell);
    g_autofree char *key = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    Entry *entry = g_hash_table_lookup(import->entries, key);
    gboolean is_new = !entry;
    if (entry && entry->row > 0) {
        kk_sheet_report(sheet, spot, _("'%s' is in row %u too"), name, entry->row);
        return;
    }
    if (is_new && !can_add(import, name, spot))
        return;
    entry = is_new ? add_element(import, name) : entry;
    entry->row = spot.row;
    kk_blame_add_row(import->blame, entry->element, spot);
    if (is_new)
        kk_blame_add_change(import->blame, kk_place_of(entry->element, KK_ATTR_NAME), spot);
    gboolean changed = apply_row(import, entry->element);
    import->counts.n_added += is_new;
    import->counts.n_changed += changed && !is_new;
}

/* A sheet may be filtered, or older than the machine, so a missing row deletes nothing. */
static void
warn_of_missing_rows(const Import *import)
{
    const KkSheet *sheet = import->sheet;
    const char *first = NULL;
    guint count = 0;
    KK_FOR_TAGGED (element, import->machine->root, sheet->row_tag) {
        const char *name = kk_element_get(element, KK_ATTR_NAME);
        g_autofree char *key = name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
        const Entry *entry = key ? g_hash_table_lookup(import->entries, key) : NULL;
        if (entry && entry->row == 0 && count++ == 0)
            first = name;
    }
    if (count == 1)
        kk_warning_at(sheet->diagnostics, "missing-rows", sheet->source, sheet->header_offset,
                      _("'%s' is not in the sheet, and was kept as it is"), first);
    else if (count > 1)
        kk_warning_at(sheet->diagnostics, "missing-rows", sheet->source, sheet->header_offset,
                      _("'%s' and %u more are not in the sheet, and were kept as they are"), first,
                      count - 1);
}

/* Takes @machine, and returns it changed, or NULL. With @checks, it may gain no error. */
static KkMachine *
apply(KkMachine *machine, KkSource *source, gboolean checks, KkImportCounts *counts,
      KkDiagnostics *diagnostics)
{
    g_autoptr(KkMachine) owned = machine;
    guint first = diagnostics->items->len;
    guint n_errors = diagnostics->n_errors;
    g_autoptr(KkSheet) sheet = kk_sheet_open(source, diagnostics);
    if (!sheet)
        return NULL;
    g_autoptr(KkBlame) blame = kk_blame_new(machine);
    g_autoptr(GHashTable) entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    Import import = {
        .machine = machine, .sheet = sheet, .blame = blame, .entries = entries, .order = order};
    prepare(&import);
    while (diagnostics->n_errors - n_errors < MAX_ERRORS && kk_sheet_next_row(sheet))
        import_row(&import);
    if (checks && diagnostics->n_errors - n_errors < MAX_ERRORS)
        kk_blame_report(blame, sheet);
    if (diagnostics->n_errors == n_errors)
        warn_of_missing_rows(&import);
    kk_diagnostics_sort(diagnostics, first);
    *counts = import.counts;
    return diagnostics->n_errors == n_errors ? g_steal_pointer(&owned) : NULL;
}

static KkMachine *
update(const KkMachine *machine, KkSource *source, KkImportCounts *counts,
       KkDiagnostics *diagnostics)
{
    if (!source)
        return NULL;
    KkMachine *copy = kk_machine_new(NULL);
    copy->document = kk_element_copy(copy, machine->document);
    copy->root = kk_element_find_child(copy->document, KK_TAG_MACHINE);
    return apply(copy, source, TRUE, counts, diagnostics);
}

KkMachine *
kk_sheet_update(const KkMachine *machine, const char *path, KkImportCounts *counts,
                KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = kk_input_read(path, KK_INPUT_PLAIN, diagnostics);
    return update(machine, source, counts, diagnostics);
}

KkMachine *
kk_sheet_update_from_bytes(const KkMachine *machine, const char *path, const char *bytes,
                           gsize length, KkImportCounts *counts, KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = kk_input_decode(path, bytes, length, KK_INPUT_PLAIN, diagnostics);
    return update(machine, source, counts, diagnostics);
}

/* A new machine declares nothing, so its cells are not checked. */
KkMachine *
kk_sheet_read(const char *path, const KkConvertOptions *options G_GNUC_UNUSED,
              KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) source = kk_input_read(path, KK_INPUT_PLAIN, diagnostics);
    if (!source)
        return NULL;
    g_autofree char *stem = g_filename_display_basename(path);
    stem[strcspn(stem, ".")] = '\0';
    KkImportCounts counts = {0};
    return apply(kk_machine_new(kk_is_name(stem) ? stem : "Imported"), source, FALSE, &counts,
                 diagnostics);
}

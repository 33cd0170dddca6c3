#include "convert/sheet-blame.h"

#include "base/hash.h"
#include "check/program.h"

typedef struct {
    KkPlace place;
    KkSheetSpot spot;
} Change;

typedef struct {
    KkSheetSpot name;
    guint first_change; /* a row's changes follow one another */
    guint n_changes;
} Row;

struct KkBlame {
    const KkMachine *machine;
    GHashTable *old_errors; /* a set of their keys */
    GHashTable *rows;       /* from a state or param to its Row */
    Row *current;
    GArray *changes;
};

static char *
dup_key(const KkDiagnostic *error)
{
    return g_strdup_printf("%p %d %s", (const void *)error->place.element, error->place.part,
                           error->message);
}

static KkDiagnostics *
check(const KkMachine *machine)
{
    KkDiagnostics *problems = kk_diagnostics_new();
    kk_program_free(kk_program_check(machine, problems));
    return problems;
}

KkBlame *
kk_blame_new(const KkMachine *machine)
{
    KkBlame *blame = g_new0(KkBlame, 1);
    blame->machine = machine;
    blame->old_errors = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    blame->rows = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    blame->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(KkDiagnostics) problems = check(machine);
    for (guint i = 0; i < problems->items->len; i++)
        g_hash_table_add(blame->old_errors, dup_key(problems->items->pdata[i]));
    return blame;
}

void
kk_blame_free(KkBlame *blame)
{
    g_hash_table_unref(blame->old_errors);
    g_hash_table_unref(blame->rows);
    g_array_unref(blame->changes);
    g_free(blame);
}

void
kk_blame_add_row(KkBlame *blame, const KkElement *row, KkSheetSpot spot)
{
    blame->current = g_new(Row, 1);
    *blame->current = (Row){.name = spot, .first_change = blame->changes->len};
    g_hash_table_insert(blame->rows, (gpointer)row, blame->current);
}

void
kk_blame_add_change(KkBlame *blame, KkPlace place, KkSheetSpot spot)
{
    g_array_append_vals(blame->changes, &(Change){place, spot}, 1);
    blame->current->n_changes++;
}

/* The child of the machine that @element lies in, or else the machine. */
static const KkElement *
find_top(const KkElement *element)
{
    while (element && element->parent && element->parent->tag != KK_TAG_MACHINE &&
           element->tag != KK_TAG_MACHINE)
        element = element->parent;
    return element;
}

/* The cell that holds @place, or else one about the same element, or else the row's name. */
static KkSheetSpot
find_spot(const KkBlame *blame, const Row *row, KkPlace place)
{
    KkSheetSpot spot = row->name;
    for (guint i = 0; i < row->n_changes; i++) {
        const Change *change = &g_array_index(blame->changes, Change, row->first_change + i);
        if (change->place.element != place.element)
            continue;
        spot = change->spot;
        if (change->place.part == place.part)
            break;
    }
    return spot;
}

/* For an error outside the sheet's rows: a param's new type is what breaks a state. */
static KkSheetSpot
find_suspect(const KkBlame *blame)
{
    for (guint i = 0; i < blame->changes->len; i++) {
        const Change *change = &g_array_index(blame->changes, Change, i);
        if (change->place.part == KK_ATTR_TYPE)
            return change->spot;
    }
    return g_array_index(blame->changes, Change, 0).spot;
}

void
kk_blame_report(KkBlame *blame, const KkSheet *sheet)
{
    if (blame->changes->len == 0)
        return;
    KkSheetSpot suspect = find_suspect(blame);
    g_autoptr(KkDiagnostics) problems = check(blame->machine);
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *error = problems->items->pdata[i];
        g_autofree char *key = dup_key(error);
        if (error->severity != KK_SEVERITY_ERROR || g_hash_table_contains(blame->old_errors, key))
            continue;
        const KkElement *top = find_top(error->place.element);
        const Row *row = g_hash_table_lookup(blame->rows, top);
        const char *name = top ? kk_element_get(top, KK_ATTR_NAME) : NULL;
        KkDiagnostic *report =
            row ? kk_sheet_report(sheet, find_spot(blame, row, error->place), "%s", error->message)
                : kk_sheet_report(sheet, suspect, _("this would break '%s': %s"), name ? name : "",
                                  error->message);
        kk_diagnostic_suggest(report, error->suggestion);
    }
}

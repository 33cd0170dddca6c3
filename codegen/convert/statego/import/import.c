#include "convert/statego/import/import.h"

#include "base/bounds.h"
#include "base/text.h"
#include "convert/statego/import/passes.h"
#include "template/filters.h"

#include <string.h>

static KkMachine *
new_machine(const KkPsgg *psgg, const char *path)
{
    const char *given = kk_psgg_ini_get(psgg->settings, "setupinfo", "statemachine").text;
    if (kk_is_name(given))
        return kk_machine_new(given);
    g_autofree char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *name = kk_is_name(stem) ? g_strdup(stem) : kk_dup_name_for_file(stem);
    return kk_machine_new(name ? name : "Machine");
}

static void
add_embeds(KkImport *import)
{
    for (guint i = 0; i < import->boxes->len; i++) {
        KkBox *box = import->boxes->pdata[i];
        KkBoxCell cell =
            box->role == KK_BOX_EMBED ? kk_box_take(import, box, "embed") : (KkBoxCell){0};
        if (cell.text)
            kk_import_check_code(
                import, box, cell,
                kk_import_add(import, import->machine->root, KK_TAG_EMBED, cell.text));
    }
}

/* Higher for a likelier start; 0 for no state. */
static int
rate_start(const KkImport *import, const KkBox *box)
{
    if (box->role != KK_BOX_STATE)
        return 0;
    gboolean has_name = g_str_equal(box->name, "S_START");
    gboolean has_type = box->type == KK_BOX_START && kk_box_get(import, box, "state-typ").is_own;
    return 1 + (has_name || box->type == KK_BOX_START) + has_name + 4 * has_type;
}

static const KkBox *
find_start(const KkImport *import)
{
    const KkBox *start = NULL;
    int best = 0;
    for (guint i = 0; i < import->boxes->len; i++) {
        int rating = rate_start(import, import->boxes->pdata[i]);
        if (rating > best) {
            start = import->boxes->pdata[i];
            best = rating;
        }
    }
    return start;
}

static void
set_start(const KkImport *import, const KkBox *start)
{
    KkElement *root = import->machine->root;
    kk_element_set(import->machine, root, KK_ATTR_START, start->name);
    if (rate_start(import, start) == 1)
        kk_import_warn(import, "guessed-start", start->state->name.offset,
                       kk_place_of(root, KK_ATTR_START),
                       _("no state is marked as the start, so it is the first by name, '%s'; "
                         "change that if it is wrong"),
                       start->name);
}

static gboolean
has_code(const KkElement *element)
{
    if (kk_tag_is_cell(element->tag) || element->tag == KK_TAG_BRANCH ||
        element->tag == KK_TAG_EMBED)
        return element->text != NULL;
    KK_FOR_CHILDREN (child, element) {
        if (has_code(child))
            return TRUE;
    }
    return FALSE;
}

static void
convert(KkImport *import, const KkBox *start, const char *lang)
{
    KkElement *root = import->machine->root;
    import->language = kk_import_language_choose(
        import->psgg, lang, kk_place_of(root, KK_ATTR_LANG), import->diagnostics);
    kk_element_set(import->machine, root, KK_ATTR_LANG, import->language.name);
    set_start(import, start);
    for (guint i = 0; i < import->boxes->len; i++) {
        kk_box_take(import, import->boxes->pdata[i], "state");
        kk_import_take_drawing(import, import->boxes->pdata[i]);
    }
    add_embeds(import);
    kk_import_states(import);
    kk_import_leftovers(import);
    kk_import_drawing(import);
    if (has_code(root))
        kk_import_warn(import, "outside-code", import->psgg->sheets[KK_PSGG_STATE_TEMPLATE].offset,
                       kk_place_of(root, KK_PART_TAG),
                       _("the templates and the hand-written code are not imported; declare what "
                         "the cells use of them in the embedded code, and draw an arrow for each "
                         "jump that a cell makes itself"));
}

static void
clear_import(KkImport *import)
{
    for (guint i = 0; i < import->boxes->len; i++)
        g_ptr_array_unref(((KkBox *)import->boxes->pdata[i])->placed);
    g_ptr_array_unref(import->boxes);
    g_hash_table_unref(import->box_by_name);
    g_hash_table_unref(import->field_names);
    kk_import_language_clear(&import->language);
    kk_arena_free(import->arena);
}

KkMachine *
kk_psgg_import(const char *path, const char *lang, KkDiagnostics *diagnostics)
{
    g_autoptr(KkPsgg) psgg = kk_psgg_read(path, diagnostics);
    if (!psgg)
        return NULL;
    KkImport import = {
        .psgg = psgg,
        .diagnostics = diagnostics,
        .arena = kk_arena_new(),
        .boxes = g_ptr_array_new(),
        .box_by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .field_names = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
    kk_import_find_boxes(&import);
    const KkBox *start = find_start(&import);
    if (!start) {
        kk_error_at(diagnostics, psgg->source, 0, 0,
                    _("the table has no state to import; a state's name starts with S_"));
    } else if (import.boxes->len > KK_MAX_STATES) {
        kk_error_at(diagnostics, psgg->source, 0, 0,
                    _("the table has more than the limit of %d states"), KK_MAX_STATES);
    } else {
        guint first = diagnostics->items->len;
        import.machine = new_machine(psgg, path);
        convert(&import, start, lang);
        kk_diagnostics_sort(diagnostics, first);
    }
    clear_import(&import);
    return import.machine;
}

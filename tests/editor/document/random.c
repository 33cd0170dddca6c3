/* Random edits of random machines. RANDOM_COUNT and RANDOM_SEED choose the seeds. */
#include "document/problem-order.h"
#include "fixture.h"
#include "model/load.h"
#include "model/save.h"
#include "random-edits.h"
#include "random/sample.h"

enum {
    DEFAULT_SEEDS = 40,
    EDITS_PER_SEED = 120
};

/* Like a view, this learns of changes only from what "changed" says. */
typedef struct {
    KkDocument *document;
    GHashTable *looks; /* how each item was last drawn */
    char *problems;
    const char *fault; /* the first */
} View;

static void
describe(GString *out, const KkElement *element)
{
    if (!element)
        return;
    g_string_append_printf(out, "<%d %s", element->tag, element->text ? element->text : "");
    for (KkAttr key = KK_ATTR_ARGS; key < KK_N_ATTRS; key++) {
        if (kk_element_get(element, key))
            g_string_append_printf(out, " %d=%s", key, kk_element_get(element, key));
    }
    KK_FOR_CHILDREN (child, element)
        describe(out, child);
}

static void
add_looks(GHashTable *looks, const KkElement *parent, const KkLayoutIndex *layout)
{
    KK_FOR_CHILDREN (item, parent) {
        if (item->tag == KK_TAG_LAYOUT)
            add_looks(looks, item, layout);
        if (item->tag != KK_TAG_STATE && item->tag != KK_TAG_GROUP && item->tag != KK_TAG_STICKY)
            continue;
        GString *look = g_string_new(NULL);
        describe(look, item);
        g_string_append_printf(look, "%p", (void *)kk_layout_index_get_group(layout, item));
        const char *name = kk_element_get(item, KK_ATTR_NAME);
        const KkElement *first = item;
        KK_FOR_TAGGED (other, parent, KK_TAG_STATE) {
            if (first == item && other != item &&
                g_strcmp0(name, kk_element_get(other, KK_ATTR_NAME)) == 0)
                first = other;
        }
        /* States of one name share a node, which is an error of its own. */
        if (item->tag == KK_TAG_STATE && first == item) {
            describe(look, kk_layout_index_find(layout, item, KK_TAG_NODE));
            describe(look, kk_layout_index_find(layout, item, KK_TAG_THUMBNAIL));
        }
        g_hash_table_insert(looks, item, g_string_free(look, FALSE));
    }
}

static GHashTable *
list_looks(KkDocument *document, const KkLayoutIndex *layout)
{
    GHashTable *looks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    add_looks(looks, root_of(document), layout);
    return looks;
}

/* Those in @except may differ. */
static gboolean
look_alike(GHashTable *a, GHashTable *b, GPtrArray *except)
{
    GHashTableIter iter;
    gpointer item = NULL;
    gpointer look = NULL;
    for (g_hash_table_iter_init(&iter, a); g_hash_table_iter_next(&iter, &item, &look);) {
        if (g_strcmp0(look, g_hash_table_lookup(b, item)) != 0 &&
            !(except && g_ptr_array_find(except, item, NULL)))
            return FALSE;
    }
    return g_hash_table_size(a) == g_hash_table_size(b);
}

static char *
dup_problems(const KkDiagnostics *problems)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u errors, %u warnings\n", problems->n_errors, problems->n_warnings);
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *problem = problems->items->pdata[i];
        g_string_append_printf(text, "%p %d %u+%u %s\n", (const void *)problem->place.element,
                               problem->place.part, problem->place.start, problem->place.length,
                               problem->message);
    }
    return g_string_free(text, FALSE);
}

static gboolean
contains_all(KkDocument *document, const GPtrArray *elements)
{
    for (guint i = 0; i < elements->len; i++) {
        if (!kk_document_contains(document, elements->pdata[i]))
            return FALSE;
    }
    return TRUE;
}

static void
expect(View *view, gboolean holds, const char *fault)
{
    if (!holds && !view->fault)
        view->fault = fault;
}

static void
on_changed(View *view, const KkChange *change)
{
    KkDocument *document = view->document;
    const KkMachine *machine = kk_document_get_machine(document);
    g_autoptr(KkDiagnostics) fresh = kk_diagnostics_new();
    g_autoptr(KkProgram) program = kk_program_check(machine, fresh);
    kk_problems_sort(fresh, program);
    g_autofree char *whole = dup_problems(fresh);
    g_autofree char *problems = dup_problems(kk_document_get_problems(document));
    expect(view, view->fault || CHECK_STR(problems, whole), "the problems are not a whole check's");
    expect(view, program->n_errors == kk_document_get_program(document)->n_errors,
           "the program miscounts its errors");
    expect(view, change->problems || g_str_equal(problems, view->problems),
           "the problems changed unannounced");
    g_free(view->problems);
    view->problems = g_steal_pointer(&problems);

    g_autoptr(KkLayoutIndex) layout = kk_layout_index_new(machine);
    g_autoptr(GHashTable) before = view->looks;
    g_autoptr(GHashTable) indexed = list_looks(document, kk_document_get_layout(document));
    view->looks = list_looks(document, layout);
    expect(view, look_alike(view->looks, indexed, NULL), "the layout's index is stale");
    expect(view, change->graph || look_alike(view->looks, before, change->items),
           "an item changed unannounced");
    expect(view, contains_all(document, change->items), "a deleted item was announced");
    expect(view,
           contains_all(document, kk_selection_get_items(kk_document_get_selection(document))),
           "a deleted item is selected");
}

static GString *
save(KkDocument *document)
{
    return kk_machine_to_xml(kk_document_get_machine(document));
}

static gboolean
opens_again(const GString *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine =
        kk_machine_load_bytes("saved.ksm", xml->str, xml->len, diagnostics);
    g_autoptr(GString) again = machine ? kk_machine_to_xml(machine) : NULL;
    return again && CHECK_STR(again->str, xml->str);
}

/* Sometimes an undo, and sometimes several edits as one command. */
static const char *
take_turn(KkDocument *document, GRand *dice)
{
    int choice = g_rand_int_range(dice, 0, 12);
    if (choice == 0) {
        kk_document_undo(document);
        return "undo";
    }
    if (choice > 1)
        return edit_at_random(document, dice);
    kk_document_begin(document, "Several");
    for (int i = 0; i < 3; i++)
        edit_at_random(document, dice);
    kk_document_end(document);
    return "several";
}

/* Adds to @effective the kinds of turn that changed something. */
static void
edit_one_machine(guint32 seed, GHashTable *effective)
{
    g_autoptr(RandomSample) sample = random_sample_new(seed);
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(KkDocument) document = open_text(sample->xml->str);
    View view = {.document = document,
                 .looks = list_looks(document, kk_document_get_layout(document)),
                 .problems = dup_problems(kk_document_get_problems(document))};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), &view);

    const char *turn = "opening";
    g_autoptr(GString) last = save(document);
    for (int i = 0; i < EDITS_PER_SEED && !view.fault; i++) {
        turn = take_turn(document, dice);
        g_autoptr(GString) before = last;
        last = save(document);
        expect(&view, opens_again(last), "the saved file does not open as it was");
        if (!g_string_equal(before, last))
            g_hash_table_add(effective, (gpointer)turn);
    }
    if (!view.fault)
        turn = "undoing and redoing all";
    guint n_undone = 0;
    for (; kk_document_get_undo_label(document); n_undone++)
        kk_document_undo(document);
    expect(&view, CHECK_STR(xml_of(document), sample->xml->str), "undo misses the first bytes");
    expect(&view, !kk_document_is_modified(document), "the first bytes count as modified");
    for (; n_undone > 0; n_undone--)
        kk_document_redo(document);
    expect(&view, CHECK_STR(xml_of(document), last->str), "redo misses the last bytes");

    if (view.fault)
        FAIL("seed %u, at '%s': %s", seed, turn, view.fault);
    g_hash_table_unref(view.looks);
    g_free(view.problems);
}

TEST(any_edits_can_be_undone_redone_saved_and_followed)
{
    guint32 first = read_setting("RANDOM_SEED", 1);
    guint32 count = read_setting("RANDOM_COUNT", DEFAULT_SEEDS);
    g_autoptr(GHashTable) effective = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint32 i = 0; i < count; i++)
        edit_one_machine(first + i, effective);
    /* A reload of the same machine changes no byte; "undo" and "several" do. */
    if (count >= DEFAULT_SEEDS)
        CHECK_INT(g_hash_table_size(effective), count_kinds_of_edit() - 1 + 2);
}

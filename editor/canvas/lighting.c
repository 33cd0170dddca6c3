#include "canvas/lighting.h"

#include "canvas/subjects.h"
#include "debug/debugger.h"
#include "debug/lookup.h"
#include "debug/survey.h"

static const char KEY[] = "kk-lighting";

typedef struct {
    GHashTable *marks;
    const KkElement *followed; /* the state that was last brought into view */
} Lighting;

static void
free_lighting(gpointer lighting)
{
    g_hash_table_unref(((Lighting *)lighting)->marks);
    g_free(lighting);
}

static void
add_mark(GHashTable *marks, const KkElement *element, KkMarks mark)
{
    if (element)
        g_hash_table_insert(
            marks, (gpointer)element,
            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(marks, element)) | mark));
}

/* A group is lit for what is folded into it. */
static void
mark_with_groups(GHashTable *marks, KkDocument *document, const KkElement *state, KkMarks mark)
{
    const KkLayoutIndex *layout = kk_document_get_layout(document);
    for (const KkElement *item = state; item; item = kk_layout_index_get_group(layout, item))
        add_mark(marks, item, mark);
}

static void
mark_status(GHashTable *marks, KkDocument *document, const KkStatus *status)
{
    for (guint i = 0; i < status->depth; i++)
        mark_with_groups(marks, document, kk_document_find_state(document, status->stack[i].state),
                         i + 1 == status->depth ? KK_MARK_CURRENT : KK_MARK_ACTIVE);
    add_mark(marks, kk_move_find_link(&status->last_move, kk_document_get_program(document)),
             KK_MARK_TAKEN);
}

static GHashTable *
collect_marks(KkDocument *document)
{
    GHashTable *marks = g_hash_table_new(NULL, NULL);
    KkDebugger *debugger = kk_debugger_for_document(document);
    if (kk_debugger_get_instance(debugger))
        mark_status(marks, document, kk_instance_get_status(kk_debugger_get_instance(debugger)));
    g_autoptr(GPtrArray) breakpoints = kk_debugger_list_breakpoints(debugger);
    for (guint i = 0; i < breakpoints->len; i++)
        mark_with_groups(marks, document, breakpoints->pdata[i], KK_MARK_BREAKPOINT);
    const KkCoverage *coverage = kk_survey_get_coverage(kk_survey_for_document(document));
    for (guint i = 0; coverage && i < coverage->missed->len; i++)
        add_mark(marks, coverage->missed->pdata[i], KK_MARK_MISSED);
    return marks;
}

static gboolean
are_equal(GHashTable *a, GHashTable *b)
{
    GHashTableIter iter;
    gpointer element = NULL;
    gpointer marks = NULL;
    g_hash_table_iter_init(&iter, a);
    while (g_hash_table_iter_next(&iter, &element, &marks)) {
        if (g_hash_table_lookup(b, element) != marks)
            return FALSE;
    }
    return g_hash_table_size(a) == g_hash_table_size(b);
}

/* Only while it is paused: a drawing that slid about could not be edited. */
static void
follow_current_state(Lighting *lighting, KkScene *scene)
{
    KkDocument *document = kk_scene_get_document(scene);
    KkInstance *instance = kk_debugger_get_instance(kk_debugger_for_document(document));
    const KkStatus *status = instance ? kk_instance_get_status(instance) : NULL;
    const KkElement *state =
        status && status->is_paused && status->depth > 0
            ? kk_document_find_state(document, status->stack[status->depth - 1].state)
            : NULL;
    const KkViewport *viewport = kk_scene_get_viewport(scene);
    KkRect rect;
    if (state && state != lighting->followed && viewport->width > 0 &&
        kk_diagram_get_item_rect(kk_scene_get_diagram(scene), state, &rect))
        kk_scene_set_viewport(scene, kk_viewport_reveal(*viewport, rect));
    lighting->followed = state;
}

static void
update(KkSurface *surface)
{
    Lighting *lighting = g_object_get_data(G_OBJECT(surface), KEY);
    KkScene *scene = kk_surface_get_scene(surface);
    g_autoptr(GHashTable) marks = collect_marks(kk_scene_get_document(scene));
    follow_current_state(lighting, scene);
    if (are_equal(marks, lighting->marks))
        return;
    g_hash_table_unref(lighting->marks);
    lighting->marks = g_steal_pointer(&marks);
    kk_surface_set_marks(surface, lighting->marks);
}

void
kk_surface_add_lighting(KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkDocument *document = kk_scene_get_document(scene);
    Lighting *lighting = g_new0(Lighting, 1);
    lighting->marks = g_hash_table_new(NULL, NULL);
    g_object_set_data_full(G_OBJECT(surface), KEY, lighting, free_lighting);
    const gpointer sources[] = {scene, kk_debugger_for_document(document),
                                kk_survey_for_document(document)};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
        g_signal_connect_object(sources[i], "changed", G_CALLBACK(update), surface,
                                G_CONNECT_SWAPPED);
}

static const char *
get_breakpoint(KkScene *scene)
{
    KkDebugger *debugger = kk_debugger_for_document(kk_scene_get_document(scene));
    return kk_debugger_has_breakpoint(debugger, kk_subject_get_tagged(scene, KK_TAG_STATE)) ? "true"
                                                                                            : "";
}

static void
set_breakpoint(KkScene *scene, const char *value)
{
    kk_debugger_set_breakpoint(kk_debugger_for_document(kk_scene_get_document(scene)),
                               kk_subject_get_tagged(scene, KK_TAG_STATE), *value != '\0');
}

const KkOption kk_option_breakpoint = {.get = get_breakpoint, .set = set_breakpoint};

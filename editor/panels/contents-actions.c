#include "panels/contents-actions.h"

#include "diagram/diagram.h"
#include "document/edits.h"

static const KkElement *
get_selected(KkDocument *document)
{
    return kk_selection_get_single(kk_document_get_selection(document));
}

static void
reveal_name(KkDocument *document, const KkElement *element)
{
    kk_selection_reveal(kk_document_get_selection(document), kk_place_of(element, KK_ATTR_NAME));
}

/* Beside what is selected, or else below the whole drawing. */
static KkPoint
find_free_place(KkDocument *document)
{
    const double gap = 4 * KK_GRID_STEP;
    g_autoptr(KkDiagram) diagram = kk_diagram_new(kk_document_get_machine(document));
    const KkElement *group = kk_selection_get_group(kk_document_get_selection(document));
    if (group)
        kk_diagram_rebuild(diagram, group);
    const KkElement *selected = get_selected(document);
    KkRect rect;
    if (selected && kk_diagram_get_item_rect(diagram, selected, &rect))
        return kk_diagram_find_free_place(diagram, (KkPoint){rect.x + rect.width + gap, rect.y});
    rect = kk_diagram_get_bounds(diagram);
    return kk_diagram_find_free_place(diagram, (KkPoint){rect.x, rect.y + rect.height + gap});
}

void
kk_contents_add(KkDocument *document, KkTag tag)
{
    kk_document_flush(document);
    if (tag == KK_TAG_STATE) {
        KkPoint place = find_free_place(document);
        reveal_name(document, kk_edit_add_state(document, place.x, place.y));
    } else {
        reveal_name(document,
                    kk_edit_add_child(document, kk_document_get_machine(document)->root, tag));
    }
}

static void
rename_selected(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                gpointer document)
{
    const KkElement *element = get_selected(document);
    reveal_name(document, element ? element : kk_document_get_machine(document)->root);
}

static void
make_start(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
           gpointer document)
{
    kk_document_begin(document, _("Set as Start"));
    kk_edit_set_attribute(document, kk_document_get_machine(document)->root, KK_ATTR_START,
                          kk_element_get(get_selected(document), KK_ATTR_NAME));
    kk_document_end(document);
}

static guint
index_among_kind(const KkElement *element)
{
    guint index = 0;
    for (const KkElement *other = element->previous; other; other = other->previous)
        index += other->tag == element->tag;
    return index;
}

static void
move_up(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, gpointer document)
{
    const KkElement *element = get_selected(document);
    kk_edit_reorder(document, element, index_among_kind(element) - 1);
}

static void
move_down(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, gpointer document)
{
    const KkElement *element = get_selected(document);
    kk_edit_reorder(document, element, index_among_kind(element) + 1);
}

static void
delete_selected(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                gpointer document)
{
    g_autoptr(GPtrArray) doomed = g_ptr_array_copy(
        (GPtrArray *)kk_selection_get_items(kk_document_get_selection(document)), NULL, NULL);
    kk_edit_delete(document, doomed);
}

GActionGroup *
kk_contents_actions_new(KkDocument *document)
{
    static const GActionEntry ENTRIES[] = {
        {.name = "rename", .activate = rename_selected},
        {.name = "make-start", .activate = make_start},
        {.name = "move-up", .activate = move_up},
        {.name = "move-down", .activate = move_down},
        {.name = "delete", .activate = delete_selected},
    };
    GSimpleActionGroup *actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), ENTRIES, G_N_ELEMENTS(ENTRIES),
                                    document);
    return G_ACTION_GROUP(actions);
}

static void
enable(GActionGroup *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(actions), name)), enabled);
}

void
kk_contents_actions_update(GActionGroup *actions, KkDocument *document)
{
    guint count = kk_selection_get_items(kk_document_get_selection(document))->len;
    const KkElement *element = get_selected(document);
    const KkState *start = kk_document_get_program(document)->start;
    gboolean is_state = element && element->tag == KK_TAG_STATE;
    gboolean is_listed = is_state || (element && kk_tag_is_declaration(element->tag));
    enable(actions, "rename", is_listed || count == 0);
    enable(actions, "make-start", is_state && (!start || start->element != element));
    enable(actions, "move-up", is_listed && index_among_kind(element) > 0);
    enable(actions, "move-down", is_listed && kk_element_find_next(element, element->tag));
    enable(actions, "delete", count > 0);
}

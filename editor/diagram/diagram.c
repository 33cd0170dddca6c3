/* Builds the items and links of one level, and follows changes to them. */
#include "base/text.h"
#include "diagram/route.h"

static const KkElement *
find_layout(const KkMachine *machine)
{
    /* From the end, which is where it is kept. */
    const KkElement *element = machine->root->last_child;
    while (element && element->tag != KK_TAG_LAYOUT)
        element = element->previous;
    return element;
}

static const KkElement *
find_state(const KkDiagram *diagram, const char *name)
{
    g_autofree char *normalized = NULL;
    return name ? g_hash_table_lookup(diagram->states, kk_name_normalize(name, &normalized)) : NULL;
}

/* Returns how many links the machine has. */
static guint
index_states(KkDiagram *diagram)
{
    guint n_links = 0;
    diagram->states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    KK_FOR_TAGGED (state, diagram->machine->root, KK_TAG_STATE) {
        const char *name = kk_element_get(state, KK_ATTR_NAME);
        g_autofree char *normalized = NULL;
        if (name && !find_state(diagram, name))
            g_hash_table_insert(diagram->states, g_strdup(kk_name_normalize(name, &normalized)),
                                state);
        n_links += kk_element_get(state, KK_ATTR_CALL) != NULL;
        KK_FOR_CHILDREN (child, state)
            n_links += kk_tag_is_arrow(child->tag);
    }
    return n_links;
}

static void
add_item(KkDiagram *diagram, GArray *items, const KkElement *element)
{
    if (kk_layout_index_get_group(diagram->layout, element) != diagram->group)
        return;
    KkItem item = {.element = element, .holder = element};
    if (element->tag == KK_TAG_STATE) {
        item.holder = kk_layout_index_find(diagram->layout, element, KK_TAG_NODE);
        item.thumbnail = kk_layout_index_find(diagram->layout, element, KK_TAG_THUMBNAIL);
        /* A second state of the same name must not hide under the first. */
        if (find_state(diagram, kk_element_get(element, KK_ATTR_NAME)) != element)
            item.holder = NULL;
    }
    g_array_append_val(items, item);
}

static void
collect_items(KkDiagram *diagram)
{
    GArray *items =
        g_array_sized_new(FALSE, FALSE, sizeof(KkItem), g_hash_table_size(diagram->states));
    KK_FOR_TAGGED (state, diagram->machine->root, KK_TAG_STATE)
        add_item(diagram, items, state);
    const KkElement *layout = kk_element_find_child(diagram->machine->root, KK_TAG_LAYOUT);
    for (const KkElement *child = layout ? layout->first_child : NULL; child; child = child->next)
        if (child->tag == KK_TAG_GROUP || child->tag == KK_TAG_STICKY)
            add_item(diagram, items, child);

    diagram->n_items = items->len;
    diagram->items = (KkItem *)g_array_free(items, FALSE);
    diagram->item_of = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < diagram->n_items; i++)
        g_hash_table_insert(diagram->item_of, (gpointer)diagram->items[i].element,
                            &diagram->items[i]);
}

/* The item that is @state or has it folded inside; NULL if it lies outside this level. */
static KkItem *
find_stand_in(const KkDiagram *diagram, const KkElement *state)
{
    for (; state; state = kk_layout_index_get_group(diagram->layout, state)) {
        KkItem *item = kk_diagram_find_item(diagram, state);
        if (item)
            return item;
    }
    return NULL;
}

static void
add_link(KkDiagram *diagram, const KkElement *source, KkItem *from, const KkElement *element)
{
    const KkElement *target = find_state(diagram, kk_link_get_target_name(element));
    KkItem *to = find_stand_in(diagram, target);
    gboolean is_folded = from && from->element != source && (from == to || !target);
    if (is_folded || (!from && !to))
        return;

    KkLink *link = &diagram->links[diagram->n_links++];
    *link =
        (KkLink){.element = element, .source = source, .target = target, .from = from, .to = to};
    g_hash_table_insert(diagram->link_of, (gpointer)element, link);
    if (from) {
        *(from->last_out ? &from->last_out->next_out : &from->first_out) = link;
        from->last_out = link;
    }
    if (to) {
        link->next_in = to->first_in;
        to->first_in = link;
    }
}

static void
collect_links(KkDiagram *diagram, guint most)
{
    diagram->links = g_new(KkLink, most);
    diagram->link_of = g_hash_table_new(NULL, NULL);
    KK_FOR_TAGGED (state, diagram->machine->root, KK_TAG_STATE) {
        KkItem *from = find_stand_in(diagram, state);
        if (from)
            from->n_inside++;
        /* In the order in which they are tried. */
        KK_FOR_TAGGED (arrow, state, KK_TAG_INTERRUPT)
            add_link(diagram, state, from, arrow);
        if (kk_element_get(state, KK_ATTR_CALL))
            add_link(diagram, state, from, state);
        KK_FOR_TAGGED (arrow, state, KK_TAG_BRANCH)
            add_link(diagram, state, from, arrow);
    }
}

static void
build_level(KkDiagram *diagram, const KkElement *group)
{
    diagram->group = group;
    diagram->epoch++;
    diagram->layout = kk_layout_index_new(diagram->machine);
    guint most_links = index_states(diagram);
    collect_items(diagram);
    collect_links(diagram, most_links);

    const char *start_name = kk_element_get(diagram->machine->root, KK_ATTR_START);
    KkItem *start = find_stand_in(diagram, find_state(diagram, start_name));
    if (start)
        start->is_start = TRUE;
    for (guint i = 0; i < diagram->n_items; i++)
        kk_item_read(diagram, &diagram->items[i]);

    diagram->item_space = kk_space_new(diagram->n_items);
    diagram->link_space = kk_space_new(diagram->n_links);
    kk_diagram_place_items(diagram);
    for (guint i = 0; i < diagram->n_links; i++)
        kk_link_reset(diagram, &diagram->links[i]);
}

static void
clear_level(KkDiagram *diagram)
{
    for (guint i = 0; i < diagram->n_items; i++) {
        kk_item_undress(&diagram->items[i]);
        g_free(diagram->items[i].rows);
    }
    for (guint i = 0; i < diagram->n_links; i++) {
        g_clear_pointer(&diagram->links[i].corners, g_array_unref);
        g_clear_pointer(&diagram->links[i].spread, g_array_unref);
    }
    diagram->n_items = diagram->n_links = diagram->n_routed = diagram->n_dressed = 0;
    g_free(diagram->items);
    g_free(diagram->links);
    g_hash_table_unref(diagram->item_of);
    g_hash_table_unref(diagram->link_of);
    g_hash_table_unref(diagram->states);
    kk_space_free(diagram->item_space);
    kk_space_free(diagram->link_space);
    kk_layout_index_free(diagram->layout);
}

KkDiagram *
kk_diagram_new(const KkMachine *machine)
{
    KkDiagram *diagram = g_new0(KkDiagram, 1);
    diagram->machine = machine;
    diagram->remembered = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    diagram->problems = g_hash_table_new(NULL, NULL);
    diagram->lanes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    diagram->captions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    diagram->nearby = g_ptr_array_new();
    diagram->new_rows = g_array_new(FALSE, FALSE, sizeof(KkRow));
    build_level(diagram, NULL);
    return diagram;
}

void
kk_diagram_free(KkDiagram *diagram)
{
    if (!diagram)
        return;
    clear_level(diagram);
    g_hash_table_unref(diagram->remembered);
    g_hash_table_unref(diagram->problems);
    g_hash_table_unref(diagram->lanes);
    g_hash_table_unref(diagram->captions);
    g_ptr_array_unref(diagram->nearby);
    g_array_unref(diagram->new_rows);
    g_clear_object(&diagram->pango);
    g_free(diagram);
}

void
kk_diagram_rebuild(KkDiagram *diagram, const KkElement *group)
{
    clear_level(diagram);
    build_level(diagram, group);
}

/* Gives @item's box its present size, at @position. */
static void
put_item(KkDiagram *diagram, KkItem *item, KkPoint position)
{
    KkRect old = item->spot.rect;
    KkRect rect = {position.x, position.y, item->width, item->height};
    diagram->epoch++;
    if (old.x == rect.x && old.y == rect.y && old.width == rect.width && old.height == rect.height)
        return;
    kk_space_put(diagram->item_space, &item->spot, rect);
    kk_diagram_forget_routes_near(diagram, old);
    kk_diagram_forget_routes_near(diagram, rect);
    for (KkLink *link = item->first_out; link; link = link->next_out)
        kk_link_reset(diagram, link);
    for (KkLink *link = item->first_in; link; link = link->next_in)
        kk_link_reset(diagram, link);
}

/* Finds the <node>s and <thumbnail>s that were added since the level was built. New ones come last,
 * so the search ends at the first node that is known, unless @item has lost one of its own. */
static void
adopt_holders(KkDiagram *diagram, KkItem *item)
{
    const KkElement *layout = item->holder ? item->holder->parent : NULL;
    if (!layout || !layout->parent)
        layout = find_layout(diagram->machine);
    gboolean has_lost = (item->holder && item->holder->parent != layout) ||
                        (item->thumbnail && item->thumbnail->parent != layout);

    for (const KkElement *held = layout ? layout->last_child : NULL; held; held = held->previous) {
        const KkElement *state = find_state(diagram, kk_element_get(held, KK_ATTR_STATE));
        KkItem *owner = kk_diagram_find_item(diagram, state);
        if (!owner)
            continue;
        if (owner->holder == held && !has_lost)
            break;
        const KkElement **known = held->tag == KK_TAG_NODE ? &owner->holder : &owner->thumbnail;
        if (!*known || (*known)->parent != layout)
            *known = held;
    }
}

void
kk_diagram_refresh_item(KkDiagram *diagram, const KkElement *item)
{
    KkItem *found = kk_diagram_find_item(diagram, item);
    if (!found)
        return;
    if (item->tag == KK_TAG_STATE)
        adopt_holders(diagram, found);
    kk_item_read(diagram, found);
    KkPoint position = {found->spot.rect.x, found->spot.rect.y};
    kk_item_find_position(diagram, found, &position);
    put_item(diagram, found, position);
}

void
kk_diagram_move_item(KkDiagram *diagram, const KkElement *item, KkPoint position)
{
    KkItem *found = kk_diagram_find_item(diagram, item);
    if (found)
        put_item(diagram, found, position);
}

void
kk_diagram_resize_item(KkDiagram *diagram, const KkElement *sticky, double width, double height)
{
    KkItem *item = kk_diagram_find_item(diagram, sticky);
    if (!item || item->shape != KK_SHAPE_STICKY)
        return;
    kk_item_undress(item);
    kk_item_set_sticky_size(item, width, height);
    put_item(diagram, item, (KkPoint){item->spot.rect.x, item->spot.rect.y});
}

KkProblem
kk_diagram_get_problem(const KkDiagram *diagram, const KkElement *element)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(diagram->problems, element));
}

static void
mark(KkDiagram *diagram, const KkElement *element, KkProblem problem)
{
    if (problem > kk_diagram_get_problem(diagram, element))
        g_hash_table_insert(diagram->problems, (gpointer)element, GUINT_TO_POINTER(problem));
}

void
kk_diagram_set_problems(KkDiagram *diagram, const KkDiagnostics *problems)
{
    g_hash_table_remove_all(diagram->problems);
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *diagnostic = problems->items->pdata[i];
        const KkElement *element = diagnostic->place.element;
        if (!element)
            continue;
        KkProblem problem =
            diagnostic->severity == KK_SEVERITY_ERROR ? KK_PROBLEM_ERROR : KK_PROBLEM_WARNING;
        mark(diagram, element, problem);

        const KkElement *item = kk_element_find_enclosing(element, KK_TAG_STATE);
        if (!item)
            item = find_state(diagram, kk_element_get(element, KK_ATTR_STATE));
        for (; item; item = kk_layout_index_get_group(diagram->layout, item))
            mark(diagram, item, problem);
    }
}

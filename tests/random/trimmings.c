/* What does not change behaviour: notes, labels, help, fields, the namespace and the layout. */
#include "maker.h"

#include "base/text.h"

static KkElement *
add_text_element(Maker *maker, KkElement *parent, KkTag tag)
{
    KkElement *element = kk_element_append_new(maker->machine, parent, tag);
    g_autofree char *text = maker_dup_text(maker);
    kk_element_set_text(maker->machine, element, text);
    return element;
}

static void
add_fields(Maker *maker, KkElement *holder)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    while (maker_wants(maker, USE_FIELDS, 35)) {
        const char *name = maker_new_name(maker, names, FALSE);
        if (kk_word_index(name, KK_BUILT_IN_VALUES) < 0)
            kk_element_set(maker->machine, add_text_element(maker, holder, KK_TAG_FIELD),
                           KK_ATTR_NAME, name);
    }
}

static void
annotate(Maker *maker, KkElement *element)
{
    KK_FOR_CHILDREN (child, element)
        annotate(maker, child);

    KkTag tag = element->tag;
    g_autofree char *text = maker_wants(maker, USE_NOTES, 50) ? maker_dup_text(maker) : NULL;
    if (kk_tag_is_declaration(tag))
        kk_element_set_text(maker->machine, element, text);
    else if (tag == KK_TAG_STATE || kk_tag_is_arrow(tag))
        kk_element_set(maker->machine, element, KK_ATTR_LABEL, text);
    if (tag != KK_TAG_STATE && tag != KK_TAG_MACHINE)
        return;
    if (maker_wants(maker, USE_NOTES, 60))
        add_text_element(maker, element, KK_TAG_NOTE);
    add_fields(maker, element);
}

static void
set_number(Maker *maker, KkElement *element, KkAttr key, int low, int high)
{
    g_autofree char *text = g_strdup_printf("%d", draw_between(maker->rand, low, high));
    kk_element_set(maker->machine, element, key, text);
}

static void
place(Maker *maker, KkElement *element, const GPtrArray *groups)
{
    set_number(maker, element, KK_ATTR_X, -400, 1600);
    set_number(maker, element, KK_ATTR_Y, -400, 1200);
    g_autofree char *color = g_strdup_printf("#%06x", draw_index(maker->rand, 1 << 24));
    if (draw_chance(maker->rand, 30))
        kk_element_set(maker->machine, element, KK_ATTR_COLOR, color);
    if (draw_chance(maker->rand, 40))
        kk_element_set(maker->machine, element, KK_ATTR_GROUP, draw_item(maker->rand, groups));
}

static KkElement *
add_for_state(Maker *maker, KkElement *layout, KkTag tag, const KkElement *state)
{
    KkElement *element = kk_element_append_new(maker->machine, layout, tag);
    kk_element_set(maker->machine, element, KK_ATTR_STATE, kk_element_get(state, KK_ATTR_NAME));
    return element;
}

static void
add_layout(Maker *maker)
{
    /* A PNG of one pixel. */
    static const char *const picture = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12M"
                                       "wbXkCAAKPAZ5PL4jFAAAAAElFTkSuQmCC";
    KkMachine *machine = maker->machine;
    KkElement *layout = kk_element_append_new(machine, machine->root, KK_TAG_LAYOUT);
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    while (draw_chance(maker->rand, 45)) {
        KkElement *group = add_text_element(maker, layout, KK_TAG_GROUP);
        place(maker, group, groups);
        kk_element_set(machine, group, KK_ATTR_NAME, maker_new_name(maker, groups, FALSE));
    }
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        if (draw_chance(maker->rand, 85))
            place(maker, add_for_state(maker, layout, KK_TAG_NODE, state), groups);
        if (draw_chance(maker->rand, 5))
            kk_element_set_text(machine, add_for_state(maker, layout, KK_TAG_THUMBNAIL, state),
                                picture);
    }
    while (draw_chance(maker->rand, 40)) {
        KkElement *sticky = add_text_element(maker, layout, KK_TAG_STICKY);
        place(maker, sticky, groups);
        set_number(maker, sticky, KK_ATTR_WIDTH, 80, 300);
        set_number(maker, sticky, KK_ATTR_HEIGHT, 40, 200);
    }
}

static void
add_namespace(Maker *maker)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    do
        maker_new_name(maker, parts, FALSE);
    while (parts->len < 3 && draw_chance(maker->rand, 35));
    g_ptr_array_add(parts, NULL);
    g_autofree char *dotted = g_strjoinv(".", (char **)parts->pdata);
    kk_element_set(maker->machine, maker->machine->root, KK_ATTR_NAMESPACE, dotted);
}

void
maker_add_trimmings(Maker *maker)
{
    annotate(maker, maker->machine->root);
    if (maker_wants(maker, USE_NAMESPACE, 60))
        add_namespace(maker);
    if (maker_uses(maker, USE_LAYOUT))
        add_layout(maker);
}

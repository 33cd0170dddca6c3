#include "document/document-private.h"
#include "document/edits.h"

#include <math.h>

/* Finds or makes the elements that hold items' positions. It must not be used after the command has
 * ended. */
typedef struct {
    KkDocument *document;
    const KkLayoutIndex *index;
    KkLayoutIndex *own_index; /* if the document's is stale */
    const KkElement *layout;
} Holders;

static Holders
find_holders(KkDocument *document)
{
    Holders holders = {.document = document, .index = kk_document_peek_layout(document)};
    if (!holders.index)
        holders.index = holders.own_index = kk_layout_index_new(kk_document_get_machine(document));
    return holders;
}

static void
clear_holders(Holders *holders)
{
    g_clear_pointer(&holders->own_index, kk_layout_index_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Holders, clear_holders)

/* Each state is asked for once, since a new element is not in the index. */
static const KkElement *
get_holder(Holders *holders, const KkElement *item, KkTag tag, gboolean make)
{
    if (!kk_document_contains(holders->document, item))
        return NULL;
    if (item->tag != KK_TAG_STATE)
        return item->tag == KK_TAG_GROUP || item->tag == KK_TAG_STICKY ? item : NULL;
    const KkElement *holder = kk_layout_index_find(holders->index, item, tag);
    const char *name = kk_element_get(item, KK_ATTR_NAME);
    if (holder || !make || !name)
        return holder;
    if (!holders->layout)
        holders->layout = kk_document_need_layout(holders->document);
    holder = kk_document_add(holders->document, holders->layout, tag);
    kk_document_set(holders->document, holder, KK_ATTR_STATE, name);
    return holder;
}

static void
set_position(KkDocument *document, const KkElement *holder, double x, double y)
{
    kk_document_set_number(document, holder, KK_ATTR_X, x);
    kk_document_set_number(document, holder, KK_ATTR_Y, y);
}

static void
set_on_items(KkDocument *document, const GPtrArray *items, KkAttr key, const char *value)
{
    g_auto(Holders) holders = find_holders(document);
    for (guint i = 0; i < items->len; i++) {
        const KkElement *holder = get_holder(&holders, items->pdata[i], KK_TAG_NODE, value != NULL);
        if (holder)
            kk_document_set(document, holder, (int)key, value);
    }
}

void
kk_document_drop_stale_layout(KkDocument *self, const KkNames *names)
{
    const KkElement *layout =
        kk_element_find_child(kk_document_get_machine(self)->root, KK_TAG_LAYOUT);
    for (const KkElement *element = layout ? layout->first_child : NULL, *next = NULL; element;
         element = next) {
        const char *name = kk_element_get(element, KK_ATTR_STATE);
        next = element->next;
        if (name && kk_names_has(names, name))
            kk_document_remove(self, element);
    }
}

GPtrArray *
kk_machine_list_items(const KkMachine *machine)
{
    GPtrArray *items = g_ptr_array_new();
    const KkElement *layout = kk_element_find_child(machine->root, KK_TAG_LAYOUT);
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE)
        g_ptr_array_add(items, state);
    for (KkElement *element = layout ? layout->first_child : NULL; element;
         element = element->next) {
        if (element->tag == KK_TAG_GROUP || element->tag == KK_TAG_STICKY)
            g_ptr_array_add(items, element);
    }
    return items;
}

GPtrArray *
kk_document_list_with_contents(KkDocument *self, const GPtrArray *elements)
{
    GPtrArray *all = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < elements->len; i++) {
        if (g_hash_table_add(listed, elements->pdata[i]))
            g_ptr_array_add(all, elements->pdata[i]);
    }
    g_auto(Holders) holders = find_holders(self);
    g_autoptr(GPtrArray) items = kk_machine_list_items(kk_document_get_machine(self));
    for (guint i = 0; i < items->len; i++) {
        const KkElement *outer = items->pdata[i];
        while (outer && !g_hash_table_contains(listed, outer))
            outer = kk_layout_index_get_group(holders.index, outer);
        if (outer && outer != items->pdata[i])
            g_ptr_array_add(all, items->pdata[i]);
    }
    return all;
}

void
kk_edit_move(KkDocument *document, const KkPlacement *placements, guint count, gboolean merges)
{
    g_auto(Holders) holders = find_holders(document);
    kk_document_begin_burst(document, _("Move"), merges && count > 0 ? placements[0].item : NULL,
                            KK_ATTR_X);
    for (guint i = 0; i < count; i++) {
        const KkElement *holder = get_holder(&holders, placements[i].item, KK_TAG_NODE, TRUE);
        if (holder)
            set_position(document, holder, placements[i].x, placements[i].y);
    }
    kk_document_end(document);
}

void
kk_edit_resize_sticky(KkDocument *document, const KkElement *sticky, double width, double height)
{
    kk_document_begin(document, _("Resize"));
    kk_document_set_number(document, sticky, KK_ATTR_WIDTH, width);
    kk_document_set_number(document, sticky, KK_ATTR_HEIGHT, height);
    kk_document_end(document);
}

void
kk_edit_set_color(KkDocument *document, const GPtrArray *items, const char *color)
{
    kk_document_begin(document, _("Change Colour"));
    set_on_items(document, items, KK_ATTR_COLOR, color);
    kk_document_end(document);
}

void
kk_edit_set_thumbnail(KkDocument *document, const KkElement *state, GBytes *png)
{
    g_auto(Holders) holders = find_holders(document);
    g_autofree char *text =
        png ? g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png)) : NULL;
    kk_document_begin(document, _("Change Picture"));
    const KkElement *holder = get_holder(&holders, state, KK_TAG_THUMBNAIL, png != NULL);
    if (holder && png)
        kk_document_set(document, holder, KK_PART_TEXT, text);
    else if (holder)
        kk_document_remove(document, holder);
    kk_document_end(document);
}

static const char *
name_of(const KkElement *group)
{
    return group ? kk_element_get(group, KK_ATTR_NAME) : NULL;
}

static const KkElement *
add_to_open_group(KkDocument *document, KkTag tag, double x, double y)
{
    const KkElement *element = kk_document_add(document, kk_document_need_layout(document), tag);
    set_position(document, element, x, y);
    kk_document_set(document, element, KK_ATTR_GROUP,
                    name_of(kk_selection_get_group(kk_document_get_selection(document))));
    return element;
}

const KkElement *
kk_edit_add_sticky(KkDocument *document, double x, double y)
{
    kk_document_begin(document, _("Add Sticky Note"));
    const KkElement *sticky = add_to_open_group(document, KK_TAG_STICKY, x, y);
    kk_document_end(document);
    return sticky;
}

void
kk_edit_move_to_group(KkDocument *document, const GPtrArray *items, const KkElement *group)
{
    g_auto(Holders) holders = find_holders(document);
    g_autoptr(GPtrArray) movable = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        const KkElement *item = items->pdata[i];
        if (!group || (item != group && !kk_layout_index_is_within(holders.index, group, item)))
            g_ptr_array_add(movable, (gpointer)item);
    }
    kk_document_begin(document, _("Move to Group"));
    set_on_items(document, movable, KK_ATTR_GROUP, name_of(group));
    kk_document_end(document);
}

const KkElement *
kk_edit_group(KkDocument *document, const KkPlacement *placements, guint count)
{
    g_return_val_if_fail(count > 0, NULL);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    double left = INFINITY;
    double top = INFINITY;
    for (guint i = 0; i < count; i++) {
        g_ptr_array_add(items, (gpointer)placements[i].item);
        left = MIN(left, placements[i].x);
        top = MIN(top, placements[i].y);
    }
    kk_document_begin(document, _("Group"));
    kk_edit_move(document, placements, count, FALSE);
    g_autoptr(KkNames) names = kk_names_new(kk_document_need_layout(document), KK_TAG_GROUP);
    const KkElement *group = add_to_open_group(document, KK_TAG_GROUP, left, top);
    kk_document_set(document, group, KK_ATTR_NAME, kk_names_take(names, _("Group")));
    kk_edit_move_to_group(document, items, group);
    kk_document_end(document);
    return group;
}

/* Shifts the items that have positions, so that their top left is the group's. */
static void
unfold_at_box(Holders *holders, const GPtrArray *members, const KkElement *group)
{
    static const KkAttr axes[] = {KK_ATTR_X, KK_ATTR_Y};
    for (gsize axis = 0; axis < G_N_ELEMENTS(axes); axis++) {
        double origin = 0;
        double least = INFINITY;
        double value = 0;
        if (!kk_layout_get_number(group, axes[axis], &origin))
            continue;
        for (guint i = 0; i < members->len; i++) {
            if (kk_layout_get_number(get_holder(holders, members->pdata[i], KK_TAG_NODE, FALSE),
                                     axes[axis], &value))
                least = MIN(least, value);
        }
        for (guint i = 0; i < members->len; i++) {
            const KkElement *holder = get_holder(holders, members->pdata[i], KK_TAG_NODE, FALSE);
            if (kk_layout_get_number(holder, axes[axis], &value))
                kk_document_set_number(holders->document, holder, axes[axis],
                                       value - least + origin);
        }
    }
}

GPtrArray *
kk_edit_ungroup(KkDocument *document, const KkElement *group)
{
    g_auto(Holders) holders = find_holders(document);
    g_autoptr(GPtrArray) items = kk_machine_list_items(kk_document_get_machine(document));
    GPtrArray *members = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        if (kk_layout_index_get_group(holders.index, items->pdata[i]) == group)
            g_ptr_array_add(members, items->pdata[i]);
    }
    kk_document_begin(document, _("Ungroup"));
    unfold_at_box(&holders, members, group);
    set_on_items(document, members, KK_ATTR_GROUP,
                 name_of(kk_layout_index_get_group(holders.index, group)));
    kk_document_remove(document, group);
    kk_document_end(document);
    return members;
}

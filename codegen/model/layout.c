#include "model/layout.h"

#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"

/* Far beyond any drawing, and well within what cairo and an int can hold. */
#define MAX_COORDINATE 1e7

struct KkLayoutIndex {
    GHashTable *nodes; /* these two by the state's name in NFC */
    GHashTable *thumbnails;
    GHashTable *groups;  /* by name */
    GHashTable *parents; /* from group to group, with cycles cut */
};

static void
add_first(GHashTable *table, const char *name, KkElement *element)
{
    char *key = name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
    if (key && !g_hash_table_contains(table, key))
        g_hash_table_insert(table, key, element);
    else
        g_free(key);
}

static KkElement *
find(GHashTable *table, const char *name)
{
    g_autofree char *normalized = NULL;
    return name ? g_hash_table_lookup(table, kk_name_normalize(name, &normalized)) : NULL;
}

static void
link_group(KkLayoutIndex *index, KkElement *group)
{
    KkElement *parent = find(index->groups, kk_element_get(group, KK_ATTR_GROUP));
    const KkElement *outer = parent;
    while (outer && outer != group)
        outer = g_hash_table_lookup(index->parents, outer);
    if (parent && !outer)
        g_hash_table_insert(index->parents, group, parent);
}

KkLayoutIndex *
kk_layout_index_new(const KkMachine *machine)
{
    KkLayoutIndex *index = g_new0(KkLayoutIndex, 1);
    index->nodes = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    index->thumbnails = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    index->groups = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    index->parents = g_hash_table_new(NULL, NULL);

    const KkElement *layout = kk_element_find_child(machine->root, KK_TAG_LAYOUT);
    if (!layout)
        return index;
    KK_FOR_CHILDREN (element, layout) {
        if (element->tag == KK_TAG_GROUP)
            add_first(index->groups, kk_element_get(element, KK_ATTR_NAME), element);
        else
            add_first(element->tag == KK_TAG_NODE ? index->nodes : index->thumbnails,
                      kk_element_get(element, KK_ATTR_STATE), element);
    }
    KK_FOR_TAGGED (group, layout, KK_TAG_GROUP)
        link_group(index, group);
    return index;
}

void
kk_layout_index_free(KkLayoutIndex *index)
{
    g_hash_table_unref(index->nodes);
    g_hash_table_unref(index->thumbnails);
    g_hash_table_unref(index->groups);
    g_hash_table_unref(index->parents);
    g_free(index);
}

KkElement *
kk_layout_index_find(const KkLayoutIndex *index, const KkElement *state, KkTag tag)
{
    return find(tag == KK_TAG_NODE ? index->nodes : index->thumbnails,
                kk_element_get(state, KK_ATTR_NAME));
}

KkElement *
kk_layout_index_get_group(const KkLayoutIndex *index, const KkElement *item)
{
    if (item->tag == KK_TAG_GROUP)
        return g_hash_table_lookup(index->parents, item);
    const KkElement *holder =
        item->tag == KK_TAG_STATE ? kk_layout_index_find(index, item, KK_TAG_NODE) : item;
    return holder ? find(index->groups, kk_element_get(holder, KK_ATTR_GROUP)) : NULL;
}

gboolean
kk_layout_index_is_within(const KkLayoutIndex *index, const KkElement *item, const KkElement *group)
{
    do
        item = kk_layout_index_get_group(index, item);
    while (item && item != group);
    return item == group;
}

gboolean
kk_layout_get_number(const KkElement *element, KkAttr key, double *value)
{
    const char *text = element ? kk_element_get(element, key) : NULL;
    double number = 0;
    if (!text || !kk_parse_float(text, &number))
        return FALSE;
    *value = CLAMP(number, -MAX_COORDINATE, MAX_COORDINATE);
    return TRUE;
}

#include "canvas/subjects.h"

#include "base/text.h"

const KkElement *
kk_subject_get_tagged(KkScene *scene, KkTag tag)
{
    const KkElement *element = kk_selection_get_single(kk_scene_get_selection(scene));
    return element && element->tag == tag && !kk_subject_get_call(scene) ? element : NULL;
}

const KkElement *
kk_subject_get_arrow(KkScene *scene)
{
    const KkElement *element = kk_selection_get_single(kk_scene_get_selection(scene));
    return element && kk_tag_is_arrow(element->tag) ? element : NULL;
}

const KkElement *
kk_subject_get_call(KkScene *scene)
{
    return kk_selection_get_call(kk_scene_get_selection(scene));
}

const KkElement *
kk_subject_get_state(KkScene *scene)
{
    const KkElement *arrow = kk_subject_get_arrow(scene);
    if (kk_subject_get_call(scene))
        return kk_subject_get_call(scene);
    return arrow ? arrow->parent : kk_subject_get_tagged(scene, KK_TAG_STATE);
}

guint
kk_subject_count_items(KkScene *scene)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(scene));
    KkRect rect;
    /* A selection is all items or has none. */
    return items->len > 0 && !kk_subject_get_call(scene) &&
                   kk_diagram_get_item_rect(kk_scene_get_diagram(scene), items->pdata[0], &rect)
               ? items->len
               : 0;
}

const KkElement *
kk_subject_find_last_group(KkScene *scene)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(scene));
    for (guint i = items->len; i-- > 0;) {
        const KkElement *item = items->pdata[i];
        if (item->tag == KK_TAG_GROUP)
            return item;
    }
    return NULL;
}

GArray *
kk_subject_list_placements(KkScene *scene)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(scene));
    GArray *placements = g_array_new(FALSE, FALSE, sizeof(KkPlacement));
    for (guint i = 0; i < items->len; i++) {
        KkRect rect;
        if (kk_diagram_get_item_rect(kk_scene_get_diagram(scene), items->pdata[i], &rect))
            g_array_append_vals(placements, &(KkPlacement){items->pdata[i], rect.x, rect.y}, 1);
    }
    return placements;
}

void
kk_subject_reveal(KkScene *scene, const KkElement *element, int part)
{
    kk_selection_reveal(kk_scene_get_selection(scene), kk_place_of(element, part));
}

void
kk_subject_edit(KkScene *scene, const KkElement *element)
{
    if (element->tag == KK_TAG_GROUP)
        kk_selection_open_group(kk_scene_get_selection(scene), element);
    else
        kk_subject_reveal(scene, element,
                          element->tag == KK_TAG_STATE ? (int)KK_ATTR_NAME : (int)KK_PART_TEXT);
}

const KkElement *
kk_arrow_get_state(const KkElement *link)
{
    return kk_tag_is_arrow(link->tag) ? link->parent : link;
}

const char *
kk_arrow_get_target_name(const KkElement *link)
{
    const char *name = kk_element_get(link, KK_ATTR_TO);
    return name ? name : kk_element_get(link, KK_ATTR_CALL);
}

gboolean
kk_state_can_branch(const KkElement *state)
{
    const char *kind = kk_element_get(state, KK_ATTR_KIND);
    return g_strcmp0(kind, "end") != 0 && g_strcmp0(kind, "return") != 0;
}

const char *
kk_item_get_title(const KkElement *item)
{
    const char *label = kk_element_get(item, KK_ATTR_LABEL);
    const char *name = kk_element_get(item, KK_ATTR_NAME);
    if (label && !kk_is_blank(label))
        return label;
    return name ? name : "";
}

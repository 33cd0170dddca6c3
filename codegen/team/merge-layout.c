/* What a merge does for the drawing, which never clashes. */
#include "base/hash.h"
#include "model/layout.h"
#include "team/merger.h"

#include <math.h>

/* Two nodes that are nearer than this look like one. */
#define SPOT_SIZE 30.0

static const KkTrio *
find_deleted_state(const KkMerger *merger, const KkElement *item)
{
    return kk_name_table_find(merger->deleted.in[KK_SPACE_STATES],
                              kk_element_get(item, KK_ATTR_STATE));
}

gboolean
kk_layout_item_is_stale(const KkMerger *merger, const KkElement *item)
{
    const KkTrio *state = find_deleted_state(merger, item);
    return state && !state->merged;
}

/* Moving a thing does not save it, but writing in it does. */
gboolean
kk_layout_item_survives(const KkMerger *merger, const KkTrio *item)
{
    const KkElement *kept = kk_trio_get_any(item);
    if (find_deleted_state(merger, kept))
        return TRUE;
    return kept->tag == KK_TAG_NODE ? !kk_elements_agree(item->in[KK_BASE], kept, FALSE)
                                    : !kk_parts_agree(item->in[KK_BASE], kept, KK_PART_TEXT, FALSE);
}

/* Whether @side alone put the node where it is. If so, gives that place. */
static gboolean
was_placed_by(const KkTrio *node, KkSide side, double *x, double *y)
{
    const KkElement *other = node->in[side == KK_OURS ? KK_THEIRS : KK_OURS];
    return kk_layout_get_number(node->merged, KK_ATTR_X, x) &&
           kk_layout_get_number(node->merged, KK_ATTR_Y, y) &&
           !(kk_parts_agree(node->merged, other, KK_ATTR_X, FALSE) &&
             kk_parts_agree(node->merged, other, KK_ATTR_Y, FALSE));
}

static char *
name_square(const KkElement *node, double x, double y)
{
    const char *group = kk_element_get(node, KK_ATTR_GROUP);
    return g_strdup_printf("%d %d %s", (int)floor(x / SPOT_SIZE), (int)floor(y / SPOT_SIZE),
                           group ? group : "");
}

static gboolean
is_covered(GHashTable *squares, const KkElement *node, double x, double y)
{
    for (int across = -1; across <= 1; across++) {
        for (int down = -1; down <= 1; down++) {
            g_autofree char *square =
                name_square(node, x + across * SPOT_SIZE, y + down * SPOT_SIZE);
            const KkElement *other = g_hash_table_lookup(squares, square);
            double other_x = 0;
            double other_y = 0;
            if (kk_layout_get_number(other, KK_ATTR_X, &other_x) &&
                kk_layout_get_number(other, KK_ATTR_Y, &other_y) && fabs(other_x - x) < SPOT_SIZE &&
                fabs(other_y - y) < SPOT_SIZE)
                return TRUE;
        }
    }
    return FALSE;
}

/* Only the editor knows how large nodes are, so a new one that would hide under another loses its
 * position, and is placed like any state without one. */
static void
unplace_covered(KkMachine *result, const KkTrios *nodes, KkSide newcomer, KkSide other)
{
    g_autoptr(GHashTable) squares = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    double x = 0;
    double y = 0;
    for (guint i = 0; i < nodes->trios->len; i++) {
        const KkTrio *node = kk_trios_get(nodes, i);
        if (was_placed_by(node, other, &x, &y))
            g_hash_table_insert(squares, name_square(node->merged, x, y), node->merged);
    }
    for (guint i = nodes->order[KK_BASE]->len; i < nodes->trios->len; i++) {
        const KkTrio *node = kk_trios_get(nodes, i);
        if (was_placed_by(node, newcomer, &x, &y) && is_covered(squares, node->merged, x, y)) {
            kk_element_set(result, node->merged, KK_ATTR_X, NULL);
            kk_element_set(result, node->merged, KK_ATTR_Y, NULL);
        }
    }
}

void
kk_layout_part_new_nodes(const KkMerger *merger, const KkTrios *nodes)
{
    unplace_covered(merger->result, nodes, KK_THEIRS, KK_OURS);
    unplace_covered(merger->result, nodes, KK_OURS, KK_THEIRS);
}

void
kk_layout_leave_deleted_groups(const KkMerger *merger, KkElement *layout, const KkTrios *groups)
{
    g_autoptr(GHashTable) deleted = kk_name_table_new();
    for (guint i = 0; i < groups->trios->len; i++) {
        const KkTrio *group = kk_trios_get(groups, i);
        if (!group->merged)
            kk_name_table_insert(deleted, kk_element_get(kk_trio_get_any(group), KK_ATTR_NAME),
                                 group);
    }
    KK_FOR_CHILDREN (item, layout) {
        if (kk_name_table_find(deleted, kk_element_get(item, KK_ATTR_GROUP)))
            kk_element_set(merger->result, item, KK_ATTR_GROUP, NULL);
    }
}

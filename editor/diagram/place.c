/* Gives every item a position, whether or not the file does. */
#include "diagram/flow.h"

enum {
    ORIGIN = 40,
    NEW_STATE_HEIGHT = 100,
    /* So many can each go beside a neighbour. More get a flow of their own. */
    MAX_PLACED_BESIDE = 12,
    MAX_SEARCH_RINGS = 100,
};

typedef struct {
    KkPoint position;
    const KkElement *group;
} Memory;

static gboolean
is_placed(const KkItem *item)
{
    return item && item->spot.owner;
}

static void
put(KkDiagram *diagram, KkItem *item, KkPoint position)
{
    kk_space_put(diagram->item_space, &item->spot,
                 (KkRect){position.x, position.y, item->width, item->height});
}

static void
put_and_remember(KkDiagram *diagram, KkItem *item, KkPoint position)
{
    Memory memory = {position, diagram->group};
    g_hash_table_insert(diagram->remembered, (gpointer)item->element,
                        g_memdup2(&memory, sizeof memory));
    put(diagram, item, position);
}

static gboolean
read_position(const KkItem *item, KkPoint *position)
{
    KkPoint read = {0};
    if (!kk_element_is_in_use(item->holder) ||
        !kk_layout_get_number(item->holder, KK_ATTR_X, &read.x) ||
        !kk_layout_get_number(item->holder, KK_ATTR_Y, &read.y))
        return FALSE;
    *position = read;
    return TRUE;
}

gboolean
kk_item_find_position(KkDiagram *diagram, const KkItem *item, KkPoint *position)
{
    if (read_position(item, position))
        return TRUE;
    const Memory *memory = g_hash_table_lookup(diagram->remembered, item->element);
    if (!memory || memory->group != diagram->group)
        return FALSE;
    *position = memory->position;
    return TRUE;
}

static gboolean
is_free(KkDiagram *diagram, KkRect rect)
{
    kk_space_find(diagram->item_space, kk_rect_grow(rect, KK_BOX_GAP - 1), diagram->nearby);
    return diagram->nearby->len == 0;
}

static KkPoint
find_place_below_all(KkDiagram *diagram)
{
    KkRect bounds = {0};
    gboolean is_empty = TRUE;
    for (guint i = 0; i < diagram->n_items; i++) {
        const KkItem *item = &diagram->items[i];
        if (is_placed(item))
            bounds = is_empty ? item->spot.rect : kk_rect_join(bounds, item->spot.rect);
        is_empty = is_empty && !is_placed(item);
    }
    if (is_empty)
        return (KkPoint){ORIGIN, ORIGIN};
    return (KkPoint){kk_snap(bounds.x), kk_snap_up(kk_rect_bottom(bounds) + 2 * KK_BOX_GAP)};
}

/* Searches outwards in square rings, until no ring could hold a nearer place. */
static KkPoint
find_free_place(KkDiagram *diagram, KkRect wanted)
{
    KkPoint best = {0};
    double best_distance = INFINITY;
    for (int ring = 0; ring <= MAX_SEARCH_RINGS && ring < best_distance; ring++) {
        for (int row = ring; row >= -ring; row--) {
            int stride = ABS(row) == ring ? 1 : 2 * ring;
            for (int column = ring; column >= -ring; column -= stride) {
                KkRect rect = wanted;
                rect.x = kk_snap(wanted.x) + column * KK_GRID_STEP;
                rect.y = kk_snap(wanted.y) + row * KK_GRID_STEP;
                if (hypot(row, column) < best_distance && is_free(diagram, rect)) {
                    best = (KkPoint){rect.x, rect.y};
                    best_distance = hypot(row, column);
                }
            }
        }
    }
    return isfinite(best_distance) ? best : find_place_below_all(diagram);
}

KkPoint
kk_diagram_find_free_place(KkDiagram *diagram, KkPoint near)
{
    return find_free_place(diagram, (KkRect){near.x, near.y, KK_NODE_WIDTH, NEW_STATE_HEIGHT});
}

/* After a state that leads to it, or else before one that it leads to. */
static gboolean
place_beside_neighbour(KkDiagram *diagram, KkItem *item)
{
    const KkItem *before = NULL;
    const KkItem *after = NULL;
    for (const KkLink *link = item->first_in; link; link = link->next_in)
        before = is_placed(link->from) ? link->from : before;
    for (const KkLink *link = item->first_out; link && !after; link = link->next_out)
        after = is_placed(link->to) ? link->to : NULL;
    if (!before && !after)
        return FALSE;

    KkRect beside = before ? before->spot.rect : after->spot.rect;
    double x =
        before ? kk_rect_right(beside) + KK_COLUMN_GAP : beside.x - KK_COLUMN_GAP - item->width;
    put_and_remember(diagram, item,
                     find_free_place(diagram, (KkRect){x, beside.y, item->width, item->height}));
    return TRUE;
}

static void
place_beside_neighbours(KkDiagram *diagram, GPtrArray *waiting)
{
    for (guint i = 0; i < waiting->len;) {
        if (place_beside_neighbour(diagram, waiting->pdata[i])) {
            g_ptr_array_remove_index(waiting, i);
            i = 0;
        } else {
            i++;
        }
    }
}

void
kk_diagram_place_items(KkDiagram *diagram)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (guint i = 0; i < diagram->n_items; i++) {
        KkPoint position;
        if (kk_item_find_position(diagram, &diagram->items[i], &position))
            put(diagram, &diagram->items[i], position);
        else
            g_ptr_array_add(waiting, &diagram->items[i]);
    }
    if (waiting->len <= MAX_PLACED_BESIDE)
        place_beside_neighbours(diagram, waiting);
    if (waiting->len == 0)
        return;

    KkPoint origin = find_place_below_all(diagram);
    g_autoptr(KkFlow) flow = kk_flow_new(waiting);
    kk_flow_lay_out(flow);
    for (guint i = 0; i < waiting->len; i++) {
        KkRect rect = flow->boxes[i].rect;
        put_and_remember(diagram, waiting->pdata[i],
                         (KkPoint){origin.x + rect.x, origin.y + rect.y});
    }
}

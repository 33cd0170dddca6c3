#include "canvas/commands.h"

#include "canvas/subjects.h"

#include <math.h>

/* How much worse it is to be off to the side than to be further on. */
#define SIDEWAYS_COST 2.5

void
kk_command_select_all(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autoptr(GPtrArray) items = kk_diagram_list_items(kk_scene_get_diagram(scene), NULL);
    kk_selection_set_all(kk_scene_get_selection(scene), items);
}

static void
go_to(KkScene *scene, const KkElement *element)
{
    if (element)
        kk_subject_reveal(scene, element, KK_PART_TAG);
}

void
kk_command_select_start(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkDocument *document = kk_scene_get_document(scene);
    const KkElement *root = kk_document_get_machine(document)->root;
    go_to(scene, kk_document_find_state(document, kk_element_get(root, KK_ATTR_START)));
}

/* The item that was selected last, or the selected arrow's state; or NULL. */
static const KkElement *
find_current(KkScene *scene)
{
    guint count = kk_subject_count_items(scene);
    return count > 0 ? kk_selection_get_items(kk_scene_get_selection(scene))->pdata[count - 1]
                     : kk_subject_get_state(scene);
}

static double
measure_gap(double start, double length, double other_start, double other_length)
{
    return fmax(fmax(start - (other_start + other_length), other_start - (start + length)), 0);
}

/* INFINITY if @to does not lie that way. */
static double
rate_step(KkRect from, KkRect to, KkPoint vector)
{
    double dx = kk_rect_get_middle(to).x - kk_rect_get_middle(from).x;
    double dy = kk_rect_get_middle(to).y - kk_rect_get_middle(from).y;
    double gap_x = measure_gap(from.x, from.width, to.x, to.width);
    double gap_y = measure_gap(from.y, from.height, to.y, to.height);
    double gap_ahead = vector.x != 0 ? gap_x : gap_y;
    double gap_aside = vector.x != 0 ? gap_y : gap_x;
    if (dx * vector.x + dy * vector.y <= 0 || (gap_ahead == 0 && gap_aside > 0))
        return INFINITY;
    return hypot(dx, dy) + gap_aside * SIDEWAYS_COST;
}

/* With nothing to start from, the item nearest the middle of the view. */
static const KkElement *
find_neighbour(KkScene *scene, KkDirection direction, gboolean skips_selected)
{
    KkDiagram *diagram = kk_scene_get_diagram(scene);
    const KkElement *current = find_current(scene);
    KkPoint middle = kk_rect_get_middle(kk_viewport_get_area(kk_scene_get_viewport(scene)));
    KkRect from;
    gboolean has_from = current && kk_diagram_get_item_rect(diagram, current, &from);
    g_autoptr(GPtrArray) items = kk_diagram_list_items(diagram, NULL);
    const KkElement *best = NULL;
    double least = INFINITY;
    for (guint i = 0; i < items->len; i++) {
        KkRect to;
        if (!kk_diagram_get_item_rect(diagram, items->pdata[i], &to) ||
            (skips_selected &&
             kk_selection_contains(kk_scene_get_selection(scene), items->pdata[i])))
            continue;
        KkPoint point = kk_rect_get_middle(to);
        double cost = has_from ? rate_step(from, to, kk_direction_to_vector(direction))
                               : hypot(point.x - middle.x, point.y - middle.y);
        if (cost < least) {
            least = cost;
            best = items->pdata[i];
        }
    }
    return best;
}

/* From an arrow, left is its state, right its target, and up and down are its siblings. */
void
kk_command_select_towards(KkSurface *surface, int direction)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *arrow = kk_subject_get_arrow(scene);
    if (!arrow)
        go_to(scene, find_neighbour(scene, direction, FALSE));
    else if (direction == KK_DIRECTION_LEFT)
        go_to(scene, arrow->parent);
    else if (direction == KK_DIRECTION_RIGHT)
        go_to(scene, kk_document_find_state(kk_scene_get_document(scene),
                                            kk_arrow_get_target_name(arrow)));
    else
        kk_command_select_next_arrow(surface, direction == KK_DIRECTION_UP ? -1 : 1);
}

void
kk_command_extend_towards(KkSurface *surface, int direction)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *item = find_neighbour(scene, direction, TRUE);
    KkRect rect;
    if (!item || !kk_diagram_get_item_rect(kk_scene_get_diagram(scene), item, &rect))
        return;
    kk_selection_toggle(kk_scene_get_selection(scene), item);
    kk_scene_set_viewport(scene, kk_viewport_reveal(*kk_scene_get_viewport(scene), rect));
}

/* Goes round. If @current is not among @elements, it gives the first or the last. */
static const KkElement *
step_through(GPtrArray *elements, const KkElement *current, int step)
{
    guint index = 0;
    if (elements->len == 0)
        return NULL;
    if (!g_ptr_array_find(elements, current, &index))
        return elements->pdata[step > 0 ? 0 : elements->len - 1];
    return elements->pdata[(index + (step > 0 ? 1 : elements->len - 1)) % elements->len];
}

void
kk_command_select_next_item(KkSurface *surface, int step)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autoptr(GPtrArray) items = kk_diagram_list_items(kk_scene_get_diagram(scene), NULL);
    go_to(scene, step_through(items, find_current(scene), step));
}

/* In the order in which they are tried, as the node shows them. */
void
kk_command_select_next_arrow(KkSurface *surface, int step)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *state = kk_subject_get_state(scene);
    g_autoptr(GPtrArray) arrows = g_ptr_array_new();
    KK_FOR_TAGGED (arrow, state, KK_TAG_INTERRUPT)
        g_ptr_array_add(arrows, arrow);
    KK_FOR_TAGGED (arrow, state, KK_TAG_BRANCH)
        g_ptr_array_add(arrows, arrow);
    go_to(scene, step_through(arrows, kk_subject_get_arrow(scene), step));
}

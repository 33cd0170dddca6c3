#include "canvas/placing.h"

#include "canvas/subjects.h"
#include "model/load.h"

#include <math.h>
#include <string.h>

#define GAP (2 * KK_GRID_STEP)

KkPoint
kk_place_find_room(KkScene *scene, KkDiagram *diagram, KkRect wanted)
{
    KkPoint corner = kk_scene_snap(scene, (KkPoint){wanted.x, wanted.y});
    for (;;) {
        KkRect area = {corner.x, corner.y, wanted.width, wanted.height};
        g_autoptr(GPtrArray) covered = kk_diagram_list_items(diagram, &area);
        double bottom = -INFINITY;
        for (guint i = 0; i < covered->len; i++) {
            KkRect rect;
            if (kk_diagram_get_item_rect(diagram, covered->pdata[i], &rect))
                bottom = MAX(bottom, rect.y + rect.height);
        }
        if (bottom + GAP <= corner.y)
            return corner;
        corner = kk_scene_snap(scene, (KkPoint){corner.x, bottom + GAP});
    }
}

void
kk_place_state(KkScene *scene, KkPoint point, const KkElement *from, const KkElement *link)
{
    KkDocument *document = kk_scene_get_document(scene);
    KkPoint place = kk_diagram_find_free_place(kk_scene_get_diagram(scene), point);
    kk_document_begin(document, _("Add State"));
    const KkElement *state = kk_edit_add_state(document, place.x, place.y);
    if (link)
        kk_edit_aim_arrow(document, link, state);
    else if (from)
        kk_edit_add_arrow(document, from, KK_ARROW_BRANCH, state);
    kk_document_end(document);
    kk_subject_reveal(scene, state, KK_ATTR_NAME);
}

void
kk_place_next_state(KkScene *scene, const KkElement *from)
{
    KkRect rect = kk_viewport_get_area(kk_scene_get_viewport(scene));
    KkPoint point = kk_rect_get_middle(rect);
    if (kk_diagram_get_item_rect(kk_scene_get_diagram(scene), from, &rect))
        point = (KkPoint){rect.x + rect.width + 2 * GAP, rect.y};
    kk_place_state(scene, point, from, NULL);
}

/* Empty if @text is no machine. */
static KkRect
measure_text(const char *text)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("clipboard", text, strlen(text), ignored);
    g_autoptr(KkDiagram) diagram = machine ? kk_diagram_new(machine) : NULL;
    g_autoptr(GPtrArray) items = diagram ? kk_diagram_list_items(diagram, NULL) : NULL;
    KkRect bounds = {0};
    for (guint i = 0; items && i < items->len; i++) {
        KkRect rect;
        if (kk_diagram_get_item_rect(diagram, items->pdata[i], &rect))
            bounds = i > 0 ? kk_rect_join(bounds, rect) : rect;
    }
    return bounds;
}

gboolean
kk_place_text(KkScene *scene, const char *text, KkPoint point, const char *label)
{
    KkDocument *document = kk_scene_get_document(scene);
    KkRect size = measure_text(text);
    if (size.width <= 0)
        return FALSE;
    KkPoint place = kk_place_find_room(scene, kk_scene_get_diagram(scene),
                                       (KkRect){point.x, point.y, size.width, size.height});
    kk_document_begin(document, label);
    g_autoptr(GPtrArray) pasted = kk_edit_paste(document, text, place.x, place.y);
    kk_document_end(document);
    if (!pasted)
        return FALSE;
    kk_selection_set_all(kk_scene_get_selection(scene), pasted);
    kk_scene_reveal_selection(scene);
    return TRUE;
}

void
kk_place_selection_in(KkScene *scene, const KkElement *group, const KkElement *neighbour)
{
    KkDocument *document = kk_scene_get_document(scene);
    KkRect moved;
    KkRect above;
    if (!kk_scene_get_selection_rect(scene, &moved))
        return;
    g_autoptr(KkDiagram) level = kk_diagram_new(kk_document_get_machine(document));
    if (group)
        kk_diagram_rebuild(level, group);
    if (!neighbour || !kk_diagram_get_item_rect(level, neighbour, &above))
        above = kk_diagram_get_bounds(level);
    KkPoint place = kk_place_find_room(
        scene, level, (KkRect){above.x, above.y + above.height + GAP, moved.width, moved.height});

    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < placements->len; i++) {
        KkPlacement *placement = kk_placement_at(placements, i);
        placement->x += place.x - moved.x;
        placement->y += place.y - moved.y;
        g_ptr_array_add(items, (gpointer)placement->item);
    }
    kk_document_begin(document, neighbour ? _("Move out of Group") : _("Move to Group"));
    kk_edit_move(document, kk_placement_at(placements, 0), placements->len, FALSE);
    kk_edit_move_to_group(document, items, group);
    kk_document_end(document);
}

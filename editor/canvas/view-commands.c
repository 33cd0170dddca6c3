#include "canvas/commands.h"

#include "canvas/menus.h"
#include "canvas/subjects.h"

#define SCROLL_STEP 80.0

KkPoint
kk_direction_to_vector(KkDirection direction)
{
    static const KkPoint vectors[] = {
        [KK_DIRECTION_LEFT] = {-1, 0},
        [KK_DIRECTION_RIGHT] = {1, 0},
        [KK_DIRECTION_UP] = {0, -1},
        [KK_DIRECTION_DOWN] = {0, 1},
    };
    return vectors[direction];
}

void
kk_command_zoom(KkSurface *surface, int direction)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkViewport viewport = *kk_scene_get_viewport(scene);
    KkPoint anchor = {viewport.width / 2, viewport.height / 2};
    KkRect rect;
    /* A selection that is in view stays there. */
    if (kk_scene_get_selection_rect(scene, &rect) &&
        kk_rect_holds(kk_viewport_get_area(&viewport), kk_rect_get_middle(rect)))
        anchor = kk_viewport_to_widget(&viewport, kk_rect_get_middle(rect));
    double zoom = direction ? kk_viewport_step_zoom(viewport.zoom, direction) : 1;
    kk_scene_set_viewport(scene, kk_viewport_zoom_about(viewport, anchor, zoom));
}

void
kk_command_fit(KkSurface *surface, int only_selection)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkRect rect;
    if (only_selection && kk_scene_get_selection_rect(scene, &rect))
        kk_scene_set_viewport(scene, kk_viewport_fit(*kk_scene_get_viewport(scene), rect));
    else
        kk_scene_fit(scene);
}

void
kk_command_scroll(KkSurface *surface, int direction)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkPoint vector = kk_direction_to_vector(direction);
    kk_scene_set_viewport(scene,
                          kk_viewport_pan_by(*kk_scene_get_viewport(scene), -vector.x * SCROLL_STEP,
                                             -vector.y * SCROLL_STEP));
}

void
kk_command_leave_group(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    const KkElement *group = kk_selection_get_group(kk_scene_get_selection(scene));
    if (group)
        kk_subject_reveal(scene, group, KK_PART_TAG);
}

/* One step at a time, from the most passing thing to the most lasting. */
void
kk_command_back_out(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkSelection *selection = kk_scene_get_selection(scene);
    if (kk_surface_escape(surface))
        return;
    if (kk_scene_get_arrangement(scene))
        kk_command_stop_arranging(surface, 0);
    else if (kk_selection_get_items(selection)->len > 0)
        kk_selection_set(selection, NULL);
    else
        kk_command_leave_group(surface, 0);
}

void
kk_command_show_menu(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    kk_menus_show_context(surface, NULL);
}

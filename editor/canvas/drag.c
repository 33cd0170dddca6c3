#include "canvas/drag.h"

#include "canvas/chooser.h"
#include "canvas/placing.h"
#include "canvas/subjects.h"

#include <math.h>

#define EDGE_WIDTH 24.0
#define EDGE_SPEED 18.0 /* pixels a second, for each that the pointer is into the edge */
#define MIN_WIRE_TRAVEL 24.0
#define MIN_STICKY_WIDTH (4 * KK_GRID_STEP)
#define MIN_STICKY_HEIGHT (2 * KK_GRID_STEP)

typedef struct {
    const char *cursor;
    void (*preview)(KkDrag *drag, KkPoint point); /* which is the diagram's */
    void (*commit)(KkDrag *drag);
} DragKind;

struct KkDrag {
    const DragKind *kind;
    KkSurface *surface;
    KkScene *scene;
    KkDiagram *diagram;
    KkPoint start;   /* in the diagram */
    KkPoint pointer; /* in the widget */
    guint edge_tick;
    gint64 edge_time;
    KkPoint edge_pan; /* all that the edges have scrolled */

    const KkElement *item; /* that is held, or the state that a wire leaves */
    KkRect item_rect;      /* at the start */
    KkPoint offset;        /* of what is moved or resized */
    GArray *origins;       /* of KkPlacement, for the moved items */
    const KkElement *link;
    const KkElement *target; /* of a wire, or the group that items are held over */
    gboolean travelled;
    gboolean extends;
    GPtrArray *banded;
    GHashTable *banded_set;
};

static KkPoint
to_diagram(const KkDrag *drag, KkPoint point)
{
    return kk_viewport_to_diagram(kk_scene_get_viewport(drag->scene), point);
}

static void
preview_pan(KkDrag *drag, KkPoint point G_GNUC_UNUSED)
{
    const KkViewport *viewport = kk_scene_get_viewport(drag->scene);
    KkPoint held = kk_viewport_to_widget(viewport, drag->start);
    kk_scene_set_viewport(drag->scene, kk_viewport_pan_by(*viewport, drag->pointer.x - held.x,
                                                          drag->pointer.y - held.y));
}

static void
add_to_band(KkDrag *drag, const KkElement *item)
{
    if (g_hash_table_add(drag->banded_set, (gpointer)item))
        g_ptr_array_add(drag->banded, (gpointer)item);
}

static void
preview_band(KkDrag *drag, KkPoint point)
{
    KkFeedback *feedback = kk_surface_edit_feedback(drag->surface);
    const GPtrArray *selected = kk_selection_get_items(kk_scene_get_selection(drag->scene));
    guint kept = drag->extends ? kk_subject_count_items(drag->scene) : 0;
    feedback->band = kk_rect_between(drag->start, point);
    feedback->view.selected = drag->banded_set;
    g_autoptr(GPtrArray) touched = kk_diagram_list_items(drag->diagram, &feedback->band);
    g_ptr_array_set_size(drag->banded, 0);
    g_hash_table_remove_all(drag->banded_set);
    for (guint i = 0; i < kept; i++)
        add_to_band(drag, selected->pdata[i]);
    for (guint i = 0; i < touched->len; i++)
        add_to_band(drag, touched->pdata[i]);
}

static void
commit_band(KkDrag *drag)
{
    kk_selection_set_all(kk_scene_get_selection(drag->scene), drag->banded);
}

/* How far @corner goes with the pointer, if it is to end on the grid. */
static KkPoint
find_offset(const KkDrag *drag, KkPoint corner, KkPoint point)
{
    KkPoint moved = kk_scene_snap(drag->scene, (KkPoint){corner.x + point.x - drag->start.x,
                                                         corner.y + point.y - drag->start.y});
    return (KkPoint){moved.x - corner.x, moved.y - corner.y};
}

static void
shift_items(KkDrag *drag, KkPoint offset)
{
    for (guint i = 0; i < drag->origins->len; i++) {
        const KkPlacement *origin = kk_placement_at(drag->origins, i);
        kk_diagram_move_item(drag->diagram, origin->item,
                             (KkPoint){origin->x + offset.x, origin->y + offset.y});
    }
}

static const KkElement *
find_drop_group(const KkDrag *drag, KkPoint point)
{
    KkRect area = {point.x, point.y, 1, 1};
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drag->diagram, &area);
    for (guint i = items->len; i-- > 0;) {
        const KkElement *item = items->pdata[i];
        if (item->tag == KK_TAG_GROUP &&
            !kk_selection_contains(kk_scene_get_selection(drag->scene), item))
            return item;
    }
    return NULL;
}

static void
preview_move(KkDrag *drag, KkPoint point)
{
    KkPoint offset = find_offset(drag, (KkPoint){drag->item_rect.x, drag->item_rect.y}, point);
    const KkElement *group = find_drop_group(drag, point);
    if (offset.x == drag->offset.x && offset.y == drag->offset.y && group == drag->target)
        return;
    drag->offset = offset;
    drag->target = group;
    shift_items(drag, offset);
    kk_surface_edit_feedback(drag->surface)->drop_group = group;
}

static void
commit_move(KkDrag *drag)
{
    if (drag->target) {
        kk_place_selection_in(drag->scene, drag->target, NULL);
        kk_selection_set(kk_scene_get_selection(drag->scene), drag->target);
        return;
    }
    if (drag->offset.x == 0 && drag->offset.y == 0)
        return;
    for (guint i = 0; i < drag->origins->len; i++) {
        kk_placement_at(drag->origins, i)->x += drag->offset.x;
        kk_placement_at(drag->origins, i)->y += drag->offset.y;
    }
    kk_edit_move(kk_scene_get_document(drag->scene), kk_placement_at(drag->origins, 0),
                 drag->origins->len, FALSE);
}

static KkPoint
get_new_size(const KkDrag *drag)
{
    return (KkPoint){MAX(drag->item_rect.width + drag->offset.x, MIN_STICKY_WIDTH),
                     MAX(drag->item_rect.height + drag->offset.y, MIN_STICKY_HEIGHT)};
}

static void
preview_resize(KkDrag *drag, KkPoint point)
{
    KkRect rect = drag->item_rect;
    drag->offset = find_offset(drag, (KkPoint){rect.x + rect.width, rect.y + rect.height}, point);
    kk_diagram_resize_item(drag->diagram, drag->item, get_new_size(drag).x, get_new_size(drag).y);
    gtk_widget_queue_draw(GTK_WIDGET(drag->surface));
}

static void
commit_resize(KkDrag *drag)
{
    kk_edit_resize_sticky(kk_scene_get_document(drag->scene), drag->item, get_new_size(drag).x,
                          get_new_size(drag).y);
}

/* The state or group that a wire would land on. */
static const KkElement *
find_wire_target(const KkDrag *drag, KkPoint point)
{
    KkHit hit = kk_surface_hit_test(drag->surface, drag->pointer);
    if (hit.kind == KK_HIT_ELSEWHERE)
        return hit.element;
    /* Boxes are asked, since arrows may lie over them and heads stand just outside. */
    KkRect area = kk_rect_around(point, KK_GRID_STEP / 2);
    g_autoptr(GPtrArray) items = kk_diagram_list_items(drag->diagram, &area);
    const KkElement *target = NULL;
    for (guint i = 0; i < items->len; i++) {
        const KkElement *item = items->pdata[i];
        if (item->tag != KK_TAG_STICKY && (!target || target != hit.item))
            target = item;
    }
    return target;
}

static void
preview_wire(KkDrag *drag, KkPoint point)
{
    KkView *view = &kk_surface_edit_feedback(drag->surface)->view;
    double distance = hypot(point.x - drag->start.x, point.y - drag->start.y);
    if (distance * kk_scene_get_viewport(drag->scene)->zoom >= MIN_WIRE_TRAVEL)
        drag->travelled = TRUE;
    drag->target = drag->travelled ? find_wire_target(drag, point) : NULL;
    view->wire.state = drag->item;
    view->wire.link = drag->link;
    view->wire.end = point;
    view->wire.target = drag->target;
}

static void
commit_wire(KkDrag *drag)
{
    KkConnection connection = {.state = drag->item, .link = drag->link};
    KkPoint point = to_diagram(drag, drag->pointer);
    /* A slip of the hand on a port makes neither a loop nor a state. */
    if (!drag->travelled ||
        !gtk_widget_contains(GTK_WIDGET(drag->surface), drag->pointer.x, drag->pointer.y))
        return;
    if (!drag->target)
        kk_place_state(drag->scene, (KkPoint){point.x, point.y - KK_GRID_STEP}, drag->item,
                       drag->link);
    else if (drag->target->tag == KK_TAG_GROUP)
        kk_chooser_show(drag->surface, connection, drag->target, &drag->pointer);
    else
        kk_connection_make(drag->scene, connection, drag->target);
}

static const DragKind pan_kind = {"grabbing", preview_pan, NULL};
static const DragKind band_kind = {"crosshair", preview_band, commit_band};
static const DragKind move_kind = {"grabbing", preview_move, commit_move};
static const DragKind resize_kind = {"se-resize", preview_resize, commit_resize};
static const DragKind wire_kind = {"crosshair", preview_wire, commit_wire};

KkDrag *
kk_drag_new_pan(KkSurface *surface, KkPoint start)
{
    KkDrag *drag = g_new0(KkDrag, 1);
    drag->kind = &pan_kind;
    drag->surface = surface;
    drag->scene = kk_surface_get_scene(surface);
    drag->diagram = kk_scene_get_diagram(drag->scene);
    drag->start = to_diagram(drag, start);
    drag->pointer = start;
    return drag;
}

KkDrag *
kk_drag_new(KkSurface *surface, KkPoint start, KkHit hit, gboolean extends)
{
    KkDrag *drag = kk_drag_new_pan(surface, start);
    drag->item = hit.item;
    if (hit.item)
        kk_diagram_get_item_rect(drag->diagram, hit.item, &drag->item_rect);
    switch (hit.kind) {
    case KK_HIT_ITEM:
    case KK_HIT_ROW:
        drag->kind = &move_kind;
        drag->origins = kk_subject_list_placements(drag->scene);
        break;
    case KK_HIT_RESIZE:
        drag->kind = &resize_kind;
        break;
    case KK_HIT_NEW_PORT:
        drag->kind = &wire_kind;
        break;
    case KK_HIT_PORT:
    case KK_HIT_LINK:
    case KK_HIT_LINK_END:
        drag->kind = &wire_kind;
        drag->link = hit.element;
        drag->item = kk_arrow_get_state(hit.element);
        break;
    default:
        drag->kind = &band_kind;
        drag->extends = extends;
        drag->banded = g_ptr_array_new();
        drag->banded_set = g_hash_table_new(NULL, NULL);
    }
    return drag;
}

/* How far @position is into an edge: positive at the start, negative at the end. */
static double
measure_edge(double position, double length)
{
    double depth = MAX(EDGE_WIDTH - position, 0) - MAX(position - (length - EDGE_WIDTH), 0);
    return CLAMP(depth, -3 * EDGE_WIDTH, 3 * EDGE_WIDTH);
}

static KkPoint
measure_edges(const KkDrag *drag)
{
    const KkViewport *viewport = kk_scene_get_viewport(drag->scene);
    return (KkPoint){measure_edge(drag->pointer.x, viewport->width),
                     measure_edge(drag->pointer.y, viewport->height)};
}

static gboolean
pan_at_edge(GtkWidget *widget G_GNUC_UNUSED, GdkFrameClock *clock, gpointer data)
{
    KkDrag *drag = data;
    KkPoint depth = measure_edges(drag);
    if (depth.x == 0 && depth.y == 0) {
        drag->edge_tick = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)(now - drag->edge_time) / G_USEC_PER_SEC;
    double step = CLAMP(seconds, 0, 0.1) * EDGE_SPEED;
    drag->edge_time = now;
    drag->edge_pan = kk_point_step(drag->edge_pan, depth, step);
    kk_scene_set_viewport(drag->scene, kk_viewport_pan_by(*kk_scene_get_viewport(drag->scene),
                                                          depth.x * step, depth.y * step));
    drag->kind->preview(drag, to_diagram(drag, drag->pointer));
    return G_SOURCE_CONTINUE;
}

void
kk_drag_update(KkDrag *drag, KkPoint pointer)
{
    drag->pointer = pointer;
    drag->kind->preview(drag, to_diagram(drag, pointer));
    KkPoint depth = measure_edges(drag);
    if (drag->kind == &pan_kind || drag->edge_tick || (depth.x == 0 && depth.y == 0))
        return;
    drag->edge_time = g_get_monotonic_time();
    drag->edge_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(drag->surface), pan_at_edge, drag, NULL);
}

const char *
kk_drag_get_cursor(const KkDrag *drag)
{
    return drag->kind->cursor;
}

/* Leaves the diagram as the document has it, which may have changed since the drag began. */
static void
end_preview(KkDrag *drag)
{
    KkDocument *document = kk_scene_get_document(drag->scene);
    if (drag->edge_tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(drag->surface), drag->edge_tick);
    *kk_surface_edit_feedback(drag->surface) = (KkFeedback){0};
    if (drag->kind == &resize_kind && kk_document_contains(document, drag->item))
        kk_diagram_refresh_item(drag->diagram, drag->item);
    for (guint i = 0; drag->origins && i < drag->origins->len; i++) {
        const KkPlacement *origin = kk_placement_at(drag->origins, i);
        if (!kk_document_contains(document, origin->item))
            continue;
        kk_diagram_move_item(drag->diagram, origin->item, (KkPoint){origin->x, origin->y});
        kk_diagram_refresh_item(drag->diagram, origin->item);
    }
}

static void
free_drag(KkDrag *drag)
{
    g_clear_pointer(&drag->origins, g_array_unref);
    g_clear_pointer(&drag->banded, g_ptr_array_unref);
    g_clear_pointer(&drag->banded_set, g_hash_table_unref);
    g_free(drag);
}

void
kk_drag_finish(KkDrag *drag)
{
    end_preview(drag);
    if (drag->kind->commit)
        drag->kind->commit(drag);
    free_drag(drag);
}

void
kk_drag_cancel(KkDrag *drag)
{
    end_preview(drag);
    kk_scene_set_viewport(drag->scene, kk_viewport_pan_by(*kk_scene_get_viewport(drag->scene),
                                                          -drag->edge_pan.x, -drag->edge_pan.y));
    free_drag(drag);
}

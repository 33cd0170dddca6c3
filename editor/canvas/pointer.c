#include "canvas/input.h"

#include "canvas/chooser.h"
#include "canvas/drag.h"
#include "canvas/menus.h"
#include "canvas/placing.h"
#include "canvas/subjects.h"

#include <math.h>

#define DRAG_THRESHOLD 4.0

typedef enum {
    PRESS_NONE, /* or it was abandoned */
    PRESS_PICKS,
    PRESS_PANS,
    PRESS_ASKS, /* for the context menu */
} Press;

typedef struct {
    KkSurface *surface;
    KkScene *scene;
    KkHit hover;
    gboolean space_held;

    Press press;
    KkPoint start;
    KkHit hit;
    gboolean extends;      /* Shift or Ctrl was held */
    gboolean was_selected; /* what was hit, before the press */
    int n_clicks;
    KkDrag *drag;
} Pointer;

static const char *
choose_cursor(const Pointer *self)
{
    static const char *const by_hit[] = {
        [KK_HIT_PORT] = "crosshair",   [KK_HIT_NEW_PORT] = "crosshair",
        [KK_HIT_LINK] = "pointer",     [KK_HIT_LINK_END] = "grab",
        [KK_HIT_RESIZE] = "se-resize", [KK_HIT_ELSEWHERE] = "pointer",
    };
    if (self->drag)
        return kk_drag_get_cursor(self->drag);
    if (self->space_held)
        return "grab";
    return self->hover.kind < G_N_ELEMENTS(by_hit) ? by_hit[self->hover.kind] : NULL;
}

static void
update_hover(Pointer *self)
{
    GtkWidget *widget = GTK_WIDGET(self->surface);
    KkPoint point;
    KkHit hit = {0};
    if (!self->drag && kk_surface_get_pointer(self->surface, &point))
        hit = kk_surface_hit_test(self->surface, point);
    if (hit.kind != self->hover.kind || hit.item != self->hover.item ||
        hit.element != self->hover.element)
        kk_surface_edit_feedback(self->surface)->view.hover = self->hover = hit;

    GdkCursor *cursor = gtk_widget_get_cursor(widget);
    if (g_strcmp0(cursor ? gdk_cursor_get_name(cursor) : NULL, choose_cursor(self)) != 0)
        gtk_widget_set_cursor_from_name(widget, choose_cursor(self));
}

static void
on_motion(Pointer *self, double x, double y)
{
    kk_surface_set_pointer(self->surface, &(KkPoint){x, y});
    update_hover(self);
}

static void
on_leave(Pointer *self)
{
    kk_surface_set_pointer(self->surface, NULL);
    update_hover(self);
}

/* What a press on @hit selects. Rows select their node, so that it can be dragged by any part. */
static const KkElement *
find_pressed(KkHit hit)
{
    switch (hit.kind) {
    case KK_HIT_NOTHING:
    case KK_HIT_ELSEWHERE:
        return NULL;
    case KK_HIT_PORT:
    case KK_HIT_LINK:
    case KK_HIT_LINK_END:
        return hit.element;
    default:
        return hit.item;
    }
}

static gboolean
is_arrow_row(KkHit hit)
{
    return hit.kind == KK_HIT_ROW && kk_tag_is_arrow(hit.element->tag);
}

static gboolean
is_call(KkHit hit)
{
    return (hit.kind == KK_HIT_PORT || hit.kind == KK_HIT_LINK || hit.kind == KK_HIT_LINK_END) &&
           hit.element->tag == KK_TAG_STATE;
}

static void
select_pressed(Pointer *self)
{
    KkSelection *selection = kk_scene_get_selection(self->scene);
    const KkElement *pressed = find_pressed(self->hit);
    if (is_call(self->hit)) {
        self->was_selected = FALSE;
        kk_selection_set_call(selection, pressed);
        return;
    }
    if (kk_selection_get_call(selection))
        kk_selection_set(selection, NULL);
    self->was_selected = pressed && kk_selection_contains(selection, pressed);
    if (self->was_selected)
        return;
    if (pressed && self->extends)
        kk_selection_toggle(selection, pressed);
    else if (!self->extends)
        kk_selection_set(selection, pressed);
}

static void
on_press(Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(gesture);
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self->surface));
    /* What was being typed may change the drawing, so it comes before the hit test. */
    kk_document_flush(kk_scene_get_document(self->scene));
    self->start = (KkPoint){x, y};
    self->hit = kk_surface_hit_test(self->surface, self->start);
    self->extends = (gtk_event_controller_get_current_event_state(controller) &
                     (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    if (event && gdk_event_triggers_context_menu(event)) {
        self->press = PRESS_ASKS;
    } else if (button == GDK_BUTTON_MIDDLE || self->space_held) {
        self->press = PRESS_PANS;
    } else if (button == GDK_BUTTON_PRIMARY) {
        self->press = PRESS_PICKS;
        select_pressed(self);
    }
}

static void
on_count_clicks(Pointer *self, int n_press)
{
    self->n_clicks = n_press;
}

static void
on_move(Pointer *self, double dx, double dy)
{
    if (self->press == PRESS_NONE || (!self->drag && hypot(dx, dy) < DRAG_THRESHOLD))
        return;
    if (!self->drag) {
        self->drag = self->press == PRESS_PICKS
                         ? kk_drag_new(self->surface, self->start, self->hit, self->extends)
                         : kk_drag_new_pan(self->surface, self->start);
        update_hover(self);
    }
    kk_drag_update(self->drag, (KkPoint){self->start.x + dx, self->start.y + dy});
}

static void
click(Pointer *self)
{
    KkSelection *selection = kk_scene_get_selection(self->scene);
    const KkElement *pressed = find_pressed(self->hit);
    if (self->extends && self->was_selected)
        kk_selection_toggle(selection, pressed);
    else if (!self->extends && self->hit.kind == KK_HIT_NEW_PORT)
        kk_chooser_show(self->surface, (KkConnection){.state = pressed}, NULL, &self->start);
    else if (self->was_selected)
        kk_selection_set(selection, pressed);
}

static void
double_click(Pointer *self)
{
    KkHit hit = self->hit;
    KkPoint point = kk_viewport_to_diagram(kk_scene_get_viewport(self->scene), self->start);
    const KkElement *pressed = find_pressed(hit);
    if (hit.kind == KK_HIT_NOTHING)
        kk_place_state(self->scene, (KkPoint){point.x - KK_GRID_STEP, point.y - KK_GRID_STEP}, NULL,
                       NULL);
    else if (hit.kind == KK_HIT_ELSEWHERE)
        kk_subject_reveal(self->scene, hit.element, KK_PART_TAG);
    else if (hit.kind == KK_HIT_ROW && hit.item->tag == KK_TAG_STATE)
        kk_subject_edit(self->scene, hit.element);
    else if (is_call(hit))
        kk_subject_reveal(self->scene, pressed, KK_ATTR_CALL);
    else if (pressed)
        kk_subject_edit(self->scene, pressed);
}

static void
ask_for_menu(Pointer *self)
{
    KkSelection *selection = kk_scene_get_selection(self->scene);
    gboolean is_one_of_many =
        kk_subject_count_items(self->scene) > 1 && kk_selection_contains(selection, self->hit.item);
    self->extends = FALSE;
    if (is_arrow_row(self->hit) && !is_one_of_many)
        kk_selection_set(selection, self->hit.element);
    else
        select_pressed(self);
    kk_menus_show_context(self->surface, &self->start);
}

static void
on_release(Pointer *self)
{
    Press press = self->press;
    self->press = PRESS_NONE;
    if (self->drag)
        kk_drag_finish(g_steal_pointer(&self->drag));
    else if (press == PRESS_ASKS)
        ask_for_menu(self);
    else if (press == PRESS_PICKS && self->n_clicks == 2 && !self->extends)
        double_click(self);
    else if (press == PRESS_PICKS)
        click(self);
    update_hover(self);
}

/* Returns whether there was a drag. */
static gboolean
abandon(Pointer *self)
{
    gboolean dragged = self->drag != NULL;
    self->press = PRESS_NONE;
    g_clear_pointer(&self->drag, kk_drag_cancel);
    update_hover(self);
    return dragged;
}

static gboolean
on_key_pressed(Pointer *self, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state)
{
    if (keyval != GDK_KEY_space || (state & gtk_accelerator_get_default_mod_mask()))
        return FALSE;
    self->space_held = TRUE;
    update_hover(self);
    return TRUE;
}

static void
release_space(Pointer *self)
{
    self->space_held = FALSE;
    update_hover(self);
}

static void
on_key_released(Pointer *self, guint keyval)
{
    if (keyval == GDK_KEY_space)
        release_space(self);
}

static void
on_destroy(Pointer *self)
{
    g_signal_handlers_disconnect_by_data(self->scene, self);
    self->press = PRESS_NONE;
    g_clear_pointer(&self->drag, kk_drag_cancel);
}

void
kk_surface_add_pointer(KkSurface *surface)
{
    GtkWidget *widget = GTK_WIDGET(surface);
    Pointer *self = g_new0(Pointer, 1);
    self->surface = surface;
    self->scene = kk_surface_get_scene(surface);
    g_object_set_data_full(G_OBJECT(surface), "pointer", self, g_free);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *clicks = gtk_gesture_click_new();
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_count_clicks), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(clicks));

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_move), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(abandon), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_space), self);
    gtk_widget_add_controller(widget, focus);

    g_signal_connect_swapped(surface, "escape", G_CALLBACK(abandon), self);
    g_signal_connect_swapped(surface, "destroy", G_CALLBACK(on_destroy), self);
    g_signal_connect_swapped(self->scene, "changed", G_CALLBACK(abandon), self);
    g_signal_connect_swapped(self->scene, "view-changed", G_CALLBACK(update_hover), self);
}

#include "canvas/input.h"

#include <math.h>

#define ZOOM_PER_NOTCH 1.15
#define PIXELS_PER_NOTCH 48.0

typedef struct {
    KkSurface *surface;
    double scale;
    KkPoint centre;
} Pinch;

static gboolean
is_touchpad(GtkEventControllerScroll *controller)
{
    GdkDevice *device =
        gtk_event_controller_get_current_event_device(GTK_EVENT_CONTROLLER(controller));
    return gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE ||
           (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
}

/* A wheel zooms and a touchpad pans. Ctrl always zooms, and Shift pans sideways. */
static gboolean
on_scroll(GtkEventControllerScroll *controller, double dx, double dy, KkSurface *surface)
{
    KkScene *scene = kk_surface_get_scene(surface);
    KkViewport viewport = *kk_scene_get_viewport(scene);
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    KkPoint anchor;
    if (!kk_surface_get_pointer(surface, &anchor))
        anchor = (KkPoint){viewport.width / 2, viewport.height / 2};
    if (gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL) {
        dx *= PIXELS_PER_NOTCH;
        dy *= PIXELS_PER_NOTCH;
    }
    if (state & GDK_SHIFT_MASK)
        viewport = kk_viewport_pan_by(viewport, -(dx + dy), 0);
    else if (!(state & GDK_CONTROL_MASK) && (is_touchpad(controller) || dy == 0))
        viewport = kk_viewport_pan_by(viewport, -dx, -dy);
    else
        viewport = kk_viewport_zoom_about(
            viewport, anchor, viewport.zoom * pow(ZOOM_PER_NOTCH, -dy / PIXELS_PER_NOTCH));
    kk_scene_set_viewport(scene, viewport);
    return TRUE;
}

static void
on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence G_GNUC_UNUSED, Pinch *pinch)
{
    pinch->scale = 1;
    gtk_gesture_get_bounding_box_center(gesture, &pinch->centre.x, &pinch->centre.y);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch(GtkGesture *gesture, double scale, Pinch *pinch)
{
    KkScene *scene = kk_surface_get_scene(pinch->surface);
    KkPoint centre;
    if (scale <= 0 || !gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y))
        return;
    KkViewport viewport = kk_viewport_pan_by(
        *kk_scene_get_viewport(scene), centre.x - pinch->centre.x, centre.y - pinch->centre.y);
    kk_scene_set_viewport(
        scene, kk_viewport_zoom_about(viewport, centre, viewport.zoom * scale / pinch->scale));
    pinch->scale = scale;
    pinch->centre = centre;
}

void
kk_surface_add_scrolling(KkSurface *surface)
{
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), surface);
    gtk_widget_add_controller(GTK_WIDGET(surface), scroll);

    GtkGesture *zoom = gtk_gesture_zoom_new();
    Pinch *pinch = g_new0(Pinch, 1);
    pinch->surface = surface;
    g_object_set_data_full(G_OBJECT(zoom), "pinch", pinch, g_free);
    g_signal_connect(zoom, "begin", G_CALLBACK(on_pinch_begin), pinch);
    g_signal_connect(zoom, "scale-changed", G_CALLBACK(on_pinch), pinch);
    gtk_widget_add_controller(GTK_WIDGET(surface), GTK_EVENT_CONTROLLER(zoom));
}

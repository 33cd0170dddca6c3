#include "app/clicks.h"

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
on_event(GtkEventController *controller G_GNUC_UNUSED, GdkEvent *event, gboolean *is_pressed)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
        *is_pressed = type == GDK_BUTTON_PRESS;
    if (type != GDK_MOTION_NOTIFY || gdk_event_get_modifier_state(event) & ANY_BUTTON)
        return GDK_EVENT_PROPAGATE;
    /* Only a real motion has a time. It shows a release that went elsewhere, as to a menu. */
    if (gdk_event_get_time(event) != GDK_CURRENT_TIME)
        *is_pressed = FALSE;
    return *is_pressed ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
}

void
kk_clicks_guard(GtkWindow *window)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gboolean *is_pressed = g_new0(gboolean, 1);
    g_object_set_data_full(G_OBJECT(controller), "is-pressed", is_pressed, g_free);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(on_event), is_pressed);
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

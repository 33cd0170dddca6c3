#include "new-match.h"

#include "labels.h"

struct _DfNewMatch {
    AdwWindow parent;
    GtkSpinButton *rounds;
    GtkSwitch *revolution;
    GtkSwitch *suit_lock;
    GtkSwitch *sequence_lock;
    GtkSwitch *fouls;
    GtkSwitch *exchange;
};

G_DEFINE_FINAL_TYPE(DfNewMatch, df_new_match, ADW_TYPE_WINDOW)

static void
on_deal(DfNewMatch *self)
{
    gtk_spin_button_update(self->rounds);
    GameSettings settings = {
        .seed = g_random_int(),
        .rounds = gtk_spin_button_get_value_as_int(self->rounds),
        .revolution = gtk_switch_get_active(self->revolution),
        .suit_lock = gtk_switch_get_active(self->suit_lock),
        .sequence_lock = gtk_switch_get_active(self->sequence_lock),
        .fouls = gtk_switch_get_active(self->fouls),
        .exchange = gtk_switch_get_active(self->exchange),
    };
    df_window_begin_match(DF_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self))), &settings);
    gtk_window_close(GTK_WINDOW(self));
}

static void
df_new_match_class_init(DfNewMatchClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("new-match.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, rounds);
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, revolution);
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, suit_lock);
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, sequence_lock);
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, fouls);
    gtk_widget_class_bind_template_child(widget_class, DfNewMatch, exchange);
    gtk_widget_class_bind_template_callback(widget_class, on_deal);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
df_new_match_init(DfNewMatch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *
df_new_match_new(DfWindow *window, const GameSettings *settings)
{
    DfNewMatch *self = g_object_new(DF_TYPE_NEW_MATCH, "transient-for", window, NULL);
    gtk_spin_button_set_value(self->rounds, settings->rounds);
    gtk_switch_set_active(self->revolution, settings->revolution);
    gtk_switch_set_active(self->suit_lock, settings->suit_lock);
    gtk_switch_set_active(self->sequence_lock, settings->sequence_lock);
    gtk_switch_set_active(self->fouls, settings->fouls);
    gtk_switch_set_active(self->exchange, settings->exchange);
    return GTK_WINDOW(self);
}

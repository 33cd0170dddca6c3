#include "card-button.h"

#include "card-texture.h"

struct _DfCardButton {
    GtkToggleButton parent;
    Card card;
    CardLook look;
};

G_DEFINE_FINAL_TYPE(DfCardButton, df_card_button, GTK_TYPE_TOGGLE_BUTTON)

static void
append_edge(GtkSnapshot *snapshot, const GskRoundedRect *outline, GdkRGBA colour)
{
    gtk_snapshot_append_border(snapshot, outline, (float[]){3, 3, 3, 3},
                               (GdkRGBA[]){colour, colour, colour, colour});
}

static void
df_card_button_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    DfCardButton *self = DF_CARD_BUTTON(widget);
    int width = gtk_widget_get_width(widget);
    GskRoundedRect outline;
    gsk_rounded_rect_init_from_rect(&outline,
                                    &GRAPHENE_RECT_INIT(0, 0, width, gtk_widget_get_height(widget)),
                                    (float)width * CARD_RADIUS / CARD_WIDTH);
    append_card(snapshot, self->card, width, gtk_widget_get_scale_factor(widget));

    gboolean selected = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self));
    if (self->look != CARD_PLAIN && !selected) {
        gtk_snapshot_push_rounded_clip(snapshot, &outline);
        gtk_snapshot_append_color(snapshot,
                                  self->look == CARD_FRESH ? &(GdkRGBA){1, 0.8F, 0, 0.2F}
                                                           : &(GdkRGBA){0, 0.1F, 0.06F, 0.22F},
                                  &outline.bounds);
        gtk_snapshot_pop(snapshot);
    }
    if (gtk_widget_has_visible_focus(widget))
        append_edge(snapshot, &outline, (GdkRGBA){0.2F, 0.52F, 0.9F, 1});
    else if (selected)
        append_edge(snapshot, &outline, (GdkRGBA){0.96F, 0.76F, 0.2F, 1});
}

static void
df_card_button_state_flags_changed(GtkWidget *widget, GtkStateFlags previous)
{
    GTK_WIDGET_CLASS(df_card_button_parent_class)->state_flags_changed(widget, previous);
    gtk_widget_queue_draw(widget);
}

/* A button waits before it acts on a key, and a quick Enter would then play too few cards. */
static gboolean
toggle_at_once(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED, gpointer unused G_GNUC_UNUSED)
{
    GtkToggleButton *button = GTK_TOGGLE_BUTTON(widget);
    gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
    return TRUE;
}

static void
df_card_button_class_init(DfCardButtonClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = df_card_button_snapshot;
    GTK_WIDGET_CLASS(class)->state_flags_changed = df_card_button_state_flags_changed;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "playing-card");
    gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), GDK_KEY_space, 0, toggle_at_once, NULL);
}

static void
df_card_button_init(DfCardButton *self)
{
    self->card = CARD_BACK;
}

DfCardButton *
df_card_button_new(gboolean selectable)
{
    DfCardButton *self = g_object_new(
        DF_TYPE_CARD_BUTTON, "focusable", selectable, "can-target", selectable, "accessible-role",
        selectable ? GTK_ACCESSIBLE_ROLE_BUTTON : GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    return self;
}

void
df_card_button_show(DfCardButton *self, Card card, CardLook look)
{
    if (self->card != card || self->look != look)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->card = card;
    self->look = look;
    g_autofree char *name = describe_card(card);
    const char *note = look == CARD_FRESH     ? "Just received"
                       : look == CARD_USELESS ? "Cannot be played now"
                                              : "";
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note, -1);
}

Card
df_card_button_get_card(DfCardButton *self)
{
    return self->card;
}

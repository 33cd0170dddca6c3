#include "hand.h"

#include "card-button.h"

enum {
    FULL_HAND = 14,
    MIN_HEIGHT = 56,
    MIN_SELECTABLE_HEIGHT = 100,

    /* In the units of a card. */
    TIGHT_STEP = 25, /* shows just the corner */
    ROOMY_STEP = 42,
    WIDEST_STEP = 62,
    LIFT = 18,
};

struct _DfHand {
    GtkWidget parent;
    gboolean selectable;
    GPtrArray *buttons;
    Cards selection;
    int cursor; /* the card that the focus returns to */
};

G_DEFINE_FINAL_TYPE(DfHand, df_hand, GTK_TYPE_WIDGET)

enum {
    PROP_SELECTABLE = 1
};

static guint selection_changed;

/* Layout */

static int
get_units_down(const DfHand *self)
{
    return CARD_HEIGHT + (self->selectable ? LIFT : 0);
}

/* Cards keep their size as the hand empties. */
static double
get_zoom_for_width(const DfHand *self, int width)
{
    return (double)width /
           (CARD_WIDTH + (FULL_HAND - 1) * (self->selectable ? ROOMY_STEP : TIGHT_STEP));
}

static GtkSizeRequestMode
df_hand_get_request_mode(GtkWidget *widget G_GNUC_UNUSED)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
df_hand_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *baseline G_GNUC_UNUSED, int *natural_baseline G_GNUC_UNUSED)
{
    const DfHand *self = DF_HAND(widget);
    *minimum = *natural = self->selectable ? MIN_SELECTABLE_HEIGHT : MIN_HEIGHT;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *natural = MAX(*minimum, (int)(get_units_down(self) * get_zoom_for_width(self, for_size)));
}

static void
df_hand_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    const DfHand *self = DF_HAND(widget);
    int count = (int)self->buttons->len;
    double zoom = MIN(get_zoom_for_width(self, width), (double)height / get_units_down(self));
    GtkAllocation card = {.width = (int)(CARD_WIDTH * zoom)};
    card.height = card.width * CARD_HEIGHT / CARD_WIDTH;
    double step = MIN((self->selectable ? WIDEST_STEP : ROOMY_STEP) * zoom,
                      (double)(width - card.width) / MAX(count - 1, 1));
    double left = (width - card.width - step * (count - 1)) / 2;
    for (int i = 0; i < count; i++) {
        GtkWidget *button = self->buttons->pdata[i];
        gboolean lifted = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button));
        card.x = (int)(left + step * i);
        card.y = height - card.height - (lifted ? (int)(LIFT * zoom) : 0);
        int least = 0;
        gtk_widget_measure(button, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        gtk_widget_size_allocate(button, &card, -1);
    }
}

/* The keyboard */

static gboolean
df_hand_grab_focus(GtkWidget *widget)
{
    DfHand *self = DF_HAND(widget);
    if (self->buttons->len == 0)
        return FALSE;
    self->cursor = CLAMP(self->cursor, 0, (int)self->buttons->len - 1);
    return gtk_widget_grab_focus(self->buttons->pdata[self->cursor]);
}

/* The whole hand is one stop for Tab. */
static gboolean
df_hand_focus(GtkWidget *widget, GtkDirectionType direction G_GNUC_UNUSED)
{
    return !gtk_widget_get_focus_child(widget) && df_hand_grab_focus(widget);
}

static void
df_hand_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    guint index = 0;
    if (g_ptr_array_find(DF_HAND(widget)->buttons, child, &index))
        DF_HAND(widget)->cursor = (int)index;
    GTK_WIDGET_CLASS(df_hand_parent_class)->set_focus_child(widget, child);
}

static gboolean
move_cursor(GtkWidget *widget, GVariant *distance, gpointer unused G_GNUC_UNUSED)
{
    gint32 by = 0;
    g_variant_get(distance, "i", &by);
    DF_HAND(widget)->cursor += by;
    return df_hand_grab_focus(widget);
}

static gboolean
lift_at_cursor(GtkWidget *widget, GVariant *lifted, gpointer unused G_GNUC_UNUSED)
{
    GtkWidget *button = gtk_widget_get_focus_child(widget);
    if (button)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), g_variant_get_boolean(lifted));
    return TRUE;
}

/* Selection */

static void
on_toggled(DfHand *self, DfCardButton *button)
{
    Card card = df_card_button_get_card(button);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    if (card == CARD_BACK || gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)) ==
                                 cards_hold(self->selection, card))
        return;
    self->selection ^= CARD_BIT(card);
    g_signal_emit(self, selection_changed, 0);
}

Cards
df_hand_get_selection(DfHand *self)
{
    return self->selection;
}

void
df_hand_clear_selection(DfHand *self)
{
    for (guint i = 0; i < self->buttons->len; i++)
        gtk_toggle_button_set_active(self->buttons->pdata[i], FALSE);
}

static void
set_length(DfHand *self, int length)
{
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) && self->cursor >= length && length > 0)
        gtk_widget_grab_focus(self->buttons->pdata[length - 1]);
    while ((int)self->buttons->len < length) {
        DfCardButton *button = df_card_button_new(self->selectable);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
        gtk_widget_set_parent(GTK_WIDGET(button), GTK_WIDGET(self));
        g_ptr_array_add(self->buttons, button);
    }
    while ((int)self->buttons->len > length)
        gtk_widget_unparent(g_ptr_array_steal_index(self->buttons, self->buttons->len - 1));
}

void
df_hand_show(DfHand *self, const HandView *view)
{
    Cards kept = 0;
    set_length(self, view->cards.length);
    for (int i = 0; i < view->cards.length; i++) {
        Card card = view->cards.at[i];
        CardLook look = cards_hold(view->fresh, card)     ? CARD_FRESH
                        : cards_hold(view->useless, card) ? CARD_USELESS
                                                          : CARD_PLAIN;
        df_card_button_show(self->buttons->pdata[i], view->face_up ? card : CARD_BACK, look);
        gtk_toggle_button_set_active(self->buttons->pdata[i], cards_hold(self->selection, card));
        kept |= CARD_BIT(card);
    }
    self->selection &= kept;
}

/* The type */

static void
df_hand_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_SELECTABLE)
        DF_HAND(object)->selectable = g_value_get_boolean(value);
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
df_hand_finalize(GObject *object)
{
    g_ptr_array_unref(DF_HAND(object)->buttons);
    G_OBJECT_CLASS(df_hand_parent_class)->finalize(object);
}

static void
df_hand_dispose(GObject *object)
{
    set_length(DF_HAND(object), 0);
    G_OBJECT_CLASS(df_hand_parent_class)->dispose(object);
}

static void
df_hand_class_init(DfHandClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = df_hand_set_property;
    object_class->dispose = df_hand_dispose;
    object_class->finalize = df_hand_finalize;
    widget_class->get_request_mode = df_hand_get_request_mode;
    widget_class->measure = df_hand_measure;
    widget_class->size_allocate = df_hand_size_allocate;
    widget_class->focus = df_hand_focus;
    widget_class->grab_focus = df_hand_grab_focus;
    widget_class->set_focus_child = df_hand_set_focus_child;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

    g_object_class_install_property(
        object_class, PROP_SELECTABLE,
        g_param_spec_boolean("selectable", NULL, NULL, FALSE,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    selection_changed = g_signal_new("selection-changed", DF_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, move_cursor, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, move_cursor, "i", 1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Home, 0, move_cursor, "i", -N_CARDS);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_End, 0, move_cursor, "i", N_CARDS);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, lift_at_cursor, "b", TRUE);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, lift_at_cursor, "b", FALSE);
}

static void
df_hand_init(DfHand *self)
{
    self->buttons = g_ptr_array_new();
}

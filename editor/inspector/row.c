#include "inspector/row.h"

#include "inspector/messages.h"

typedef struct {
    GtkLabel *message;
    GtkWidget *drop_row; /* during a drag, the row whose place this one would take */
} KkRowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(KkRow, kk_row, KK_TYPE_FORM)

guint
kk_sibling_index(const KkElement *element)
{
    guint index = 0;
    for (const KkElement *other = element->previous; other; other = other->previous)
        index += other->tag == element->tag;
    return index;
}

static void
move_to(KkForm *form, guint index)
{
    kk_document_flush(kk_form_get_document(form));
    kk_edit_reorder(kk_form_get_document(form), kk_form_get_subject(form), index);
    kk_scroll_to(GTK_WIDGET(form));
}

static void
on_move(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    KkForm *form = KK_FORM(widget);
    if (!kk_form_can_edit(form))
        return;
    guint index = kk_sibling_index(kk_form_get_subject(form));
    if (g_str_equal(action, "row.down"))
        move_to(form, index + 1);
    else if (index > 0)
        move_to(form, index - 1);
}

static void
on_remove(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    KkForm *form = KK_FORM(widget);
    if (!kk_form_can_edit(form))
        return;
    /* The list takes the focus, which would otherwise be lost with the row. */
    gtk_widget_grab_focus(gtk_widget_get_ancestor(gtk_widget_get_parent(widget), KK_TYPE_FORM));
    kk_edit_delete_one(kk_form_get_document(form), kk_form_get_subject(form));
}

static void
set_drop_row(KkRow *self, GtkWidget *row, const char *style)
{
    KkRowPrivate *priv = kk_row_get_instance_private(self);
    if (priv->drop_row) {
        gtk_widget_remove_css_class(priv->drop_row, "drop-above");
        gtk_widget_remove_css_class(priv->drop_row, "drop-below");
    }
    priv->drop_row = row;
    if (row)
        gtk_widget_add_css_class(row, style);
}

static void
on_drag_update(KkRow *self, double dx G_GNUC_UNUSED, double dy, GtkGestureDrag *drag)
{
    GtkWidget *handle = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag));
    GtkWidget *list = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkWidget *under = NULL;
    double start = 0;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_gesture_drag_get_start_point(drag, NULL, &start);
    for (GtkWidget *row = gtk_widget_get_first_child(list); row && gtk_widget_get_visible(row);
         row = gtk_widget_get_next_sibling(row)) {
        graphene_rect_t bounds;
        if (!under ||
            (gtk_widget_compute_bounds(row, handle, &bounds) && bounds.origin.y <= start + dy))
            under = row;
    }
    gtk_widget_add_css_class(GTK_WIDGET(self), "dragged");
    set_drop_row(self, under == GTK_WIDGET(self) ? NULL : under,
                 dy < 0 ? "drop-above" : "drop-below");
}

static void
on_drag_cancel(KkRow *self)
{
    gtk_widget_remove_css_class(GTK_WIDGET(self), "dragged");
    set_drop_row(self, NULL, NULL);
}

static void
on_drag_end(KkRow *self)
{
    KkRowPrivate *priv = kk_row_get_instance_private(self);
    KkForm *other = priv->drop_row ? KK_FORM(priv->drop_row) : NULL;
    on_drag_cancel(self);
    if (other && kk_form_can_edit(other) && kk_form_can_edit(KK_FORM(self)))
        move_to(KK_FORM(self), kk_sibling_index(kk_form_get_subject(other)));
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkRowPrivate *priv = kk_row_get_instance_private(KK_ROW(form));
    g_autoptr(GPtrArray) problems =
        kk_messages_take(showing, kk_place_of(kk_form_get_subject(form), KK_PART_TAG), TRUE);
    kk_messages_show(priv->message, problems);
    KK_FORM_CLASS(kk_row_parent_class)->refresh(form, showing, fresh);
}

static void
kk_row_class_init(KkRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "row.up", NULL, on_move);
    gtk_widget_class_install_action(widget_class, "row.down", NULL, on_move);
    gtk_widget_class_install_action(widget_class, "row.remove", NULL, on_remove);
}

static void
kk_row_init(KkRow *self)
{
    /* Ahead of text views, which would move a line. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Up, GDK_ALT_MASK),
                         gtk_named_action_new("row.up")));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Down, GDK_ALT_MASK),
                         gtk_named_action_new("row.down")));
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_css_class(GTK_WIDGET(self), "list-row");
}

void
kk_row_set_parts(KkRow *self, GtkWidget *handle, GtkLabel *message)
{
    KkRowPrivate *priv = kk_row_get_instance_private(self);
    GtkGesture *drag = gtk_gesture_drag_new();
    priv->message = message;
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
    gtk_widget_add_controller(handle, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_cursor_from_name(handle, "grab");
}

#include "debug/value-row.h"

#include "base/diagnostics.h"
#include "document/tuning.h"

struct _KkValueRow {
    GtkBox parent_instance;

    GtkLabel *title;
    GtkWidget *entry;
    GtkSwitch *toggle;

    KkType type;
    char *shown; /* the text of the last value from outside */
    gboolean is_showing;
    gboolean is_typing;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(KkValueRow, kk_value_row, GTK_TYPE_BOX)

static void
reset_entry(KkValueRow *self)
{
    self->is_showing = TRUE;
    if (!g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->entry))))
        gtk_editable_set_text(GTK_EDITABLE(self->entry), self->shown);
    gtk_widget_remove_css_class(self->entry, "error");
    gtk_widget_set_tooltip_text(self->entry, NULL);
    self->is_showing = self->is_typing = FALSE;
}

static gboolean
has_cursor(KkValueRow *self)
{
    return (gtk_widget_get_state_flags(self->entry) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

void
kk_value_row_show(KkValueRow *self, KkScalar value)
{
    if (self->type == KK_TYPE_BOOL) {
        self->is_showing = TRUE;
        gtk_switch_set_active(self->toggle, value.integer);
        self->is_showing = FALSE;
        return;
    }
    g_free(self->shown);
    self->shown = value.type == KK_TYPE_STRING ? g_strdup(value.string) : kk_scalar_dup_text(value);
    if (self->is_typing)
        return;
    /* A new value must not undo a selection that the user has made in order to type over it. */
    gboolean was_selected = has_cursor(self) && gtk_editable_get_selection_bounds(
                                                    GTK_EDITABLE(self->entry), NULL, NULL);
    gboolean differs = !g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    reset_entry(self);
    if (was_selected && differs)
        gtk_editable_select_region(GTK_EDITABLE(self->entry), 0, -1);
}

void
kk_value_row_commit(KkValueRow *self)
{
    KkScalar value;
    if (!self->is_typing)
        return;
    if (kk_tuning_parse(self->type, gtk_editable_get_text(GTK_EDITABLE(self->entry)), &value)) {
        g_autofree char *text = value.type == KK_TYPE_STRING ? g_strdup(value.string) : NULL;
        self->is_typing = FALSE;
        if (text)
            value.string = text;
        g_signal_emit(self, edited_signal, 0, &value);
    } else {
        g_autofree char *advice = g_strdup_printf(_("expected %s"), kk_type_describe(self->type));
        gtk_widget_add_css_class(self->entry, "error");
        gtk_widget_set_tooltip_text(self->entry, advice);
    }
}

static void
on_typed(KkValueRow *self)
{
    self->is_typing |= !self->is_showing;
}

static void
on_left(KkValueRow *self)
{
    kk_value_row_commit(self);
    reset_entry(self);
}

static void
on_switched(KkValueRow *self)
{
    KkScalar value = kk_bool(gtk_switch_get_active(self->toggle));
    if (!self->is_showing)
        g_signal_emit(self, edited_signal, 0, &value);
}

static void
finalize(GObject *object)
{
    g_free(KK_VALUE_ROW(object)->shown);
    G_OBJECT_CLASS(kk_value_row_parent_class)->finalize(object);
}

static void
kk_value_row_class_init(KkValueRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/debug/value-row.ui");
    gtk_widget_class_bind_template_child(widget_class, KkValueRow, title);
    gtk_widget_class_bind_template_child(widget_class, KkValueRow, entry);
    gtk_widget_class_bind_template_child(widget_class, KkValueRow, toggle);
    gtk_widget_class_bind_template_callback(widget_class, kk_value_row_commit);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_left);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    edited_signal = g_signal_new("edited", KK_TYPE_VALUE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
kk_value_row_init(KkValueRow *self)
{
    self->shown = g_strdup("");
    gtk_widget_init_template(GTK_WIDGET(self));
}

KkValueRow *
kk_value_row_new(const char *name, const char *help, KkType type)
{
    KkValueRow *self = g_object_new(KK_TYPE_VALUE_ROW, NULL);
    GtkWidget *control = type == KK_TYPE_BOOL ? GTK_WIDGET(self->toggle) : self->entry;
    /* Translators: %s is the name of a variable. */
    g_autofree char *label = g_strdup_printf(_("Value of %s"), name);
    self->type = type;
    gtk_label_set_text(self->title, name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), help);
    gtk_editable_set_alignment(GTK_EDITABLE(self->entry), kk_type_is_number(type) ? 1 : 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_widget_show(control);
    return self;
}

#include "inspector/state-field.h"

#include "inspector/messages.h"
#include "inspector/state-chooser.h"

struct _KkStateField {
    KkField parent_instance;
    GtkWidget *button;
    GtkLabel *label;
    GtkWidget *chooser; /* made when first opened */
};

G_DEFINE_FINAL_TYPE(KkStateField, kk_state_field, KK_TYPE_FIELD)

static guint chosen_signal;

static void
on_chosen(KkStateField *self, const char *name)
{
    KkForm *form = KK_FORM(self);
    if (!kk_form_can_edit(form))
        return;
    KkDocument *document = kk_form_get_document(form);
    const KkElement *subject = kk_form_get_subject(form);
    const KkElement *target = kk_document_find_state(document, name);
    if (kk_tag_is_arrow(subject->tag) && target)
        kk_edit_aim_arrow(document, subject, target);
    else
        kk_field_write(KK_FIELD(self), name);
    gtk_widget_grab_focus(self->button);
    g_signal_emit(self, chosen_signal, 0);
}

static void
open_chooser(KkStateField *self, const char *search)
{
    KkForm *form = KK_FORM(self);
    if (!self->chooser) {
        self->chooser = g_object_new(KK_TYPE_STATE_CHOOSER, NULL);
        gtk_widget_set_parent(self->chooser, gtk_widget_get_parent(self->button));
        g_signal_connect_swapped(self->chooser, "chosen", G_CALLBACK(on_chosen), self);
    }
    kk_state_chooser_open(KK_STATE_CHOOSER(self->chooser), kk_form_get_document(form),
                          kk_field_read(KK_FIELD(self)), search,
                          kk_form_get_subject(form)->tag == KK_TAG_STATE);
}

static void
on_clicked(KkStateField *self)
{
    open_chooser(self, "");
}

/* Typing on the button starts a search. */
static gboolean
on_key_pressed(KkStateField *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    gunichar typed = gdk_keyval_to_unicode(key);
    char search[8] = {0};
    if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
        (typed != '_' && !g_unichar_isalnum(typed)))
        return GDK_EVENT_PROPAGATE;
    g_unichar_to_utf8(typed, search);
    open_chooser(self, search);
    return GDK_EVENT_STOP;
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    KkStateField *self = KK_STATE_FIELD(field);
    const char *text = *value ? value : kk_field_get_hint(field);
    if (fresh && self->chooser)
        gtk_popover_popdown(GTK_POPOVER(self->chooser));
    if (!g_str_equal(text, gtk_label_get_text(self->label))) {
        gtk_label_set_text(self->label, text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
    }
    gboolean missing =
        *value && !kk_document_find_state(kk_form_get_document(KK_FORM(self)), value);
    kk_messages_apply_style(GTK_WIDGET(self->label), missing ? "error" : NULL);
    if (*value)
        gtk_widget_remove_css_class(GTK_WIDGET(self->label), "dim-label");
    else
        gtk_widget_add_css_class(GTK_WIDGET(self->label), "dim-label");
}

static void
kk_state_field_dispose(GObject *object)
{
    g_clear_pointer(&KK_STATE_FIELD(object)->chooser, gtk_widget_unparent);
    G_OBJECT_CLASS(kk_state_field_parent_class)->dispose(object);
}

static void
kk_state_field_class_init(KkStateFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_state_field_dispose;
    KK_FIELD_CLASS(klass)->display = display;
    chosen_signal = g_signal_new("chosen", KK_TYPE_STATE_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("state-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkStateField, button);
    gtk_widget_class_bind_template_child(widget_class, KkStateField, label);
    gtk_widget_class_bind_template_callback(widget_class, on_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void
kk_state_field_init(KkStateField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), self->button);
}

#include "inspector/name-field.h"

#include "inspector/messages.h"

struct _KkNameField {
    KkField parent_instance;
    GtkEditable *entry;
    const char *shown; /* the document's name when the entry was last filled */
};

G_DEFINE_FINAL_TYPE(KkNameField, kk_name_field, KK_TYPE_FIELD)

/* NULL if the name has not been changed. Only a group's name may have spaces, and none at its ends.
 */
static char *
dup_typed_name(KkNameField *self)
{
    const char *text = gtk_editable_get_text(self->entry);
    if (!kk_form_can_edit(KK_FORM(self)) || g_str_equal(text, kk_field_read(KK_FIELD(self))))
        return NULL;
    return g_strstrip(g_strdup(text));
}

static void
on_changed(KkNameField *self)
{
    KkForm *form = KK_FORM(self);
    g_autofree char *name = dup_typed_name(self);
    g_autofree char *fault =
        name ? kk_edit_dup_name_fault(kk_form_get_document(form), kk_form_get_subject(form), name)
             : NULL;
    kk_field_set_fault(KK_FIELD(self), fault);
    kk_messages_apply_style(GTK_WIDGET(self->entry), fault ? "error" : NULL);
}

static void
restore(KkNameField *self)
{
    self->shown = kk_field_read(KK_FIELD(self));
    if (g_str_equal(self->shown, gtk_editable_get_text(self->entry)))
        return;
    gtk_editable_set_text(self->entry, self->shown);
    if (kk_has_focus_within(GTK_WIDGET(self)))
        gtk_editable_set_position(self->entry, -1);
}

/* FALSE if the name is faulty. It then stays in the entry, with the reason. */
static gboolean
apply(KkNameField *self)
{
    KkForm *form = KK_FORM(self);
    g_autofree char *name = dup_typed_name(self);
    return !name || kk_edit_rename(kk_form_get_document(form), kk_form_get_subject(form), name);
}

static void
commit(KkForm *form)
{
    apply(KK_NAME_FIELD(form));
}

static void
on_activate(KkNameField *self)
{
    if (apply(self))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

/* Escape goes on to the inspector, which leaves the field. */
static gboolean
on_key_pressed(KkNameField *self, guint key)
{
    if (key == GDK_KEY_Escape)
        restore(self);
    return GDK_EVENT_PROPAGATE;
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    KkNameField *self = KK_NAME_FIELD(field);
    if (fresh)
        gtk_entry_reset_im_context(GTK_ENTRY(self->entry));
    if (!fresh && g_strcmp0(value, self->shown) == 0)
        return;
    restore(self);
    on_changed(self);
}

static void
select_stretch(KkField *field, int start, int end)
{
    gtk_editable_select_region(KK_NAME_FIELD(field)->entry, start, end);
}

static void
kk_name_field_class_init(KkNameFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->commit = commit;
    KK_FIELD_CLASS(klass)->display = display;
    KK_FIELD_CLASS(klass)->select = select_stretch;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("name-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkNameField, entry);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, commit);
}

static void
kk_name_field_init(KkNameField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->entry));
}

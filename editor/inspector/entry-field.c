#include "inspector/entry-field.h"

#include "inspector/messages.h"

struct _KkEntryField {
    KkField parent_instance;
    GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE(KkEntryField, kk_entry_field, KK_TYPE_FIELD)

static void
on_changed(KkEntryField *self)
{
    kk_field_write(KK_FIELD(self), gtk_editable_get_text(GTK_EDITABLE(self->entry)));
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    GtkEntry *entry = KK_ENTRY_FIELD(field)->entry;
    if (fresh)
        gtk_entry_reset_im_context(entry);
    if (g_strcmp0(gtk_entry_get_placeholder_text(entry), kk_field_get_hint(field)) != 0)
        gtk_entry_set_placeholder_text(entry, kk_field_get_hint(field));
    if (kk_field_is_writing(field) ||
        g_str_equal(value, gtk_editable_get_text(GTK_EDITABLE(entry))))
        return;
    gtk_editable_set_text(GTK_EDITABLE(entry), value);
    if (kk_has_focus_within(GTK_WIDGET(entry)))
        gtk_editable_set_position(GTK_EDITABLE(entry), -1);
}

static void
mark(KkField *field, const GPtrArray *problems)
{
    kk_messages_apply_style(GTK_WIDGET(KK_ENTRY_FIELD(field)->entry),
                            kk_messages_get_style(problems));
}

static void
select_stretch(KkField *field, int start, int end)
{
    gtk_editable_select_region(GTK_EDITABLE(KK_ENTRY_FIELD(field)->entry), start, end);
}

static void
kk_entry_field_class_init(KkEntryFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FIELD_CLASS(klass)->display = display;
    KK_FIELD_CLASS(klass)->mark = mark;
    KK_FIELD_CLASS(klass)->select = select_stretch;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("entry-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkEntryField, entry);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
}

static void
kk_entry_field_init(KkEntryField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->entry));
}

#include "inspector/flag-field.h"

struct _KkFlagField {
    KkField parent_instance;
    GtkCheckButton *check;
};

G_DEFINE_FINAL_TYPE(KkFlagField, kk_flag_field, KK_TYPE_FIELD)

/* An interrupt's `call` is no flag in the file: it stands in place of `to`. */
static gboolean
is_pause(KkField *field)
{
    return kk_field_get_place(field).part == KK_ATTR_CALL;
}

static void
display(KkField *field, const char *value, gboolean fresh G_GNUC_UNUSED)
{
    GtkCheckButton *check = KK_FLAG_FIELD(field)->check;
    gboolean pause = is_pause(field);
    gboolean active = pause
                          ? kk_arrow_get_kind(kk_form_get_subject(KK_FORM(field))) == KK_ARROW_PAUSE
                          : g_str_equal(value, "true");
    if (g_strcmp0(gtk_check_button_get_label(check), kk_field_get_hint(field)) != 0)
        gtk_check_button_set_label(check, kk_field_get_hint(field));
    gtk_check_button_set_active(check, active);
    gtk_check_button_set_inconsistent(check,
                                      !pause && !active && *value && !g_str_equal(value, "false"));
}

static void
on_toggled(KkFlagField *self)
{
    KkForm *form = KK_FORM(self);
    gboolean active = gtk_check_button_get_active(self->check);
    if (!kk_form_can_edit(form))
        return;
    if (is_pause(KK_FIELD(self)))
        kk_edit_set_arrow_kind(kk_form_get_document(form), kk_form_get_subject(form),
                               active ? KK_ARROW_PAUSE : KK_ARROW_INTERRUPT);
    else
        kk_field_write(KK_FIELD(self), active ? "true" : NULL);
}

static void
kk_flag_field_class_init(KkFlagFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FIELD_CLASS(klass)->display = display;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("flag-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkFlagField, check);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
}

static void
kk_flag_field_init(KkFlagField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->check));
}

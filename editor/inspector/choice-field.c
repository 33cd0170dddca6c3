#include "inspector/choice-field.h"

#include "target/pack.h"

struct _KkChoiceField {
    KkField parent_instance;
    GtkDropDown *menu;
    GtkStringList *labels;
    GPtrArray *values; /* one for each label */
    guint n_usual;
    KkTag tag; /* of the subject that the usual values are for */
};

G_DEFINE_FINAL_TYPE(KkChoiceField, kk_choice_field, KK_TYPE_FIELD)

static void
add_option(KkChoiceField *self, const char *value, const char *label)
{
    g_ptr_array_add(self->values, g_strdup(value));
    gtk_string_list_append(self->labels, label);
}

/* A drop-down is as wide as its label, so a long one is cut short. */
static void
add_unusual_option(KkChoiceField *self, const char *value)
{
    const glong max_length = 16;
    glong length = g_utf8_strlen(value, -1);
    g_autofree char *start = g_utf8_substring(value, 0, MIN(length, max_length));
    g_autofree char *label = g_strconcat(start, length > max_length ? "…" : "", NULL);
    add_option(self, value, *value ? label : _("Not chosen"));
}

static void
keep_options(KkChoiceField *self, guint count)
{
    if (count < self->values->len)
        gtk_string_list_splice(self->labels, count, self->values->len - count, NULL);
    g_ptr_array_set_size(self->values, (int)count);
}

static void
add_usual_options(KkChoiceField *self)
{
    if (self->tag == KK_TAG_STATE) {
        add_option(self, "", _("Ordinary state"));
        add_option(self, "return", _("Return from the sub-flow"));
        add_option(self, "end", _("End of the machine"));
    } else if (self->tag == KK_TAG_MACHINE) {
        g_auto(GStrv) targets = kk_pack_list_built_in();
        add_option(self, "", _("Portable logic"));
        for (char **target = targets; *target; target++) {
            g_autofree char *label = g_strdup_printf(_("Native code: %s"), *target);
            add_option(self, *target, label);
        }
    } else {
        add_option(self, "int", _("Whole number (int)"));
        add_option(self, "float", _("Decimal number (float)"));
        add_option(self, "bool", _("True or false (bool)"));
        if (self->tag != KK_TAG_VAR)
            add_option(self, "string", _("Text (string)"));
    }
}

static void
display(KkField *field, const char *value, gboolean fresh)
{
    KkChoiceField *self = KK_CHOICE_FIELD(field);
    KkTag tag = kk_form_get_subject(KK_FORM(self))->tag;
    if (tag != self->tag) {
        self->tag = tag;
        keep_options(self, 0);
        add_usual_options(self);
        self->n_usual = self->values->len;
    } else if (fresh) {
        keep_options(self, self->n_usual);
    }
    guint index = self->values->len;
    if (!g_ptr_array_find_with_equal_func(self->values, value, g_str_equal, &index))
        add_unusual_option(self, value);
    gtk_drop_down_set_selected(self->menu, index);
}

static void
on_selected(KkChoiceField *self)
{
    KkForm *form = KK_FORM(self);
    guint index = gtk_drop_down_get_selected(self->menu);
    if (!kk_form_can_edit(form) || index >= self->values->len)
        return;
    const char *value = self->values->pdata[index];
    if (kk_tag_is_declaration(self->tag) && index < self->n_usual)
        kk_edit_set_type(kk_form_get_document(form), kk_form_get_subject(form),
                         kk_type_from_name(value));
    else
        kk_field_write(KK_FIELD(self), value);
}

static void
kk_choice_field_finalize(GObject *object)
{
    g_ptr_array_unref(KK_CHOICE_FIELD(object)->values);
    G_OBJECT_CLASS(kk_choice_field_parent_class)->finalize(object);
}

static void
kk_choice_field_class_init(KkChoiceFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_choice_field_finalize;
    KK_FIELD_CLASS(klass)->display = display;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("choice-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkChoiceField, menu);
    gtk_widget_class_bind_template_child(widget_class, KkChoiceField, labels);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void
kk_choice_field_init(KkChoiceField *self)
{
    self->values = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->menu));
}

#include "inspector/targets-field.h"

#include "document/generation.h"
#include "target/pack.h"

struct _KkTargetsField {
    KkField parent_instance;
    GtkMenuButton *button;
    GtkLabel *summary;
    GtkBox *list; /* of tick boxes, each named after its target; filled as it opens */
    GStrv shown;  /* the targets in force */
    gboolean ticking;
};

G_DEFINE_FINAL_TYPE(KkTargetsField, kk_targets_field, KK_TYPE_FIELD)

static gboolean
is_in_force(KkTargetsField *self, const char *target)
{
    return g_strv_contains((const char *const *)self->shown, target);
}

static void
tick_boxes(KkTargetsField *self)
{
    self->ticking = TRUE;
    for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET(self->list)); check;
         check = gtk_widget_get_next_sibling(check))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check),
                                    is_in_force(self, gtk_widget_get_name(check)));
    self->ticking = FALSE;
}

static void
display(KkField *field, const char *value G_GNUC_UNUSED, gboolean fresh G_GNUC_UNUSED)
{
    KkTargetsField *self = KK_TARGETS_FIELD(field);
    g_auto(GStrv) targets = kk_generation_dup_targets(kk_form_get_document(KK_FORM(self)));
    /* This runs at each keystroke, and a title is read from the disk. */
    if (!self->shown ||
        !g_strv_equal((const char *const *)self->shown, (const char *const *)targets)) {
        g_autoptr(GString) titles = g_string_new(NULL);
        for (char **target = targets; *target; target++) {
            g_autofree char *title = kk_generation_dup_pack_setting(*target, "title");
            g_string_append_printf(titles, "%s%s", titles->len ? ", " : "", title);
        }
        gtk_label_set_text(self->summary, titles->str);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->button),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, titles->str, -1);
        g_strfreev(self->shown);
        self->shown = g_steal_pointer(&targets);
    }
    tick_boxes(self);
}

/* The others keep their order, since the first is the one that the editor shows. Names that this
 * installation lacks are kept too. */
static void
on_toggled(KkTargetsField *self, GtkCheckButton *check)
{
    if (self->ticking)
        return;
    const char *target = gtk_widget_get_name(GTK_WIDGET(check));
    g_auto(GStrv) old = kk_split_words(kk_field_read(KK_FIELD(self)));
    g_autoptr(GString) value = g_string_new(NULL);
    const char *first = self->shown[0];
    if (!g_strv_contains((const char *const *)old, first) && !g_str_equal(first, target))
        g_string_append_printf(value, "%s ", first);
    for (char **name = old; *name; name++) {
        if (!g_str_equal(*name, target))
            g_string_append_printf(value, "%s ", *name);
    }
    if (gtk_check_button_get_active(check))
        g_string_append(value, target);
    kk_field_write(KK_FIELD(self), g_strchomp(value->str));
    display(KK_FIELD(self), value->str, FALSE);
}

static void
fill_list(GtkMenuButton *button G_GNUC_UNUSED, gpointer data)
{
    KkTargetsField *self = data;
    g_auto(GStrv) targets = kk_pack_list_built_in();
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
        gtk_box_remove(self->list, old);
    for (char **target = targets; *target; target++) {
        if (!is_in_force(self, *target) &&
            !kk_generation_suits(kk_form_get_document(KK_FORM(self)), *target))
            continue;
        g_autofree char *title = kk_generation_dup_pack_setting(*target, "title");
        GtkWidget *check = gtk_check_button_new_with_label(title);
        gtk_widget_set_name(check, *target);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
        gtk_box_append(self->list, check);
    }
    tick_boxes(self);
}

static void
kk_targets_field_finalize(GObject *object)
{
    g_strfreev(KK_TARGETS_FIELD(object)->shown);
    G_OBJECT_CLASS(kk_targets_field_parent_class)->finalize(object);
}

static void
kk_targets_field_class_init(KkTargetsFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_targets_field_finalize;
    KK_FIELD_CLASS(klass)->display = display;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("targets-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkTargetsField, button);
    gtk_widget_class_bind_template_child(widget_class, KkTargetsField, summary);
    gtk_widget_class_bind_template_child(widget_class, KkTargetsField, list);
}

static void
kk_targets_field_init(KkTargetsField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->button));
    /* The button would centre its label, in no more room than the label asks for. */
    gtk_widget_set_halign(gtk_widget_get_parent(GTK_WIDGET(self->summary)), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(self->button, fill_list, self, NULL);
}

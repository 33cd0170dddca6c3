#include "inspector/targets-field.h"

#include "target/pack.h"

struct _KkTargetsField {
    KkField parent_instance;
    GtkWidget *grid;
    GPtrArray *checks; /* each labelled with its target */
};

G_DEFINE_FINAL_TYPE(KkTargetsField, kk_targets_field, KK_TYPE_FIELD)

enum {
    N_COLUMNS = 3
};

static GStrv
split(const char *value)
{
    return g_strsplit_set(value, " \t\r\n", -1);
}

/* The others keep their order, since the first is the one that the editor shows. */
static void
on_toggled(KkTargetsField *self, GtkCheckButton *check)
{
    const char *target = gtk_check_button_get_label(check);
    g_auto(GStrv) old = split(kk_field_read(KK_FIELD(self)));
    g_autoptr(GString) value = g_string_new(NULL);
    for (char **name = old; *name; name++) {
        if (**name && !g_str_equal(*name, target))
            g_string_append_printf(value, "%s ", *name);
    }
    if (gtk_check_button_get_active(check))
        g_string_append(value, target);
    kk_field_write(KK_FIELD(self), g_strchomp(value->str));
}

static gboolean
has_label(gconstpointer check, gconstpointer label)
{
    return g_str_equal(gtk_check_button_get_label((GtkCheckButton *)check), label);
}

static void
add_checks(KkTargetsField *self, char **targets)
{
    for (char **name = targets; *name; name++) {
        if (!**name || g_ptr_array_find_with_equal_func(self->checks, *name, has_label, NULL))
            continue;
        GtkWidget *check = gtk_check_button_new_with_label(*name);
        int index = (int)self->checks->len;
        gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_last_child(check)), PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(GTK_GRID(self->grid), check, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
        g_ptr_array_add(self->checks, check);
    }
}

static void
display(KkField *field, const char *value, gboolean fresh G_GNUC_UNUSED)
{
    KkTargetsField *self = KK_TARGETS_FIELD(field);
    g_auto(GStrv) chosen = split(value);
    add_checks(self, chosen);
    for (guint i = 0; i < self->checks->len; i++) {
        GtkCheckButton *check = self->checks->pdata[i];
        gtk_check_button_set_active(
            check, g_strv_contains((const char *const *)chosen, gtk_check_button_get_label(check)));
    }
}

static void
kk_targets_field_finalize(GObject *object)
{
    g_ptr_array_unref(KK_TARGETS_FIELD(object)->checks);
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
    gtk_widget_class_bind_template_child(widget_class, KkTargetsField, grid);
}

static void
kk_targets_field_init(KkTargetsField *self)
{
    g_auto(GStrv) built_in = kk_pack_list_built_in();
    self->checks = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), self->grid);
    add_checks(self, built_in);
}

#include "canvas/breadcrumb.h"

#include "canvas/subjects.h"

enum {
    MAX_CRUMB_CHARS = 24
};

struct _KkBreadcrumb {
    GtkBox parent_instance;
    KkSurface *surface;
};

G_DEFINE_FINAL_TYPE(KkBreadcrumb, kk_breadcrumb, GTK_TYPE_BOX)

static void
kk_breadcrumb_finalize(GObject *object)
{
    g_object_unref(KK_BREADCRUMB(object)->surface);
    G_OBJECT_CLASS(kk_breadcrumb_parent_class)->finalize(object);
}

static void
kk_breadcrumb_class_init(KkBreadcrumbClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_breadcrumb_finalize;
}

static void
kk_breadcrumb_init(KkBreadcrumb *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "canvas-plate");
}

static void
on_crumb_clicked(KkBreadcrumb *self, GObject *button)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->surface));
    kk_subject_reveal(kk_surface_get_scene(self->surface), g_object_get_data(button, "inner"),
                      KK_PART_TAG);
}

/* Clicking it shows the group @inner, which lies in @level. Without one, it is the last crumb. */
static void
prepend_crumb(KkBreadcrumb *self, const KkElement *level, const KkElement *inner)
{
    GtkWidget *label = gtk_label_new(kk_item_get_title(level));
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_max_width_chars(GTK_LABEL(label), MAX_CRUMB_CHARS);
    if (!inner) {
        gtk_widget_add_css_class(label, "open-level");
        gtk_box_prepend(GTK_BOX(self), label);
        return;
    }
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   kk_item_get_title(level), -1);
    g_object_set_data(G_OBJECT(button), "inner", (gpointer)inner);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_crumb_clicked), self);
    gtk_box_prepend(GTK_BOX(self), g_object_new(GTK_TYPE_LABEL, "label", "›", "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_prepend(GTK_BOX(self), button);
}

static void
refill(KkBreadcrumb *self)
{
    KkDocument *document = kk_scene_get_document(kk_surface_get_scene(self->surface));
    const KkElement *group = kk_selection_get_group(kk_document_get_selection(document));
    const KkElement *inner = NULL;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_box_remove(GTK_BOX(self), child);
    gtk_widget_set_visible(GTK_WIDGET(self), group != NULL);
    for (; group; group = kk_layout_index_get_group(kk_document_get_layout(document), group)) {
        prepend_crumb(self, group, inner);
        inner = group;
    }
    if (inner)
        prepend_crumb(self, kk_document_get_machine(document)->root, inner);
}

static void
on_document_changed(KkBreadcrumb *self, const KkChange *change)
{
    if (change->graph || change->declarations)
        refill(self);
}

GtkWidget *
kk_breadcrumb_new(KkSurface *surface)
{
    KkBreadcrumb *self = g_object_new(KK_TYPE_BREADCRUMB, NULL);
    KkScene *scene = kk_surface_get_scene(surface);
    self->surface = g_object_ref(surface);
    g_signal_connect_object(kk_scene_get_document(scene), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_scene_get_selection(scene), "group-changed", G_CALLBACK(refill),
                            self, G_CONNECT_SWAPPED);
    refill(self);
    return GTK_WIDGET(self);
}

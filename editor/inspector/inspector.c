#include "inspector/inspector.h"

struct _KkInspector {
    GtkWidget parent_instance;
    KkDocument *document;
    GtkWidget *title;
};

G_DEFINE_FINAL_TYPE(KkInspector, kk_inspector, GTK_TYPE_WIDGET)

static void
refresh(KkInspector *self)
{
    const KkElement *item = kk_selection_get_single(kk_document_get_selection(self->document));
    item = item ? item : kk_document_get_machine(self->document)->root;
    gtk_label_set_text(GTK_LABEL(self->title), kk_element_get(item, KK_ATTR_NAME));
}

static void
kk_inspector_dispose(GObject *object)
{
    KkInspector *self = KK_INSPECTOR(object);
    g_clear_pointer(&self->title, gtk_widget_unparent);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_inspector_parent_class)->dispose(object);
}

static void
kk_inspector_class_init(KkInspectorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = kk_inspector_dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
}

static void
kk_inspector_init(KkInspector *self)
{
    self->title = gtk_label_new(NULL);
    gtk_widget_set_parent(self->title, GTK_WIDGET(self));
    gtk_widget_set_size_request(GTK_WIDGET(self), 340, -1);
}

GtkWidget *
kk_inspector_new(KkDocument *document)
{
    KkInspector *self = g_object_new(KK_TYPE_INSPECTOR, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(kk_document_get_selection(document), "changed", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

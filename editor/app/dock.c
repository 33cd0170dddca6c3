#include "app/dock.h"

struct _KkDock {
    GtkWidget parent_instance;

    GtkPaned *paned;
    GtkPositionType edge;
    int size;
    int usual_size;
    double share;
    int extent; /* of the whole, across the divider */
    gboolean allocating;
};

enum {
    PROP_EDGE = 1,
    PROP_CONTENT,
    PROP_PANEL,
};

G_DEFINE_FINAL_TYPE(KkDock, kk_dock, GTK_TYPE_WIDGET)

static gboolean
panel_is_first(KkDock *self)
{
    return self->edge == GTK_POS_LEFT || self->edge == GTK_POS_TOP;
}

static gboolean
panel_is_beside(KkDock *self)
{
    return self->edge == GTK_POS_LEFT || self->edge == GTK_POS_RIGHT;
}

/* Turns the panel's size into the divider's position, and back. */
static int
convert(KkDock *self, int length)
{
    return panel_is_first(self) ? length : MAX(self->extent - length, 0);
}

int
kk_dock_get_size(KkDock *self)
{
    return self->size;
}

void
kk_dock_set_size(KkDock *self, int size, int usual_size, double share)
{
    self->usual_size = usual_size;
    self->share = share;
    self->size = size;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void
on_divider_moved(KkDock *self)
{
    if (!self->allocating)
        self->size = convert(self, gtk_paned_get_position(self->paned));
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(KK_DOCK(widget)->paned), orientation, for_size, minimum, natural,
                       minimum_baseline, natural_baseline);
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    KkDock *self = KK_DOCK(widget);
    self->extent = panel_is_beside(self) ? width : height;
    self->allocating = TRUE;
    int size = self->size ? self->size : MIN(self->usual_size, (int)(self->extent * self->share));
    gtk_paned_set_position(self->paned, convert(self, size));
    gtk_widget_allocate(GTK_WIDGET(self->paned), width, height, baseline, NULL);
    self->allocating = FALSE;
}

static void
set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    KkDock *self = KK_DOCK(object);
    if (id == PROP_EDGE) {
        self->edge = g_value_get_enum(value);
        gtk_orientable_set_orientation(GTK_ORIENTABLE(self->paned), panel_is_beside(self)
                                                                        ? GTK_ORIENTATION_HORIZONTAL
                                                                        : GTK_ORIENTATION_VERTICAL);
    } else if ((id == PROP_PANEL) == panel_is_first(self)) {
        gtk_paned_set_start_child(self->paned, g_value_get_object(value));
    } else {
        gtk_paned_set_end_child(self->paned, g_value_get_object(value));
    }
}

static void
dispose(GObject *object)
{
    KkDock *self = KK_DOCK(object);
    if (self->paned)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->paned)));
    G_OBJECT_CLASS(kk_dock_parent_class)->dispose(object);
}

static void
kk_dock_class_init(KkDockClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;

    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROP_EDGE,
                                    g_param_spec_enum("edge", NULL, NULL, GTK_TYPE_POSITION_TYPE,
                                                      GTK_POS_LEFT,
                                                      flags | G_PARAM_CONSTRUCT_ONLY));
    g_object_class_install_property(
        object_class, PROP_CONTENT,
        g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(
        object_class, PROP_PANEL, g_param_spec_object("panel", NULL, NULL, GTK_TYPE_WIDGET, flags));
}

static void
kk_dock_init(KkDock *self)
{
    /* With these, the divider stays where it is put. */
    self->paned = g_object_new(GTK_TYPE_PANED, "resize-start-child", FALSE, "shrink-start-child",
                               FALSE, "shrink-end-child", FALSE, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->paned), GTK_WIDGET(self));
    g_signal_connect_swapped(self->paned, "notify::position", G_CALLBACK(on_divider_moved), self);
}

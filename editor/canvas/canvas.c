#include "canvas/canvas.h"

struct _KkCanvas {
    GtkWidget parent_instance;
    KkDiagram *diagram;
    GSimpleActionGroup *actions;
    GMenu *menu;
    KkPoint centre;
    double zoom;
};

G_DEFINE_FINAL_TYPE(KkCanvas, kk_canvas, GTK_TYPE_WIDGET)

static void
kk_canvas_finalize(GObject *object)
{
    g_object_unref(KK_CANVAS(object)->actions);
    g_object_unref(KK_CANVAS(object)->menu);
    G_OBJECT_CLASS(kk_canvas_parent_class)->finalize(object);
}

static void
kk_canvas_class_init(KkCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_canvas_finalize;
}

static void
kk_canvas_init(KkCanvas *self)
{
    self->actions = g_simple_action_group_new();
    self->menu = g_menu_new();
    self->zoom = 1;
}

GtkWidget *
kk_canvas_new(KkDocument *document G_GNUC_UNUSED)
{
    return g_object_new(KK_TYPE_CANVAS, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
}

GActionGroup *
kk_canvas_get_actions(KkCanvas *self)
{
    return G_ACTION_GROUP(self->actions);
}

GMenuModel *
kk_canvas_get_menu(KkCanvas *self, const char *name G_GNUC_UNUSED)
{
    return G_MENU_MODEL(self->menu);
}

gboolean
kk_canvas_export(KkCanvas *self G_GNUC_UNUSED, const char *path, KkDiagnostics *diagnostics)
{
    kk_error_in_file(diagnostics, path, "%s", _("nothing is drawn"));
    return FALSE;
}

GMenuModel *
kk_canvas_new_key_list(void)
{
    return G_MENU_MODEL(g_menu_new());
}

KkDiagram *
kk_canvas_get_diagram(KkCanvas *self)
{
    return self->diagram;
}

KkPoint
kk_canvas_to_widget(KkCanvas *self, KkPoint point)
{
    return (KkPoint){(point.x - self->centre.x) * self->zoom,
                     (point.y - self->centre.y) * self->zoom};
}

double
kk_canvas_get_zoom(KkCanvas *self)
{
    return self->zoom;
}

void
kk_canvas_set_view(KkCanvas *self, KkPoint centre, double zoom)
{
    self->centre = centre;
    self->zoom = zoom;
}

#include "canvas/canvas.h"

#include "canvas/breadcrumb.h"
#include "canvas/commands.h"
#include "canvas/input.h"
#include "canvas/lighting.h"
#include "canvas/menus.h"
#include "canvas/minimap.h"

#include <adwaita.h>

struct _KkCanvas {
    GtkWidget parent_instance;
    GtkWidget *overlay;
    GtkWidget *hint;
    GtkLabel *hint_title;
    AdwBin *breadcrumb_place;
    AdwBin *minimap_place;
    GtkInscription *zoom_text;
    GtkWidget *progress;

    KkScene *scene;
    KkSurface *surface;
    GActionGroup *actions;
    GHashTable *menus; /* by name */
};

G_DEFINE_FINAL_TYPE(KkCanvas, kk_canvas, GTK_TYPE_WIDGET)

static gboolean
kk_canvas_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(KK_CANVAS(widget)->surface));
}

static void
kk_canvas_dispose(GObject *object)
{
    KkCanvas *self = KK_CANVAS(object);
    if (self->scene) {
        g_signal_handlers_disconnect_by_data(self->scene, self);
        kk_scene_set_arrangement(self->scene, NULL);
    }
    g_clear_pointer(&self->overlay, gtk_widget_unparent);
    g_clear_pointer(&self->menus, g_hash_table_unref);
    g_clear_object(&self->scene);
    G_OBJECT_CLASS(kk_canvas_parent_class)->dispose(object);
}

static void
kk_canvas_class_init(KkCanvasClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_canvas_dispose;
    widget_class->grab_focus = kk_canvas_grab_focus;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/canvas/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, overlay);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, hint);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, hint_title);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, breadcrumb_place);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, minimap_place);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, zoom_text);
    gtk_widget_class_bind_template_child(widget_class, KkCanvas, progress);
}

static void
kk_canvas_init(KkCanvas *self)
{
    self->menus = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* With all in view it would only cover things, but it never vanishes from under the pointer. This
 * may run during layout, so it must not ask for a new one. */
static void
update_minimap(KkCanvas *self)
{
    GtkWidget *place = GTK_WIDGET(self->minimap_place);
    gboolean is_in_use = (gtk_widget_get_state_flags(place) & GTK_STATE_FLAG_PRELIGHT) != 0;
    gtk_widget_set_child_visible(place, is_in_use || kk_scene_overflows(self->scene));
}

static void
update_overlays(KkCanvas *self)
{
    gboolean is_empty = kk_scene_is_empty(self->scene);
    gboolean shows_minimap = FALSE;
    g_object_get(self->scene, "show-minimap", &shows_minimap, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->minimap_place), shows_minimap);
    update_minimap(self);
    gtk_widget_set_visible(self->progress, kk_scene_get_arrangement(self->scene) != NULL);
    gtk_widget_set_visible(self->hint, is_empty);
    if (is_empty)
        gtk_label_set_text(self->hint_title,
                           kk_selection_get_group(kk_scene_get_selection(self->scene))
                               ? _("This Group Is Empty")
                               : _("Draw Your First State"));
}

static void
update_zoom_text(KkCanvas *self)
{
    double percent = kk_scene_get_viewport(self->scene)->zoom * 100;
    g_autofree char *text = g_strdup_printf("%.*f%%", percent < 1, percent);
    gtk_inscription_set_text(self->zoom_text, text);
}

GtkWidget *
kk_canvas_new(KkDocument *document)
{
    KkCanvas *self = g_object_new(KK_TYPE_CANVAS, NULL);
    self->scene = kk_scene_new(document);
    self->surface = kk_surface_new(self->scene);
    gtk_overlay_set_child(GTK_OVERLAY(self->overlay), GTK_WIDGET(self->surface));
    kk_surface_add_pointer(self->surface);
    kk_surface_add_scrolling(self->surface);
    kk_surface_add_descriptions(self->surface);
    kk_surface_add_lighting(self->surface);
    self->actions = kk_commands_install(self->surface);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "canvas", self->actions);
    adw_bin_set_child(self->breadcrumb_place, kk_breadcrumb_new(self->surface));
    adw_bin_set_child(self->minimap_place, kk_minimap_new(self->scene));

    g_signal_connect_swapped(self->scene, "changed", G_CALLBACK(update_overlays), self);
    g_signal_connect_swapped(self->scene, "notify", G_CALLBACK(update_overlays), self);
    g_signal_connect_swapped(self->scene, "view-changed", G_CALLBACK(update_zoom_text), self);
    g_signal_connect_swapped(self->scene, "view-changed", G_CALLBACK(update_minimap), self);
    update_overlays(self);
    update_zoom_text(self);
    return GTK_WIDGET(self);
}

GActionGroup *
kk_canvas_get_actions(KkCanvas *self)
{
    return self->actions;
}

GMenuModel *
kk_canvas_get_menu(KkCanvas *self, const char *name)
{
    if (!g_hash_table_contains(self->menus, name))
        g_hash_table_insert(self->menus, g_strdup(name), kk_menus_new(name));
    return g_hash_table_lookup(self->menus, name);
}

gboolean
kk_canvas_export(KkCanvas *self, const char *path, KkDiagnostics *diagnostics)
{
    kk_document_flush(kk_scene_get_document(self->scene));
    return kk_diagram_export(kk_scene_get_diagram(self->scene), path,
                             kk_scene_get_theme(self->scene), diagnostics);
}

GMenuModel *
kk_canvas_new_key_list(void)
{
    return kk_menus_new_key_list();
}

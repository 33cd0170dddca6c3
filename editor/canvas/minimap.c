#include "canvas/minimap.h"

#include <math.h>

enum {
    WIDTH = 168,
    HEIGHT = 108,
    MARGIN = 8,
    MIN_FRAME = 4,
    REPAINT_DELAY_MS = 150,
};

#define MAX_ZOOM 0.15

struct _KkMinimap {
    GtkWidget parent_instance;
    KkScene *scene;
    /* Painting visits every item, so it is done once, and again only after a pause in the edits. */
    GdkTexture *picture;
    KkViewport mapping; /* of the picture */
    KkTheme theme;      /* of the picture */
    guint repaint;
    KkPoint grip; /* from the pointer to the middle of the frame, during a drag */
};

G_DEFINE_FINAL_TYPE(KkMinimap, kk_minimap, GTK_TYPE_WIDGET)

static void
paint_picture(KkMinimap *self)
{
    KkDiagram *diagram = kk_scene_get_diagram(self->scene);
    KkRect bounds = kk_diagram_get_bounds(diagram);
    KkPoint middle = kk_rect_get_middle(bounds);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    double zoom = fmin(MAX_ZOOM, fmin((WIDTH - 2 * MARGIN) / MAX(bounds.width, 1),
                                      (HEIGHT - 2 * MARGIN) / MAX(bounds.height, 1)));
    KkPoint pan = {round(WIDTH / 2.0 - middle.x * zoom), round(HEIGHT / 2.0 - middle.y * zoom)};
    self->mapping = (KkViewport){pan, zoom, WIDTH, HEIGHT};
    self->theme = kk_scene_get_theme(self->scene);

    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH * scale, HEIGHT * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, pan.x, pan.y);
    cairo_scale(cr, zoom, zoom);
    kk_diagram_draw_overview(diagram, cr, self->theme);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new(cairo_image_surface_get_data(image), stride * HEIGHT * scale);
    cairo_surface_destroy(image);
    g_clear_object(&self->picture);
    self->picture =
        gdk_memory_texture_new(WIDTH * scale, HEIGHT * scale, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* Kept within the minimap, so that a view far from everything still shows which way it lies. */
static KkRect
get_frame(KkMinimap *self)
{
    KkRect rect = kk_viewport_rect_to_widget(
        &self->mapping, kk_viewport_get_area(kk_scene_get_viewport(self->scene)));
    double left = round(CLAMP(rect.x, 0, WIDTH - MIN_FRAME));
    double top = round(CLAMP(rect.y, 0, HEIGHT - MIN_FRAME));
    return (KkRect){left, top, round(CLAMP(rect.x + rect.width - left, MIN_FRAME, WIDTH - left)),
                    round(CLAMP(rect.y + rect.height - top, MIN_FRAME, HEIGHT - top))};
}

static void
kk_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KkMinimap *self = KK_MINIMAP(widget);
    if (!self->picture || self->theme != kk_scene_get_theme(self->scene) ||
        gdk_texture_get_width(self->picture) != WIDTH * gtk_widget_get_scale_factor(widget))
        paint_picture(self);
    gtk_snapshot_append_texture(snapshot, self->picture, &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT));

    KkRect rect = get_frame(self);
    GskRoundedRect frame;
    GdkRGBA color;
    gsk_rounded_rect_init_from_rect(
        &frame, &GRAPHENE_RECT_INIT(rect.x, rect.y, rect.width, rect.height), 2);
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    gtk_snapshot_append_border(snapshot, &frame, (float[]){1, 1, 1, 1},
                               (GdkRGBA[]){color, color, color, color});
    color.alpha = 0.08F;
    gtk_snapshot_append_color(snapshot, &color, &frame.bounds);
}

static gboolean
drop_picture(gpointer data)
{
    KkMinimap *self = data;
    self->repaint = 0;
    g_clear_object(&self->picture);
    gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void
on_scene_changed(KkMinimap *self, gboolean boxes)
{
    if (!boxes)
        return;
    g_clear_handle_id(&self->repaint, g_source_remove);
    self->repaint = g_timeout_add(REPAINT_DELAY_MS, drop_picture, self);
}

static void
on_drag_update(KkMinimap *self, double dx, double dy, GtkGestureDrag *gesture)
{
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    KkPoint start;
    if (self->mapping.zoom <= 0 || !gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        return;
    KkPoint point = {CLAMP(start.x + dx, 0, WIDTH) + self->grip.x,
                     CLAMP(start.y + dy, 0, HEIGHT) + self->grip.y};
    kk_scene_set_viewport(
        self->scene, kk_viewport_centre_on(*viewport, kk_viewport_to_diagram(&self->mapping, point),
                                           viewport->zoom));
}

/* The frame is held where it is taken, and jumps to a press outside it. */
static void
on_drag_begin(KkMinimap *self, double x, double y, GtkGestureDrag *gesture)
{
    KkRect frame = kk_viewport_rect_to_widget(
        &self->mapping, kk_viewport_get_area(kk_scene_get_viewport(self->scene)));
    KkPoint grip = {kk_rect_get_middle(frame).x - x, kk_rect_get_middle(frame).y - y};
    gboolean is_held = fabs(grip.x) <= frame.width / 2 && fabs(grip.y) <= frame.height / 2;
    self->grip = is_held ? grip : (KkPoint){0, 0};
    on_drag_update(self, 0, 0, gesture);
}

static void
kk_minimap_finalize(GObject *object)
{
    KkMinimap *self = KK_MINIMAP(object);
    g_clear_handle_id(&self->repaint, g_source_remove);
    g_clear_object(&self->picture);
    g_clear_object(&self->scene);
    G_OBJECT_CLASS(kk_minimap_parent_class)->finalize(object);
}

static void
kk_minimap_class_init(KkMinimapClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_minimap_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = kk_minimap_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "minimap");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
kk_minimap_init(KkMinimap *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_set_size_request(GTK_WIDGET(self), WIDTH, HEIGHT);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "pointer");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Minimap"), -1);
}

GtkWidget *
kk_minimap_new(KkScene *scene)
{
    KkMinimap *self = g_object_new(KK_TYPE_MINIMAP, NULL);
    self->scene = g_object_ref(scene);
    g_signal_connect_object(scene, "changed", G_CALLBACK(on_scene_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(scene, "view-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

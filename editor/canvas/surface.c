#include "canvas/surface.h"

#include "canvas/subjects.h"
#include "diagram/tiles.h"

#include <adwaita.h>
#include <math.h>

struct _KkSurface {
    GtkWidget parent_instance;
    KkScene *scene;
    KkFeedback feedback;
    GHashTable *marks;
    KkTiles tiles;
    KkPoint pointer;
    gboolean has_pointer;
    guint n_popovers;
};

static guint escape_signal;

G_DEFINE_FINAL_TYPE(KkSurface, kk_surface, GTK_TYPE_WIDGET)

static void
append_frame(GtkSnapshot *snapshot, KkRect rect, GdkRGBA color, float line)
{
    GskRoundedRect frame;
    GdkRGBA tint = {color.red, color.green, color.blue, 0.12F};
    gsk_rounded_rect_init_from_rect(&frame,
                                    &GRAPHENE_RECT_INIT(round(rect.x), round(rect.y),
                                                        round(rect.width) + line,
                                                        round(rect.height) + line),
                                    0);
    gtk_snapshot_append_color(snapshot, &tint, &frame.bounds);
    gtk_snapshot_append_border(snapshot, &frame, (float[]){line, line, line, line},
                               (GdkRGBA[]){color, color, color, color});
}

static void
append_feedback(KkSurface *self, GtkSnapshot *snapshot)
{
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    const KkFeedback *feedback = &self->feedback;
    GdkRGBA accent;
    KkRect rect;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &accent);
    if (feedback->band.width > 0 || feedback->band.height > 0)
        append_frame(snapshot, kk_viewport_rect_to_widget(viewport, feedback->band), accent, 1);
    if (feedback->drop_group &&
        kk_diagram_get_item_rect(kk_scene_get_diagram(self->scene), feedback->drop_group, &rect))
        append_frame(snapshot, kk_rect_grow(kk_viewport_rect_to_widget(viewport, rect), 8), accent,
                     2);
}

static GskRenderNode *
make_texture_node(GBytes *pixels, int scale)
{
    int side = KK_TILE_SIDE * scale;
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(side, side, GDK_MEMORY_DEFAULT, pixels, side * sizeof(guint32));
    return gsk_texture_node_new(texture, &GRAPHENE_RECT_INIT(0, 0, KK_TILE_SIDE, KK_TILE_SIDE));
}

/* GTK 4.8's cairo renderer converts each pixel of a texture in every frame, but only copies these.
 */
static GskRenderNode *
make_cairo_node(GBytes *pixels, int scale)
{
    int side = KK_TILE_SIDE * scale;
    GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, KK_TILE_SIDE, KK_TILE_SIDE));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (guchar *)g_bytes_get_data(pixels, NULL), CAIRO_FORMAT_RGB24, side, side,
        side * (int)sizeof(guint32));
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return node;
}

/* GTK repaints only where a node is not the one of the frame before. */
static void
append_tiles(KkSurface *self, GtkSnapshot *snapshot, KkPoint origin, int scale)
{
    const KkTiles *tiles = &self->tiles;
    GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(GTK_WIDGET(self)));
    double left = origin.x + (double)tiles->left * KK_TILE_SIDE;
    double top = origin.y + (double)tiles->top * KK_TILE_SIDE;
    KkTile *tile = tiles->tiles;
    for (int row = 0; row < tiles->n_rows; row++) {
        for (int column = 0; column < tiles->n_columns; column++, tile++) {
            if (!tile->node) {
                tile->node = GSK_IS_CAIRO_RENDERER(renderer)
                                 ? make_cairo_node(tile->pixels, scale)
                                 : make_texture_node(tile->pixels, scale);
                tile->drop_node = (GDestroyNotify)gsk_render_node_unref;
            }
            gtk_snapshot_save(snapshot);
            gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(left + column * KK_TILE_SIDE,
                                                                  top + row * KK_TILE_SIDE));
            gtk_snapshot_append_node(snapshot, tile->node);
            gtk_snapshot_restore(snapshot);
        }
    }
}

/* At a scale such as 150%, tiles would be stretched, and their text blurred. */
static gboolean
has_whole_scale(GtkWidget *widget G_GNUC_UNUSED)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    GdkSurface *window = gtk_native_get_surface(gtk_widget_get_native(widget));
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return gdk_surface_get_scale(window) == gtk_widget_get_scale_factor(widget);
    G_GNUC_END_IGNORE_DEPRECATIONS
#else
    return TRUE;
#endif
}

static void
append_drawing(KkSurface *self, GtkSnapshot *snapshot, const KkView *view,
               const graphene_rect_t *bounds)
{
    KkDiagram *diagram = kk_scene_get_diagram(self->scene);
    KkPoint origin = kk_viewport_to_widget(kk_scene_get_viewport(self->scene), (KkPoint){0, 0});
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    if (has_whole_scale(GTK_WIDGET(self)) && kk_tiles_update(&self->tiles, diagram, view, scale)) {
        append_tiles(self, snapshot, origin, scale);
        return;
    }
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, bounds);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, view->zoom, view->zoom);
    kk_diagram_draw(diagram, cr, view);
    cairo_destroy(cr);
}

static gboolean
redraw_once(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void
kk_surface_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    KkSurface *self = KK_SURFACE(widget);
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    KkView view = self->feedback.view;
    view.theme = kk_scene_get_theme(self->scene);
    view.area = kk_viewport_get_area(viewport);
    view.zoom = viewport->zoom;
    view.editing = TRUE;
    view.marks = self->marks;
    view.selected_call = kk_subject_get_call(self->scene);
    if (!view.selected && !view.selected_call)
        view.selected = kk_scene_get_selected(self->scene);

    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, viewport->width, viewport->height);
    gtk_snapshot_push_clip(snapshot, &bounds);
    append_drawing(self, snapshot, &view, &bounds);
    append_feedback(self, snapshot);
    gtk_snapshot_pop(snapshot);
    if (kk_diagram_wants_redraw(kk_scene_get_diagram(self->scene)))
        gtk_widget_add_tick_callback(widget, redraw_once, NULL, NULL);
}

static void
kk_surface_size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    kk_scene_set_size(KK_SURFACE(widget)->scene, MAX(width, 1), MAX(height, 1));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child))
            gtk_popover_present(GTK_POPOVER(child));
    }
}

static void
kk_surface_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(kk_surface_parent_class)->dispose(object);
}

static void
kk_surface_finalize(GObject *object)
{
    kk_tiles_clear(&KK_SURFACE(object)->tiles);
    g_object_unref(KK_SURFACE(object)->scene);
    G_OBJECT_CLASS(kk_surface_parent_class)->finalize(object);
}

static void
kk_surface_class_init(KkSurfaceClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_surface_dispose;
    G_OBJECT_CLASS(klass)->finalize = kk_surface_finalize;
    widget_class->snapshot = kk_surface_snapshot;
    widget_class->size_allocate = kk_surface_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "drawing");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    escape_signal = g_signal_new("escape", KK_TYPE_SURFACE, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
}

static void
kk_surface_init(KkSurface *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

static void
follow_theme(KkScene *scene)
{
    gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    kk_scene_set_theme(scene, is_dark ? KK_THEME_DARK : KK_THEME_LIGHT);
}

KkSurface *
kk_surface_new(KkScene *scene)
{
    KkSurface *self = g_object_new(KK_TYPE_SURFACE, NULL);
    GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);
    self->scene = g_object_ref(scene);
    g_signal_connect_object(scene, "changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(scene, "view-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_scene_get_selection(scene), "changed", redraw, self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_theme), scene, G_CONNECT_SWAPPED);
    follow_theme(scene);
    return self;
}

KkScene *
kk_surface_get_scene(KkSurface *self)
{
    return self->scene;
}

KkFeedback *
kk_surface_edit_feedback(KkSurface *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return &self->feedback;
}

void
kk_surface_set_marks(KkSurface *self, GHashTable *marks)
{
    self->marks = marks;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GHashTable *
kk_surface_get_marks(KkSurface *self)
{
    return self->marks;
}

KkHit
kk_surface_hit_test(KkSurface *self, KkPoint widget_point)
{
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    return kk_diagram_hit_test(kk_scene_get_diagram(self->scene),
                               kk_viewport_to_diagram(viewport, widget_point), viewport->zoom);
}

static void
put_pointer(KkSurface *self, const KkPoint *widget_point)
{
    self->has_pointer = widget_point != NULL;
    if (widget_point)
        self->pointer = *widget_point;
}

void
kk_surface_set_pointer(KkSurface *self, const KkPoint *widget_point)
{
    if (self->n_popovers == 0)
        put_pointer(self, widget_point);
}

gboolean
kk_surface_get_pointer(KkSurface *self, KkPoint *widget_point)
{
    *widget_point = self->pointer;
    return self->has_pointer;
}

KkPoint
kk_surface_get_spot(KkSurface *self)
{
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    KkPoint near_middle = {viewport->width * 0.35, viewport->height * 0.35};
    return kk_viewport_to_diagram(viewport, self->has_pointer ? self->pointer : near_middle);
}

static gboolean
drop_popover(gpointer popover)
{
    GtkWidget *parent = gtk_widget_get_parent(popover);
    if (parent) {
        KK_SURFACE(parent)->n_popovers--;
        gtk_widget_unparent(popover);
    }
    return G_SOURCE_REMOVE;
}

/* A menu closes before it runs its action, for which it must still have its parent. */
static void
on_popover_closed(KkSurface *self, GtkPopover *popover)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    g_idle_add_full(G_PRIORITY_DEFAULT, drop_popover, g_object_ref(popover), g_object_unref);
}

/* The part of the selection that is in view, or else the spot. */
static GdkRectangle
find_anchor(KkSurface *self)
{
    const KkViewport *viewport = kk_scene_get_viewport(self->scene);
    const KkElement *arrow = kk_subject_get_arrow(self->scene);
    KkPoint point = kk_surface_get_spot(self);
    KkRect rect = kk_rect_around(point, 0);
    kk_scene_reveal_selection(self->scene);
    if (arrow &&
        kk_diagram_get_port(kk_scene_get_diagram(self->scene), arrow->parent, arrow, &point))
        rect = kk_rect_around(point, 0);
    else
        kk_scene_get_selection_rect(self->scene, &rect);
    rect = kk_viewport_rect_to_widget(viewport, rect);
    double left = CLAMP(rect.x, 0, viewport->width - 1);
    double top = CLAMP(rect.y, 0, viewport->height - 1);
    return (GdkRectangle){left, top, CLAMP(rect.x + rect.width - left, 1, viewport->width - left),
                          CLAMP(rect.y + rect.height - top, 1, viewport->height - top)};
}

void
kk_surface_show_popover(KkSurface *self, GtkPopover *popover, const KkPoint *widget_point)
{
    GdkRectangle anchor =
        widget_point ? (GdkRectangle){widget_point->x, widget_point->y, 1, 1} : find_anchor(self);
    put_pointer(self, widget_point);
    self->n_popovers++;
    gtk_widget_set_parent(GTK_WIDGET(popover), GTK_WIDGET(self));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(popover), "default");
    gtk_popover_set_pointing_to(popover, &anchor);
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_popover_closed), self,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}

gboolean
kk_surface_escape(KkSurface *self)
{
    gboolean handled = FALSE;
    g_signal_emit(self, escape_signal, 0, &handled);
    return handled;
}

void
kk_surface_tell(KkSurface *self, const char *message)
{
    GtkWidget *toasts = gtk_widget_get_ancestor(GTK_WIDGET(self), ADW_TYPE_TOAST_OVERLAY);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    if (toasts)
        adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(toasts), adw_toast_new(markup));
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

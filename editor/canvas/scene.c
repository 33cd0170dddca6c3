#include "canvas/scene.h"

#include <math.h>

struct _KkScene {
    GObject parent_instance;
    KkDocument *document;
    KkDiagram *diagram;
    const KkElement *level; /* the group that the diagram shows */
    GHashTable *selected;
    gboolean is_empty;
    KkRect bounds;
    KkTheme theme;
    KkViewport viewport;
    GHashTable *left_viewports; /* of the levels that were open before, by group */
    gboolean keeps_fitted;
    gboolean snap;
    gboolean show_minimap;
    GCancellable *arrangement;
};

enum {
    PROP_SNAP = 1,
    PROP_SHOW_MINIMAP,
    PROP_ARRANGING,
    N_PROPS
};
enum {
    SIGNAL_CHANGED,
    SIGNAL_VIEW_CHANGED,
    N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(KkScene, kk_scene, G_TYPE_OBJECT)

static void
kk_scene_get_property(GObject *object, guint property, GValue *value,
                      GParamSpec *spec G_GNUC_UNUSED)
{
    KkScene *self = KK_SCENE(object);
    if (property == PROP_ARRANGING)
        g_value_set_boolean(value, self->arrangement != NULL);
    else
        g_value_set_boolean(value, property == PROP_SNAP ? self->snap : self->show_minimap);
}

static void
kk_scene_set_property(GObject *object, guint property, const GValue *value,
                      GParamSpec *spec G_GNUC_UNUSED)
{
    KkScene *self = KK_SCENE(object);
    *(property == PROP_SNAP ? &self->snap : &self->show_minimap) = g_value_get_boolean(value);
}

static void
kk_scene_finalize(GObject *object)
{
    KkScene *self = KK_SCENE(object);
    g_clear_object(&self->arrangement);
    g_hash_table_unref(self->left_viewports);
    g_hash_table_unref(self->selected);
    kk_diagram_free(self->diagram);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kk_scene_parent_class)->finalize(object);
}

static void
kk_scene_class_init(KkSceneClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags settable = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
    object_class->get_property = kk_scene_get_property;
    object_class->set_property = kk_scene_set_property;
    object_class->finalize = kk_scene_finalize;
    properties[PROP_SNAP] = g_param_spec_boolean("snap", NULL, NULL, TRUE, settable);
    properties[PROP_SHOW_MINIMAP] =
        g_param_spec_boolean("show-minimap", NULL, NULL, TRUE, settable);
    properties[PROP_ARRANGING] = g_param_spec_boolean("arranging", NULL, NULL, FALSE,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    signals[SIGNAL_CHANGED] = g_signal_new("changed", KK_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    signals[SIGNAL_VIEW_CHANGED] = g_signal_new("view-changed", KK_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0,
                                                NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kk_scene_init(KkScene *self)
{
    self->selected = g_hash_table_new(NULL, NULL);
    self->left_viewports = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->viewport.zoom = 1;
}

static void
survey_level(KkScene *self)
{
    g_autoptr(GPtrArray) items = kk_diagram_list_items(self->diagram, NULL);
    self->is_empty = items->len == 0;
    self->bounds = kk_diagram_get_bounds(self->diagram);
    kk_diagram_set_problems(self->diagram, kk_document_get_problems(self->document));
}

/* A level that was open before looks as it was left. */
static void
switch_viewport(KkScene *self, const KkElement *left)
{
    g_hash_table_insert(self->left_viewports, (gpointer)left,
                        g_memdup2(&self->viewport, sizeof self->viewport));
    const KkViewport *before = g_hash_table_lookup(self->left_viewports, self->level);
    if (before && before->width > 0)
        kk_scene_set_viewport(
            self,
            kk_viewport_centre_on(self->viewport, kk_rect_get_middle(kk_viewport_get_area(before)),
                                  before->zoom));
    else
        kk_scene_fit(self);
}

static void
rebuild(KkScene *self)
{
    const KkElement *left = self->level;
    self->level = kk_selection_get_group(kk_scene_get_selection(self));
    kk_diagram_rebuild(self->diagram, self->level);
    survey_level(self);
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0, TRUE);
    if (left == self->level)
        return;
    kk_scene_set_arrangement(self, NULL);
    switch_viewport(self, left);
}

/* Returns whether its box changed. */
static gboolean
refresh_item(KkScene *self, const KkElement *item)
{
    KkRect old = {0};
    KkRect now = {0};
    kk_diagram_get_item_rect(self->diagram, item, &old);
    kk_diagram_refresh_item(self->diagram, item);
    kk_diagram_get_item_rect(self->diagram, item, &now);
    return old.x != now.x || old.y != now.y || old.width != now.width || old.height != now.height;
}

static void
on_document_changed(KkScene *self, const KkChange *change)
{
    self->keeps_fitted = FALSE;
    if (change->graph) {
        rebuild(self);
        return;
    }
    /* What the checker has no interest in is a position, a colour or the like. */
    gboolean boxes = !change->problems;
    for (guint i = 0; i < change->items->len; i++)
        boxes = refresh_item(self, change->items->pdata[i]) || boxes;
    if (boxes)
        self->bounds = kk_diagram_get_bounds(self->diagram);
    if (change->problems)
        kk_diagram_set_problems(self->diagram, kk_document_get_problems(self->document));
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0, boxes);
}

static void
on_group_changed(KkScene *self)
{
    if (self->level != kk_selection_get_group(kk_scene_get_selection(self)))
        rebuild(self);
}

static void
on_selection_changed(KkScene *self)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(self));
    self->keeps_fitted = self->keeps_fitted && self->viewport.width <= 0;
    g_hash_table_remove_all(self->selected);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_add(self->selected, items->pdata[i]);
}

KkScene *
kk_scene_new(KkDocument *document)
{
    KkScene *self = g_object_new(KK_TYPE_SCENE, NULL);
    KkSelection *selection = kk_document_get_selection(document);
    self->document = g_object_ref(document);
    self->diagram = kk_diagram_new(kk_document_get_machine(document));
    survey_level(self);
    on_group_changed(self);
    on_selection_changed(self);
    self->keeps_fitted = TRUE;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(selection, "group-changed", G_CALLBACK(on_group_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(selection, "changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(selection, "reveal", G_CALLBACK(kk_scene_reveal_selection), self,
                            G_CONNECT_SWAPPED);
    return self;
}

KkDocument *
kk_scene_get_document(KkScene *self)
{
    return self->document;
}

KkSelection *
kk_scene_get_selection(KkScene *self)
{
    return kk_document_get_selection(self->document);
}

KkDiagram *
kk_scene_get_diagram(KkScene *self)
{
    return self->diagram;
}

GHashTable *
kk_scene_get_selected(KkScene *self)
{
    return self->selected;
}

gboolean
kk_scene_is_empty(KkScene *self)
{
    return self->is_empty;
}

gboolean
kk_scene_overflows(KkScene *self)
{
    KkRect area = kk_viewport_get_area(&self->viewport);
    KkRect all = self->bounds;
    return !self->is_empty &&
           !(kk_rect_holds(area, (KkPoint){all.x, all.y}) &&
             kk_rect_holds(area, (KkPoint){kk_rect_right(all), kk_rect_bottom(all)}));
}

KkTheme
kk_scene_get_theme(KkScene *self)
{
    return self->theme;
}

void
kk_scene_set_theme(KkScene *self, KkTheme theme)
{
    self->theme = theme;
    g_signal_emit(self, signals[SIGNAL_VIEW_CHANGED], 0);
}

const KkViewport *
kk_scene_get_viewport(KkScene *self)
{
    return &self->viewport;
}

void
kk_scene_set_viewport(KkScene *self, KkViewport viewport)
{
    self->viewport = viewport;
    self->keeps_fitted = FALSE;
    g_signal_emit(self, signals[SIGNAL_VIEW_CHANGED], 0);
}

void
kk_scene_set_size(KkScene *self, double width, double height)
{
    if (width == self->viewport.width && height == self->viewport.height)
        return;
    KkViewport viewport = self->viewport;
    gboolean is_first = viewport.width <= 0;
    self->viewport.width = viewport.width = width;
    self->viewport.height = viewport.height = height;
    if (self->keeps_fitted)
        kk_scene_fit(self);
    else /* A view that was set before there was a size has its centre at the top left. */
        kk_scene_set_viewport(self, is_first ? kk_viewport_pan_by(viewport, width / 2, height / 2)
                                             : viewport);
}

void
kk_scene_fit(KkScene *self)
{
    if (self->viewport.width > 0)
        kk_scene_set_viewport(self, kk_viewport_fit(self->viewport, self->bounds));
    self->keeps_fitted = TRUE;
}

void
kk_scene_reveal_selection(KkScene *self)
{
    KkRect rect;
    if (self->viewport.width > 0 && kk_scene_get_selection_rect(self, &rect))
        kk_scene_set_viewport(self, kk_viewport_reveal(self->viewport, rect));
}

/* An arrow is read in its node, so the node is shown with it. */
static gboolean
get_element_rect(KkScene *self, const KkElement *element, KkRect *rect)
{
    KkPoint port;
    if (!kk_tag_is_arrow(element->tag))
        return kk_diagram_get_item_rect(self->diagram, element, rect);
    if (kk_diagram_get_item_rect(self->diagram, element->parent, rect))
        return TRUE;
    if (!kk_diagram_get_port(self->diagram, element->parent, element, &port))
        return FALSE;
    *rect = kk_rect_around(port, KK_GRID_STEP);
    return TRUE;
}

gboolean
kk_scene_get_selection_rect(KkScene *self, KkRect *rect)
{
    const GPtrArray *items = kk_selection_get_items(kk_scene_get_selection(self));
    gboolean found = FALSE;
    for (guint i = 0; i < items->len; i++) {
        KkRect one;
        if (!get_element_rect(self, items->pdata[i], &one))
            continue;
        *rect = found ? kk_rect_join(*rect, one) : one;
        found = TRUE;
    }
    return found;
}

KkPoint
kk_scene_snap(KkScene *self, KkPoint point)
{
    double step = self->snap ? KK_GRID_STEP : 1;
    return (KkPoint){round(point.x / step) * step, round(point.y / step) * step};
}

GCancellable *
kk_scene_get_arrangement(KkScene *self)
{
    return self->arrangement;
}

void
kk_scene_set_arrangement(KkScene *self, GCancellable *cancellable)
{
    g_autoptr(GCancellable) old = g_steal_pointer(&self->arrangement);
    g_set_object(&self->arrangement, cancellable);
    g_cancellable_cancel(old);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ARRANGING]);
}

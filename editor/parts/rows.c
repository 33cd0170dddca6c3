#include "parts/rows.h"

struct _KkRows {
    GObject parent_instance;
    GtkListView *view;
    GPtrArray *items;  /* blank objects, NULL until asked for */
    GHashTable *bound; /* a set of GtkListItem */
    KkRowMaker make;
    KkRowFiller fill;
    gpointer owner;
    gboolean suspended;
};

static const char LIST_ITEM_KEY[] = "kk-list-item";

static GType
get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
    return KK_ROWS(model)->items->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
    GPtrArray *items = KK_ROWS(model)->items;
    if (position >= items->len)
        return NULL;
    if (!items->pdata[position])
        items->pdata[position] = g_object_new(G_TYPE_OBJECT, NULL);
    return g_object_ref(items->pdata[position]);
}

static void
list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(KkRows, kk_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
kk_rows_finalize(GObject *object)
{
    g_ptr_array_unref(KK_ROWS(object)->items);
    g_hash_table_unref(KK_ROWS(object)->bound);
    G_OBJECT_CLASS(kk_rows_parent_class)->finalize(object);
}

static void
kk_rows_class_init(KkRowsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_rows_finalize;
}

static void
drop_item(gpointer item)
{
    if (item)
        g_object_unref(item);
}

static void
kk_rows_init(KkRows *self)
{
    self->items = g_ptr_array_new_with_free_func(drop_item);
    self->bound = g_hash_table_new(NULL, NULL);
}

static void
fill_item(KkRows *self, GtkListItem *item, guint count)
{
    guint position = gtk_list_item_get_position(item);
    if (!self->suspended && position < count)
        self->fill(self->owner, gtk_list_item_get_child(item), position);
}

static void
on_setup(KkRows *self, GtkListItem *item)
{
    GtkWidget *row = self->make(self->owner);
    g_object_set_data(G_OBJECT(row), LIST_ITEM_KEY, item);
    gtk_list_item_set_child(item, row);
}

static void
on_bind(KkRows *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    fill_item(self, item, self->items->len);
}

static void
on_unbind(KkRows *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

static gboolean
on_key_pressed(GtkWidget *view, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    if (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab && key != GDK_KEY_KP_Tab)
        return GDK_EVENT_PROPAGATE;
    GtkDirectionType direction =
        modifiers & GDK_SHIFT_MASK ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD;
    GtkWidget *row = gtk_widget_get_focus_child(view);
    if (row && gtk_widget_child_focus(row, direction))
        return GDK_EVENT_STOP;
    gtk_widget_set_can_focus(view, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(view), "move-focus", direction);
    gtk_widget_set_can_focus(view, TRUE);
    return GDK_EVENT_STOP;
}

KkRows *
kk_rows_attach(GtkListView *view, GType selection_type, KkRowMaker make, KkRowFiller fill,
               gpointer owner)
{
    g_autoptr(KkRows) self = g_object_new(KK_TYPE_ROWS, NULL);
    self->view = view;
    self->make = make;
    self->fill = fill;
    self->owner = owner;

    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
    gtk_list_view_set_factory(view, factory);
    g_autoptr(GtkSelectionModel) selection = g_object_new(selection_type, "model", self, NULL);
    gtk_list_view_set_model(view, selection);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), view);
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    return self;
}

void
kk_rows_update(KkRows *self, guint count)
{
    self->suspended = FALSE;
    GHashTableIter iter;
    gpointer item = NULL;
    g_hash_table_iter_init(&iter, self->bound);
    while (g_hash_table_iter_next(&iter, &item, NULL))
        fill_item(self, item, count);

    guint old_count = self->items->len;
    guint kept = MIN(count, old_count);
    if (count == old_count)
        return;
    g_ptr_array_set_size(self->items, (int)count);
    g_list_model_items_changed(G_LIST_MODEL(self), kept, old_count - kept, count - kept);
}

void
kk_rows_suspend(KkRows *self)
{
    self->suspended = TRUE;
}

void
kk_rows_scroll_to(KkRows *self, guint position)
{
    if (position < self->items->len)
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
}

guint
kk_row_get_position(GtkWidget *widget)
{
    for (; widget; widget = gtk_widget_get_parent(widget)) {
        GtkListItem *item = g_object_get_data(G_OBJECT(widget), LIST_ITEM_KEY);
        if (item)
            return gtk_list_item_get_position(item);
    }
    return GTK_INVALID_LIST_POSITION;
}

void
kk_row_set_accessible_name(GtkWidget *row, const char *name)
{
    /* The list wraps each row in a widget of its own, which is what a screen reader meets. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    if (gtk_widget_get_focusable(row))
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
}

GtkLabel *
kk_row_add_label(GtkWidget *parent, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "single-line-mode", TRUE, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(parent), label);
    return GTK_LABEL(label);
}

GtkImage *
kk_row_add_icon(GtkWidget *parent)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(parent), image);
    return GTK_IMAGE(image);
}

void
kk_row_set_icon(GtkImage *image, const char *name, const char *style)
{
    gtk_widget_set_visible(GTK_WIDGET(image), name != NULL);
    if (!name || g_strcmp0(name, gtk_image_get_icon_name(image)) == 0)
        return;
    gtk_image_set_from_icon_name(image, name);
    gtk_widget_set_css_classes(GTK_WIDGET(image), (const char *[]){style, NULL});
}

#include "inspector/form.h"

typedef struct {
    KkDocument *document;
    const KkElement *subject;
    gboolean refreshing;
} KkFormPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(KkForm, kk_form, GTK_TYPE_BOX)

static void
collect_forms(GtkWidget *widget, GPtrArray *forms)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (KK_IS_FORM(child))
            g_ptr_array_add(forms, child);
        else
            collect_forms(child, forms);
    }
}

static GPtrArray *
list_inner_forms(KkForm *self)
{
    GPtrArray *forms = g_ptr_array_new();
    collect_forms(GTK_WIDGET(self), forms);
    return forms;
}

static void
refresh_inner(KkForm *self, const KkShowing *showing, gboolean fresh G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) forms = list_inner_forms(self);
    for (guint i = 0; i < forms->len; i++)
        kk_form_show(forms->pdata[i], showing, kk_form_get_subject(self));
}

static void
commit_inner(KkForm *self)
{
    g_autoptr(GPtrArray) forms = list_inner_forms(self);
    for (guint i = 0; i < forms->len; i++)
        kk_form_commit(forms->pdata[i]);
}

static gboolean
reveal_inner(KkForm *self, KkPlace place)
{
    g_autoptr(GPtrArray) forms = list_inner_forms(self);
    for (guint i = 0; i < forms->len; i++) {
        if (kk_form_reveal(forms->pdata[i], place))
            return TRUE;
    }
    return FALSE;
}

static void
kk_form_dispose(GObject *object)
{
    KkFormPrivate *priv = kk_form_get_instance_private(KK_FORM(object));
    priv->subject = NULL;
    g_clear_object(&priv->document);
    G_OBJECT_CLASS(kk_form_parent_class)->dispose(object);
}

static void
kk_form_class_init(KkFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = kk_form_dispose;
    klass->refresh = refresh_inner;
    klass->commit = commit_inner;
    klass->reveal = reveal_inner;
}

static void
kk_form_init(KkForm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

void
kk_form_show(KkForm *self, const KkShowing *showing, const KkElement *subject)
{
    KkFormPrivate *priv = kk_form_get_instance_private(self);
    gboolean fresh = subject != priv->subject;
    g_set_object(&priv->document, showing->document);
    priv->subject = subject;
    priv->refreshing = TRUE;
    KK_FORM_GET_CLASS(self)->refresh(self, showing, fresh);
    priv->refreshing = FALSE;
}

void
kk_form_commit(KkForm *self)
{
    if (kk_form_can_edit(self) && gtk_widget_get_visible(GTK_WIDGET(self)))
        KK_FORM_GET_CLASS(self)->commit(self);
}

gboolean
kk_form_reveal(KkForm *self, KkPlace place)
{
    return kk_form_get_subject(self) && gtk_widget_is_visible(GTK_WIDGET(self)) &&
           KK_FORM_GET_CLASS(self)->reveal(self, place);
}

KkDocument *
kk_form_get_document(KkForm *self)
{
    KkFormPrivate *priv = kk_form_get_instance_private(self);
    return priv->document;
}

const KkElement *
kk_form_get_subject(KkForm *self)
{
    KkFormPrivate *priv = kk_form_get_instance_private(self);
    return priv->subject;
}

gboolean
kk_form_can_edit(KkForm *self)
{
    KkFormPrivate *priv = kk_form_get_instance_private(self);
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkWidget *outer = parent ? gtk_widget_get_ancestor(parent, KK_TYPE_FORM) : NULL;
    return !priv->refreshing && priv->subject && (!outer || kk_form_can_edit(KK_FORM(outer))) &&
           kk_document_contains(priv->document, priv->subject);
}

gboolean
kk_has_focus_within(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

void
kk_set_shown(GtkWidget *widget, gboolean shown)
{
    if (!shown && kk_has_focus_within(widget))
        gtk_widget_activate_action(widget, "win.focus-canvas", NULL);
    gtk_widget_set_visible(widget, shown);
}

void
kk_form_set_needed(KkForm *self, gboolean needed)
{
    gtk_widget_set_visible(GTK_WIDGET(self), needed || kk_has_focus_within(GTK_WIDGET(self)));
}

static graphene_rect_t
find_area_of_interest(GtkWidget *widget)
{
    if (!GTK_IS_TEXT_VIEW(widget))
        return GRAPHENE_RECT_INIT(0, 0, 1, gtk_widget_get_height(widget));
    GdkRectangle cursor;
    gtk_text_view_get_cursor_locations(GTK_TEXT_VIEW(widget), NULL, &cursor, NULL);
    return GRAPHENE_RECT_INIT(0, cursor.y, 1, cursor.height);
}

/* A text view knows its height only a frame after it knows its width. */
static gboolean
scroll_when_settled(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data)
{
    const double margin = 28;
    guint *frames_left = data;
    if (--*frames_left > 0)
        return G_SOURCE_CONTINUE;

    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t area = find_area_of_interest(widget);
    graphene_point_t top;
    if (viewport && gtk_widget_get_mapped(widget) &&
        gtk_widget_compute_point(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)),
                                 &area.origin, &top))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  top.y - margin, top.y + area.size.height + margin);
    return G_SOURCE_REMOVE;
}

void
kk_scroll_to(GtkWidget *widget)
{
    guint frames = 3;
    gtk_widget_add_tick_callback(widget, scroll_when_settled, g_memdup2(&frames, sizeof frames),
                                 g_free);
}

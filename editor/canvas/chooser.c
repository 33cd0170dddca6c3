#include "canvas/chooser.h"

#include "canvas/subjects.h"

#include <string.h>

struct _KkChooser {
    GtkPopover parent_instance;
    GtkEditable *entry;
    GtkWidget *pages;
    GtkWidget *list;
    GtkSingleSelection *choice;
    GtkStringList *titles;

    KkScene *scene;
    KkConnection connection;
    const KkElement *group;
    GPtrArray *matches; /* the states, in the order of the titles */
};

typedef enum {
    MATCH_WHOLE,
    MATCH_START,
    MATCH_PART,
    MATCH_NONE,
} Match;

G_DEFINE_FINAL_TYPE(KkChooser, kk_chooser, GTK_TYPE_POPOVER)

void
kk_connection_make(KkScene *scene, KkConnection connection, const KkElement *target)
{
    KkDocument *document = kk_scene_get_document(scene);
    const KkElement *link = connection.link;
    KkRect rect;
    if (link)
        kk_edit_aim_arrow(document, link, target);
    else
        link = kk_edit_add_arrow(document, connection.state, connection.kind, target);
    if (kk_diagram_get_item_rect(kk_scene_get_diagram(scene), connection.state, &rect))
        kk_selection_set(kk_scene_get_selection(scene), link);
}

static char *
dup_folded(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
}

static Match
match_text(const char *text, const char *wanted)
{
    g_autofree char *folded = text ? dup_folded(text) : NULL;
    const char *found = folded ? strstr(folded, wanted) : NULL;
    if (!found)
        return MATCH_NONE;
    if (found != folded)
        return MATCH_PART;
    return strcmp(folded, wanted) == 0 ? MATCH_WHOLE : MATCH_START;
}

/* The best matches come first, so that typing a name and Enter takes that very state. */
static void
find_matches(KkChooser *self)
{
    KkDocument *document = kk_scene_get_document(self->scene);
    g_autofree char *wanted = g_strstrip(dup_folded(gtk_editable_get_text(self->entry)));
    GPtrArray *ranks[MATCH_NONE];
    for (Match rank = 0; rank < MATCH_NONE; rank++)
        ranks[rank] = g_ptr_array_new();
    KK_FOR_TAGGED (state, kk_document_get_machine(document)->root, KK_TAG_STATE) {
        const char *name = kk_element_get(state, KK_ATTR_NAME);
        if (!name || (self->group && !kk_layout_index_is_within(kk_document_get_layout(document),
                                                                state, self->group)))
            continue;
        Match rank = match_text(name, wanted);
        if (rank == MATCH_NONE &&
            match_text(kk_element_get(state, KK_ATTR_LABEL), wanted) != MATCH_NONE)
            rank = MATCH_PART;
        if (rank != MATCH_NONE)
            g_ptr_array_add(ranks[rank], state);
    }
    g_ptr_array_set_size(self->matches, 0);
    for (Match rank = 0; rank < MATCH_NONE; rank++)
        g_ptr_array_extend_and_steal(self->matches, ranks[rank]);
}

static void
highlight(KkChooser *self, guint position)
{
    if (position >= self->matches->len)
        return;
    gtk_single_selection_set_selected(self->choice, position);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

static void
refill(KkChooser *self)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    find_matches(self);
    for (guint i = 0; i < self->matches->len; i++) {
        const char *name = kk_element_get(self->matches->pdata[i], KK_ATTR_NAME);
        const char *title = kk_item_get_title(self->matches->pdata[i]);
        g_ptr_array_add(titles,
                        title == name ? g_strdup(name) : g_strdup_printf("%s — %s", name, title));
    }
    g_ptr_array_add(titles, NULL);
    gtk_string_list_splice(self->titles, 0, g_list_model_get_n_items(G_LIST_MODEL(self->titles)),
                           (const char *const *)titles->pdata);
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages),
                                     self->matches->len > 0 ? "list" : "none");
    highlight(self, 0);
}

static void
choose(KkChooser *self, guint position)
{
    if (position >= self->matches->len)
        return;
    const KkElement *target = self->matches->pdata[position];
    gtk_popover_popdown(GTK_POPOVER(self));
    kk_connection_make(self->scene, self->connection, target);
}

static void
choose_highlighted(KkChooser *self)
{
    choose(self, gtk_single_selection_get_selected(self->choice));
}

static gboolean
on_entry_key(KkChooser *self, guint keyval)
{
    if (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down)
        return FALSE;
    guint position = gtk_single_selection_get_selected(self->choice);
    highlight(self, keyval == GDK_KEY_Up ? position - 1 : position + 1);
    return TRUE;
}

static void
kk_chooser_finalize(GObject *object)
{
    g_ptr_array_unref(KK_CHOOSER(object)->matches);
    g_object_unref(KK_CHOOSER(object)->scene);
    G_OBJECT_CLASS(kk_chooser_parent_class)->finalize(object);
}

static void
kk_chooser_class_init(KkChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_chooser_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/canvas/chooser.ui");
    gtk_widget_class_bind_template_child(widget_class, KkChooser, entry);
    gtk_widget_class_bind_template_child(widget_class, KkChooser, pages);
    gtk_widget_class_bind_template_child(widget_class, KkChooser, list);
    gtk_widget_class_bind_template_child(widget_class, KkChooser, choice);
    gtk_widget_class_bind_template_child(widget_class, KkChooser, titles);
    gtk_widget_class_bind_template_callback(widget_class, refill);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, choose_highlighted);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_key);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void
kk_chooser_init(KkChooser *self)
{
    self->matches = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
kk_chooser_show(KkSurface *surface, KkConnection connection, const KkElement *group,
                const KkPoint *widget_point)
{
    KkChooser *self = g_object_new(KK_TYPE_CHOOSER, NULL);
    self->scene = g_object_ref(kk_surface_get_scene(surface));
    self->connection = connection;
    self->group = group;
    refill(self);
    /* After a reload, the elements that it knows may be gone. */
    g_signal_connect_object(self->scene, "changed", G_CALLBACK(gtk_popover_popdown), self,
                            G_CONNECT_SWAPPED);
    kk_surface_show_popover(surface, GTK_POPOVER(self), widget_point);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

#include "inspector/state-chooser.h"

#include <string.h>

struct _KkStateChooser {
    GtkPopover parent_instance;
    GtkEditable *search;
    GtkWidget *list;
    GtkWidget *nothing;
    GtkSingleSelection *selection;
    KkDocument *document; /* borrowed from the field that owns this */
    gboolean optional;
};

G_DEFINE_FINAL_TYPE(KkStateChooser, kk_state_chooser, GTK_TYPE_POPOVER)

typedef enum {
    MATCH_EXACT,
    MATCH_START,
    MATCH_WITHIN,
    MATCH_NONE,
} Match;

static guint chosen_signal;

static char *
fold(const char *text)
{
    g_autofree char *normalized = g_utf8_normalize(text ? text : "", -1, G_NORMALIZE_NFKC);
    return g_utf8_casefold(normalized, -1);
}

static Match
match(const KkState *state, const char *typed, const char *folded)
{
    if (!state->name || !*state->name)
        return MATCH_NONE;
    if (!*typed || g_str_equal(state->name, typed))
        return MATCH_EXACT;
    g_autofree char *name = fold(state->name);
    if (strstr(name, folded))
        return g_str_has_prefix(name, folded) ? MATCH_START : MATCH_WITHIN;
    g_autofree char *label = fold(kk_element_get(state->element, KK_ATTR_LABEL));
    return strstr(label, folded) ? MATCH_WITHIN : MATCH_NONE;
}

static void
select_row(KkStateChooser *self, guint position)
{
    if (position >= g_list_model_get_n_items(G_LIST_MODEL(self->selection)))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

static void
fill(KkStateChooser *self, const char *current)
{
    const KkProgram *program = kk_document_get_program(self->document);
    const char *typed = gtk_editable_get_text(self->search);
    g_autofree char *folded = fold(typed);
    g_autofree Match *matches = g_new(Match, program->n_states);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < program->n_states; i++)
        matches[i] = match(&program->states[i], typed, folded);
    if (self->optional && !*typed)
        g_ptr_array_add(names, (gpointer) "");
    for (Match rank = MATCH_EXACT; rank < MATCH_NONE; rank++) {
        for (guint i = 0; i < program->n_states; i++) {
            if (matches[i] == rank)
                g_ptr_array_add(names, (gpointer)program->states[i].name);
        }
    }
    guint position = 0;
    if (current)
        g_ptr_array_find_with_equal_func(names, current, g_str_equal, &position);
    gtk_widget_set_visible(self->nothing, names->len == 0);
    g_ptr_array_add(names, NULL);
    g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)names->pdata);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(model));
    select_row(self, position);
}

static void
on_search_changed(KkStateChooser *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        fill(self, NULL);
}

static void
on_row_activated(KkStateChooser *self, guint position)
{
    g_autoptr(GtkStringObject) item =
        g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    if (!item)
        return;
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, chosen_signal, 0, gtk_string_object_get_string(item));
}

static void
on_search_activated(KkStateChooser *self)
{
    on_row_activated(self, gtk_single_selection_get_selected(self->selection));
}

static gboolean
on_key_pressed(KkStateChooser *self, guint key)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (key != GDK_KEY_Down && key != GDK_KEY_Up)
        return GDK_EVENT_PROPAGATE;
    select_row(self, key == GDK_KEY_Down ? position + 1 : position - 1);
    return GDK_EVENT_STOP;
}

static void
on_setup_row(GtkSignalListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
on_bind_row(GtkSignalListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_list_item_get_child(item)),
                             *name ? name : _("(None)"));
}

static void
kk_state_chooser_class_init(KkStateChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    chosen_signal = g_signal_new("chosen", KK_TYPE_STATE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("state-chooser.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkStateChooser, search);
    gtk_widget_class_bind_template_child(widget_class, KkStateChooser, list);
    gtk_widget_class_bind_template_child(widget_class, KkStateChooser, nothing);
    gtk_widget_class_bind_template_child(widget_class, KkStateChooser, selection);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_setup_row);
    gtk_widget_class_bind_template_callback(widget_class, on_bind_row);
}

static void
kk_state_chooser_init(KkStateChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
kk_state_chooser_open(KkStateChooser *self, KkDocument *document, const char *current,
                      const char *search, gboolean optional)
{
    self->document = document;
    self->optional = optional;
    gtk_editable_set_text(self->search, search);
    fill(self, *search ? NULL : current);
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_set_position(self->search, -1);
}

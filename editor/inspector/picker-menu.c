#include "inspector/picker-menu.h"

#include "inspector/form.h"

#include <string.h>

enum {
    /* More would be slow to make, and nobody would read them. */
    MAX_ROWS = 150
};

struct _KkPickerMenu {
    GtkPopover parent_instance;
    GtkEditable *search;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
    GtkLabel *remark;
    GtkWidget *anchor; /* weak */
    GPtrArray *choices;
    GPtrArray *shown; /* the choice of each row */
};

G_DEFINE_FINAL_TYPE(KkPickerMenu, kk_picker_menu, GTK_TYPE_POPOVER)

typedef enum {
    MATCH_NONE,
    MATCH_HELP,
    MATCH_WITHIN,
    MATCH_START,
    MATCH_EXACT,
} Match;

static guint chosen_signal;

static char *
fold(const char *text)
{
    g_autofree char *normalized = g_utf8_normalize(text ? text : "", -1, G_NORMALIZE_NFKC);
    return g_strdelimit(g_utf8_casefold(normalized, -1), "_", ' ');
}

static Match
match(const KkChoice *choice, const char *typed)
{
    g_autofree char *title = fold(choice->title);
    if (g_str_has_prefix(title, typed))
        return g_str_equal(title, typed) ? MATCH_EXACT : MATCH_START;
    if (strstr(title, typed))
        return MATCH_WITHIN;
    g_autofree char *help = fold(choice->help);
    return strstr(help, typed) ? MATCH_HELP : MATCH_NONE;
}

static GtkWidget *
new_label(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void
add_row(KkPickerMenu *self, KkChoice *choice)
{
    const KkChoice *above = self->shown->len ? self->shown->pdata[self->shown->len - 1] : NULL;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, new_label(choice->title, "choice"));
    if (choice->help)
        gtk_box_append(box, new_label(choice->help, "help"));
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   choice->title, -1);
    g_object_set_data(G_OBJECT(row), "section",
                      above && above->section == choice->section ? NULL : (char *)choice->section);
    g_ptr_array_add(self->shown, choice);
    gtk_list_box_append(self->list, GTK_WIDGET(row));
}

static void
update_header(GtkListBoxRow *row, GtkListBoxRow *above G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    const char *section = g_object_get_data(G_OBJECT(row), "section");
    if (section && !gtk_list_box_row_get_header(row))
        gtk_list_box_row_set_header(row, new_label(section, "section-name"));
}

static void
select_row(KkPickerMenu *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    graphene_rect_t bounds;
    if (!row)
        return;
    gtk_list_box_select_row(self->list, row);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->search),
                                   GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row, -1);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                  index > 0 ? bounds.origin.y : 0,
                                  bounds.origin.y + bounds.size.height);
}

/* Of the choices that match, only those that match in their title if there are any. */
static void
fill(KkPickerMenu *self)
{
    g_autofree char *typed = fold(gtk_editable_get_text(self->search));
    g_autofree Match *matches = g_new(Match, self->choices->len);
    Match best = MATCH_HELP;
    for (guint i = 0; i < self->choices->len; i++) {
        matches[i] = match(self->choices->pdata[i], typed);
        best = MAX(best, matches[i]);
    }
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->search),
                                  GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_ptr_array_set_size(self->shown, 0);

    int selected = -1;
    guint n_matches = 0;
    for (guint i = 0; i < self->choices->len; i++) {
        gboolean is_first_best = selected < 0 && matches[i] == best;
        if (matches[i] < MIN(best, MATCH_WITHIN) || (++n_matches > MAX_ROWS && !is_first_best))
            continue;
        if (is_first_best)
            selected = (int)self->shown->len;
        add_row(self, self->choices->pdata[i]);
    }
    gtk_label_set_text(self->remark,
                       n_matches ? _("Type to find the others") : _("Nothing matches"));
    gtk_widget_set_visible(GTK_WIDGET(self->remark), n_matches == 0 || n_matches > MAX_ROWS);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    select_row(self, selected);
}

static void
on_search_changed(KkPickerMenu *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        fill(self);
}

static void
on_row_activated(KkPickerMenu *self, GtkListBoxRow *row)
{
    const KkChoice *choice = self->shown->pdata[gtk_list_box_row_get_index(row)];
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, chosen_signal, 0, choice->splice);
}

static void
on_search_activated(KkPickerMenu *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (row)
        on_row_activated(self, row);
}

static gboolean
on_key_pressed(KkPickerMenu *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (key != GDK_KEY_Down && key != GDK_KEY_Up)
        return GDK_EVENT_PROPAGATE;
    if (row)
        select_row(self, gtk_list_box_row_get_index(row) + (key == GDK_KEY_Down ? 1 : -1));
    return GDK_EVENT_STOP;
}

static void
on_closed(KkPickerMenu *self)
{
    if (self->anchor && gtk_widget_get_mapped(self->anchor))
        gtk_widget_grab_focus(self->anchor);
}

static void
kk_picker_menu_finalize(GObject *object)
{
    KkPickerMenu *self = KK_PICKER_MENU(object);
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    g_ptr_array_unref(self->shown);
    g_clear_weak_pointer(&self->anchor);
    G_OBJECT_CLASS(kk_picker_menu_parent_class)->finalize(object);
}

static void
kk_picker_menu_class_init(KkPickerMenuClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_picker_menu_finalize;
    chosen_signal = g_signal_new("chosen", KK_TYPE_PICKER_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("picker-menu.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkPickerMenu, search);
    gtk_widget_class_bind_template_child(widget_class, KkPickerMenu, list);
    gtk_widget_class_bind_template_child(widget_class, KkPickerMenu, scroller);
    gtk_widget_class_bind_template_child(widget_class, KkPickerMenu, remark);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_closed);
}

static void
kk_picker_menu_init(KkPickerMenu *self)
{
    self->shown = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_header_func(self->list, update_header, NULL, NULL);
}

void
kk_picker_menu_open(KkPickerMenu *self, GtkWidget *anchor, GPtrArray *choices)
{
    graphene_rect_t bounds;
    g_clear_pointer(&self->choices, g_ptr_array_unref);
    self->choices = choices;
    g_set_weak_pointer(&self->anchor, anchor);
    gtk_editable_set_text(self->search, "");
    fill(self);
    if (gtk_widget_compute_bounds(anchor, gtk_widget_get_parent(GTK_WIDGET(self)), &bounds))
        gtk_popover_set_pointing_to(
            GTK_POPOVER(self), &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                               (int)bounds.size.width, (int)bounds.size.height});
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

#include "panels/outline.h"

#include "document/search.h"
#include "panels/contents.h"
#include "parts/rows.h"
#include "parts/wording.h"

#include <string.h>

enum {
    /* A search reads the whole machine, so it waits for a pause in the editing. */
    SEARCH_DELAY_MS = 200,
    CHARACTERS_BEFORE_MATCH = 10,
};

struct _KkOutline {
    GtkWidget parent_instance;
    GtkWidget *form;
    GtkEditable *query;
    GtkEditable *replacement;
    GtkToggleButton *replacing;
    GtkToggleButton *match_case;
    GtkToggleButton *whole_words;
    GtkLabel *summary;
    GtkLabel *outcome;
    GtkStack *stack;
    GtkListView *list;
    KkRows *rows;
    GtkSingleSelection *current;
    KkDocument *document;
    GArray *matches;   /* of KkPlace */
    GPtrArray *values; /* what each was found in, which may since have been edited */
    gboolean stale;
    guint timer;
};

G_DEFINE_FINAL_TYPE(KkOutline, kk_outline, GTK_TYPE_WIDGET)

static KkPlace
get_match(KkOutline *self, guint index)
{
    return g_array_index(self->matches, KkPlace, index);
}

static GtkWidget *
make_row(gpointer owner G_GNUC_UNUSED)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    kk_row_add_label(row, "detail");
    kk_row_add_label(row, NULL);
    return row;
}

static void
show_excerpt(GtkLabel *label, const char *value, KkPlace match)
{
    const char *start = value + match.start;
    const char *end = start + match.length;
    const char *first = start;
    for (int i = 0; i < CHARACTERS_BEFORE_MATCH && first > value && first[-1] != '\n'; i++)
        first = g_utf8_prev_char(first);
    g_autoptr(GString) line = g_string_new(first > value && first[-1] != '\n' ? "…" : "");
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    kk_append_one_line(line, first, (gsize)(start - first));
    bold->start_index = (guint)line->len;
    kk_append_one_line(line, start, match.length);
    bold->end_index = (guint)line->len;
    kk_append_one_line(line, end, strcspn(end, "\n"));

    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, bold);
    gtk_label_set_text(label, line->str);
    gtk_label_set_attributes(label, attributes);
}

static void
fill_row(gpointer owner, GtkWidget *row, guint position)
{
    KkOutline *self = owner;
    GtkLabel *excerpt = GTK_LABEL(gtk_widget_get_last_child(row));
    g_autofree char *place = kk_place_dup_description(get_match(self, position));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), place);
    show_excerpt(excerpt, self->values->pdata[position], get_match(self, position));
    g_autofree char *name = g_strdup_printf("%s: %s", place, gtk_label_get_text(excerpt));
    kk_row_set_accessible_name(row, name);
}

static void
show_summary(KkOutline *self)
{
    guint count = self->matches->len;
    guint current = gtk_single_selection_get_selected(self->current);
    g_autofree char *text =
        current < count
            ? g_strdup_printf(_("%u of %u"), current + 1, count)
            : g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u match", "%u matches", count), count);
    gtk_label_set_text(self->summary, text);
}

static void
show_outcome(KkOutline *self, const char *text)
{
    gtk_label_set_text(self->outcome, text);
    gtk_widget_set_visible(GTK_WIDGET(self->outcome), *text != '\0');
}

static void
search(KkOutline *self)
{
    const char *query = gtk_editable_get_text(self->query);
    KkSearchFlags flags =
        (gtk_toggle_button_get_active(self->match_case) ? KK_SEARCH_MATCH_CASE : 0) |
        (gtk_toggle_button_get_active(self->whole_words) ? KK_SEARCH_WHOLE_WORDS : 0);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->stale = FALSE;
    g_array_unref(self->matches);
    self->matches = kk_search_find(kk_document_get_machine(self->document), query, flags);
    guint count = self->matches->len;
    g_ptr_array_set_size(self->values, 0);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(self->values, (gpointer)kk_place_get_value(get_match(self, i)));
    kk_rows_update(self->rows, count);
    show_summary(self);
    gtk_stack_set_visible_child_name(self->stack, *query ? "matches" : "contents");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "outline.replace", count > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "outline.replace-all", count > 0);
}

static void
catch_up(KkOutline *self)
{
    if (self->stale)
        search(self);
}

static gboolean
on_timer(gpointer data)
{
    KkOutline *self = data;
    self->timer = 0;
    catch_up(self);
    return G_SOURCE_REMOVE;
}

static void
search_soon(KkOutline *self)
{
    self->stale = TRUE;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->timer = g_timeout_add(SEARCH_DELAY_MS, on_timer, self);
}

static void
on_query_changed(KkOutline *self)
{
    gtk_single_selection_set_selected(self->current, GTK_INVALID_LIST_POSITION);
    kk_rows_scroll_to(self->rows, 0);
    show_outcome(self, "");
    search_soon(self);
    if (!*gtk_editable_get_text(self->query))
        search(self);
}

static void
on_document_changed(KkOutline *self)
{
    show_outcome(self, "");
    if (*gtk_editable_get_text(self->query))
        search_soon(self);
}

/* The focus stays where it is, so that Enter can be pressed again. */
static void
go_to_match(KkOutline *self, guint index)
{
    if (self->matches->len == 0)
        return;
    index %= self->matches->len;
    gtk_single_selection_set_selected(self->current, index);
    kk_rows_scroll_to(self->rows, index);
    kk_selection_reveal(kk_document_get_selection(self->document),
                        kk_place_of(get_match(self, index).element, KK_PART_TAG));
}

static void
go_to_next(KkOutline *self)
{
    catch_up(self);
    guint current = gtk_single_selection_get_selected(self->current);
    go_to_match(self, current < self->matches->len ? current + 1 : 0);
}

static void
go_to_previous(KkOutline *self)
{
    catch_up(self);
    guint count = self->matches->len;
    go_to_match(self, MIN(gtk_single_selection_get_selected(self->current), count) + count - 1);
}

static void
on_match_activated(KkOutline *self, guint position)
{
    catch_up(self);
    if (position >= self->matches->len)
        return;
    gtk_single_selection_set_selected(self->current, position);
    kk_selection_reveal(kk_document_get_selection(self->document), get_match(self, position));
}

static void
on_list_pressed(KkOutline *self, int n_presses G_GNUC_UNUSED, double x, double y)
{
    guint position =
        kk_row_get_position(gtk_widget_pick(GTK_WIDGET(self->list), x, y, GTK_PICK_DEFAULT));
    catch_up(self);
    if (position < self->matches->len)
        go_to_match(self, position);
}

static void
replace_matches(KkOutline *self, guint first, guint count)
{
    guint n_refused = kk_edit_replace(self->document, &g_array_index(self->matches, KkPlace, first),
                                      count, gtk_editable_get_text(self->replacement));
    guint n_done = count - n_refused;
    search(self);
    g_autoptr(GString) text = g_string_new(NULL);
    if (count > 1)
        g_string_printf(
            text,
            g_dngettext(GETTEXT_PACKAGE, "Replaced %u match.", "Replaced %u matches.", n_done),
            n_done);
    if (n_refused > 0) {
        g_string_append(text, text->len > 0 ? "\n" : "");
        g_string_append_printf(
            text,
            g_dngettext(GETTEXT_PACKAGE,
                        "%u name was kept, as the new one is taken or not allowed.",
                        "%u names were kept, as the new ones are taken or not allowed.", n_refused),
            n_refused);
    }
    show_outcome(self, text->str);
}

/* With no current match, only goes to the first, so that nothing is replaced unseen. */
static void
replace_current(KkOutline *self)
{
    catch_up(self);
    guint index = gtk_single_selection_get_selected(self->current);
    if (index >= self->matches->len) {
        go_to_match(self, 0);
        return;
    }
    KkPlace old = get_match(self, index);
    const char *old_value = kk_place_get_value(old);
    replace_matches(self, index, 1);
    gsize end = old.start + (kk_place_get_value(old) == old_value
                                 ? old.length
                                 : strlen(gtk_editable_get_text(self->replacement)));
    for (; index < self->matches->len; index++) {
        KkPlace match = get_match(self, index);
        if (match.element != old.element || match.part != old.part || match.start >= end)
            break;
    }
    go_to_match(self, index);
}

static void
replace_action(GtkWidget *widget, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    KkOutline *self = KK_OUTLINE(widget);
    kk_document_flush(self->document);
    catch_up(self);
    if (g_str_equal(name, "outline.replace"))
        replace_current(self);
    else if (self->matches->len > 0)
        replace_matches(self, 0, self->matches->len);
}

static void
previous_action(GtkWidget *widget, const char *name G_GNUC_UNUSED,
                GVariant *parameter G_GNUC_UNUSED)
{
    go_to_previous(KK_OUTLINE(widget));
}

static void
find_uses_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                 GVariant *parameter G_GNUC_UNUSED)
{
    KkOutline *self = KK_OUTLINE(widget);
    const KkElement *element = kk_selection_get_single(kk_document_get_selection(self->document));
    const char *name = element ? kk_element_get(element, KK_ATTR_NAME) : NULL;
    gtk_toggle_button_set_active(self->match_case, TRUE);
    gtk_toggle_button_set_active(self->whole_words, TRUE);
    gtk_editable_set_text(self->query, name ? name : "");
    kk_outline_start_search(self, FALSE);
}

static void
on_selection_changed(KkOutline *self)
{
    const KkElement *element = kk_selection_get_single(kk_document_get_selection(self->document));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "outline.find-uses",
                                  element && kk_tag_is_declaration(element->tag));
}

static void
stop_search(KkOutline *self)
{
    gtk_editable_set_text(self->query, "");
    gtk_toggle_button_set_active(self->replacing, FALSE);
}

void
kk_outline_start_search(KkOutline *self, gboolean with_replace)
{
    gtk_toggle_button_set_active(self->replacing, with_replace);
    gtk_widget_grab_focus(GTK_WIDGET(self->query));
    gtk_editable_select_region(self->query, 0, -1);
}

static void
kk_outline_map(GtkWidget *widget)
{
    catch_up(KK_OUTLINE(widget));
    GTK_WIDGET_CLASS(kk_outline_parent_class)->map(widget);
}

static void
kk_outline_dispose(GObject *object)
{
    KkOutline *self = KK_OUTLINE(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(kk_document_get_selection(self->document), self);
        g_signal_handlers_disconnect_by_data(self->current, self);
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_widget_dispose_template(GTK_WIDGET(self), KK_TYPE_OUTLINE);
    g_clear_pointer(&self->matches, g_array_unref);
    g_clear_pointer(&self->values, g_ptr_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_outline_parent_class)->dispose(object);
}

static void
kk_outline_class_init(KkOutlineClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_outline_dispose;
    widget_class->map = kk_outline_map;
    gtk_widget_class_set_css_name(widget_class, "outline");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/panels/outline.ui");
    gtk_widget_class_bind_template_child(widget_class, KkOutline, form);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, query);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, replacement);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, replacing);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, match_case);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, whole_words);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, summary);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, outcome);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, stack);
    gtk_widget_class_bind_template_child(widget_class, KkOutline, list);
    gtk_widget_class_bind_template_callback(widget_class, on_query_changed);
    gtk_widget_class_bind_template_callback(widget_class, go_to_next);
    gtk_widget_class_bind_template_callback(widget_class, go_to_previous);
    gtk_widget_class_bind_template_callback(widget_class, stop_search);
    gtk_widget_class_bind_template_callback(widget_class, replace_current);
    gtk_widget_class_bind_template_callback(widget_class, on_match_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_list_pressed);
    gtk_widget_class_install_action(widget_class, "outline.replace", NULL, replace_action);
    gtk_widget_class_install_action(widget_class, "outline.replace-all", NULL, replace_action);
    gtk_widget_class_install_action(widget_class, "outline.find-uses", NULL, find_uses_action);
    gtk_widget_class_install_action(widget_class, "outline.previous", NULL, previous_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_SHIFT_MASK,
                                        "outline.previous", NULL);
}

static void
kk_outline_init(KkOutline *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->matches = g_array_new(FALSE, FALSE, sizeof(KkPlace));
    self->values = g_ptr_array_new();
    self->rows = kk_rows_attach(self->list, GTK_TYPE_SINGLE_SELECTION, make_row, fill_row, self);
    self->current = GTK_SINGLE_SELECTION(gtk_list_view_get_model(self->list));
    gtk_single_selection_set_autoselect(self->current, FALSE);
    gtk_single_selection_set_can_unselect(self->current, TRUE);
    g_signal_connect_swapped(self->current, "notify::selected", G_CALLBACK(show_summary), self);
}

GtkWidget *
kk_outline_new(KkDocument *document)
{
    KkOutline *self = g_object_new(KK_TYPE_OUTLINE, NULL);
    self->document = g_object_ref(document);
    gtk_stack_add_named(self->stack, kk_contents_new(document), "contents");
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(kk_document_get_selection(document), "changed",
                             G_CALLBACK(on_selection_changed), self);
    on_selection_changed(self);
    search(self);
    return GTK_WIDGET(self);
}

#include "panels/contents.h"

#include "panels/contents-actions.h"
#include "panels/contents-row.h"
#include "parts/rows.h"

/* With more rows than this, buttons below the list lead to each section. */
enum {
    MAX_ROWS_WITHOUT_SHORTCUTS = 24
};

typedef struct {
    guint position; /* of its heading */
    guint count;
    gboolean folded;
} Section;

struct _KkContents {
    GtkWidget parent_instance;
    GtkListView *list;
    GtkWidget *scroller;
    GtkWidget *shortcuts;
    GMenuModel *menu;
    GtkWidget *popover; /* made when first needed */
    KkRows *rows;
    KkDocument *document;
    GActionGroup *actions;
    GPtrArray *elements; /* one for each row; NULL for a heading */
    Section sections[KK_N_SECTIONS];
    GHashTable *marks; /* a KkMark by element, and by Section */
    gboolean stale;
    gboolean syncing; /* the list's selection is being set from the document's */
};

G_DEFINE_FINAL_TYPE(KkContents, kk_contents, GTK_TYPE_WIDGET)

static KkSelection *
get_selection(KkContents *self)
{
    return kk_document_get_selection(self->document);
}

static const KkElement *
get_element(KkContents *self, guint position)
{
    return position < self->elements->len ? self->elements->pdata[position] : NULL;
}

/* The state or declaration that @element is part of, or else the machine. */
static const KkElement *
find_listed(KkContents *self, const KkElement *element)
{
    while (element && element->tag != KK_TAG_STATE && !kk_tag_is_declaration(element->tag))
        element = element->parent;
    return element ? element : kk_document_get_machine(self->document)->root;
}

static KkMark
get_mark(KkContents *self, gconstpointer subject)
{
    return (KkMark)GPOINTER_TO_UINT(g_hash_table_lookup(self->marks, subject));
}

static void
raise_mark(KkContents *self, gconstpointer subject, KkMark mark)
{
    if (mark > get_mark(self, subject))
        g_hash_table_insert(self->marks, (gpointer)subject, GUINT_TO_POINTER(mark));
}

static void
read_marks(KkContents *self)
{
    const GPtrArray *problems = kk_document_get_problems(self->document)->items;
    g_hash_table_remove_all(self->marks);
    for (guint i = 0; i < problems->len; i++) {
        const KkDiagnostic *problem = problems->pdata[i];
        const KkElement *element = find_listed(self, problem->place.element);
        KkMark mark = problem->severity == KK_SEVERITY_ERROR ? KK_MARK_ERROR : KK_MARK_WARNING;
        raise_mark(self, element, mark);
        for (guint section = 0; section < KK_N_SECTIONS; section++) {
            if (KK_SECTIONS[section].tag == element->tag)
                raise_mark(self, &self->sections[section], mark);
        }
    }
}

static GtkWidget *
make_row(gpointer owner G_GNUC_UNUSED)
{
    return kk_contents_row_new();
}

static void
fill_row(gpointer owner, GtkWidget *row, guint position)
{
    KkContents *self = owner;
    const KkElement *element = get_element(self, position);
    if (element) {
        const KkState *start = kk_document_get_program(self->document)->start;
        kk_contents_row_show_element(row, element, start && start->element == element,
                                     get_mark(self, element));
        return;
    }
    for (guint i = 0; i < KK_N_SECTIONS; i++) {
        const Section *section = &self->sections[i];
        if (section->position == position)
            kk_contents_row_show_heading(row, i, section->count, section->folded,
                                         get_mark(self, section));
    }
}

/* Returns the first selected row, or G_MAXUINT. */
static guint
show_selection(KkContents *self)
{
    KkSelection *selection = get_selection(self);
    const KkElement *single = kk_selection_get_single(selection);
    const KkElement *holder = single && kk_tag_is_arrow(single->tag) ? single->parent : NULL;
    g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->elements->len);
    if (kk_selection_get_items(selection)->len == 0)
        gtk_bitset_add(selected, 0);
    for (guint i = 0; i < self->elements->len; i++) {
        const KkElement *element = self->elements->pdata[i];
        if (element && (element == holder || kk_selection_contains(selection, element)))
            gtk_bitset_add(selected, i);
    }
    self->syncing = TRUE;
    gtk_selection_model_set_selection(gtk_list_view_get_model(self->list), selected, all);
    self->syncing = FALSE;
    kk_contents_actions_update(self->actions, self->document);
    return gtk_bitset_get_minimum(selected);
}

static void
rebuild(KkContents *self)
{
    KkElement *root = kk_document_get_machine(self->document)->root;
    g_ptr_array_set_size(self->elements, 0);
    g_ptr_array_add(self->elements, root);
    for (guint i = 0; i < KK_N_SECTIONS; i++) {
        Section *section = &self->sections[i];
        section->position = self->elements->len;
        section->count = 0;
        g_ptr_array_add(self->elements, NULL);
        KK_FOR_TAGGED (element, root, KK_SECTIONS[i].tag) {
            section->count++;
            if (!section->folded)
                g_ptr_array_add(self->elements, element);
        }
    }
    self->stale = FALSE;
    read_marks(self);
    self->syncing = TRUE;
    kk_rows_update(self->rows, self->elements->len);
    show_selection(self);
    gtk_widget_set_visible(self->shortcuts, self->elements->len > MAX_ROWS_WITHOUT_SHORTCUTS);
}

/* While hidden, only notes that there is work to do. */
static gboolean
put_off(KkContents *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        return FALSE;
    self->stale = TRUE;
    kk_rows_suspend(self->rows);
    return TRUE;
}

static void
on_document_changed(KkContents *self, const KkChange *change)
{
    if (!change->problems || put_off(self))
        return;
    if (change->graph || change->declarations) {
        rebuild(self);
    } else {
        read_marks(self);
        kk_rows_update(self->rows, self->elements->len);
    }
}

static void
on_selection_changed(KkContents *self)
{
    if (put_off(self))
        return;
    guint first = show_selection(self);
    if (kk_selection_get_single(get_selection(self)))
        kk_rows_scroll_to(self->rows, first);
}

static void
reveal_row(KkContents *self, guint position)
{
    const KkElement *element = get_element(self, position);
    if (element)
        kk_selection_reveal(get_selection(self), kk_place_of(element, KK_PART_TAG));
}

/* Only states of the open group can be selected together. */
static void
select_states(KkContents *self, const GtkBitset *positions)
{
    const KkLayoutIndex *layout = kk_document_get_layout(self->document);
    const KkElement *group = kk_selection_get_group(get_selection(self));
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    for (guint i = 0; i < self->elements->len; i++) {
        KkElement *element = self->elements->pdata[i];
        if (element && element->tag == KK_TAG_STATE && gtk_bitset_contains(positions, i) &&
            kk_layout_index_get_group(layout, element) == group)
            g_ptr_array_add(states, element);
    }
    kk_selection_set_all(get_selection(self), states);
}

static void
on_rows_selected(KkContents *self)
{
    if (self->syncing)
        return;
    g_autoptr(GtkBitset) positions =
        gtk_selection_model_get_selection(gtk_list_view_get_model(self->list));
    if (gtk_bitset_get_size(positions) == 1)
        reveal_row(self, gtk_bitset_get_minimum(positions));
    else
        select_states(self, positions);
    show_selection(self);
}

static void
show_menu(KkContents *self, GtkWidget *source, double x, double y)
{
    if (!self->popover) {
        self->popover = gtk_popover_menu_new_from_model(self->menu);
        gtk_popover_set_has_arrow(GTK_POPOVER(self->popover), FALSE);
        gtk_widget_set_halign(self->popover, GTK_ALIGN_START);
        gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    }
    gtk_widget_translate_coordinates(source, GTK_WIDGET(self), x, y, &x, &y);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void
on_pressed(KkContents *self, int n_presses G_GNUC_UNUSED, double x, double y, GtkGesture *gesture)
{
    GtkWidget *list = GTK_WIDGET(self->list);
    guint position = kk_row_get_position(gtk_widget_pick(list, x, y, GTK_PICK_DEFAULT));
    const KkElement *element = get_element(self, position);
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    if (!element || !event || !gdk_event_triggers_context_menu(event))
        return;
    if (!kk_selection_contains(get_selection(self), element))
        reveal_row(self, position);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    show_menu(self, list, x, y);
}

static void
menu_action(GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    KkContents *self = KK_CONTENTS(widget);
    GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(self->list));
    if (row)
        show_menu(self, row, gtk_widget_get_width(row) / 4.0, gtk_widget_get_height(row));
}

static void
set_folded(KkContents *self, guint section, gboolean folded)
{
    if (self->sections[section].folded == folded)
        return;
    self->sections[section].folded = folded;
    rebuild(self);
}

static void
section_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    KkContents *self = KK_CONTENTS(widget);
    guint index = g_variant_get_uint32(parameter);
    g_return_if_fail(index < KK_N_SECTIONS);
    const Section *section = &self->sections[index];
    set_folded(self, index, g_str_equal(name, "contents.fold") && !section->folded);
    if (g_str_equal(name, "contents.add")) {
        kk_contents_add(self->document, KK_SECTIONS[index].tag);
    } else if (g_str_equal(name, "contents.go-to")) {
        /* Rows differ little in height, so this brings the heading near the top. */
        GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll) *
                                             (section->position - 1) / self->elements->len);
    }
}

static void
add_shortcut_buttons(KkContents *self)
{
    for (guint i = 0; i < KK_N_SECTIONS; i++) {
        const char *title = _(KK_SECTIONS[i].title);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", KK_SECTIONS[i].icon,
                                         "has-frame", FALSE, "tooltip-text", title, NULL);
        gtk_widget_add_css_class(gtk_button_get_child(GTK_BUTTON(button)),
                                 kk_tag_name(KK_SECTIONS[i].tag));
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                       -1);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", i);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "contents.go-to");
        gtk_box_append(GTK_BOX(self->shortcuts), button);
    }
}

static void
kk_contents_map(GtkWidget *widget)
{
    KkContents *self = KK_CONTENTS(widget);
    GTK_WIDGET_CLASS(kk_contents_parent_class)->map(widget);
    if (self->stale) {
        rebuild(self);
        on_selection_changed(self);
    }
}

static void
kk_contents_dispose(GObject *object)
{
    KkContents *self = KK_CONTENTS(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(get_selection(self), self);
    }
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    gtk_widget_dispose_template(GTK_WIDGET(self), KK_TYPE_CONTENTS);
    g_clear_pointer(&self->elements, g_ptr_array_unref);
    g_clear_pointer(&self->marks, g_hash_table_unref);
    g_clear_object(&self->actions);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_contents_parent_class)->dispose(object);
}

static void
kk_contents_class_init(KkContentsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_contents_dispose;
    widget_class->map = kk_contents_map;
    gtk_widget_class_set_css_name(widget_class, "machinecontents");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/panels/contents.ui");
    gtk_widget_class_bind_template_child(widget_class, KkContents, list);
    gtk_widget_class_bind_template_child(widget_class, KkContents, scroller);
    gtk_widget_class_bind_template_child(widget_class, KkContents, shortcuts);
    gtk_widget_class_bind_template_child(widget_class, KkContents, menu);
    gtk_widget_class_bind_template_callback(widget_class, reveal_row);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_install_action(widget_class, "contents.fold", "u", section_action);
    gtk_widget_class_install_action(widget_class, "contents.add", "u", section_action);
    gtk_widget_class_install_action(widget_class, "contents.go-to", "u", section_action);
    gtk_widget_class_install_action(widget_class, "contents.menu", NULL, menu_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Menu, 0, "contents.menu", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "contents.menu",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F2, 0, "selected.rename", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "selected.delete", NULL);
}

static void
kk_contents_init(KkContents *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->elements = g_ptr_array_new();
    self->marks = g_hash_table_new(NULL, NULL);
    self->stale = TRUE;
    self->rows = kk_rows_attach(self->list, GTK_TYPE_MULTI_SELECTION, make_row, fill_row, self);
    g_signal_connect_object(gtk_list_view_get_model(self->list), "selection-changed",
                            G_CALLBACK(on_rows_selected), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    add_shortcut_buttons(self);
}

GtkWidget *
kk_contents_new(KkDocument *document)
{
    KkContents *self = g_object_new(KK_TYPE_CONTENTS, NULL);
    self->document = g_object_ref(document);
    self->actions = kk_contents_actions_new(document);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "selected", self->actions);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(get_selection(self), "changed", G_CALLBACK(on_selection_changed),
                             self);
    return GTK_WIDGET(self);
}

#include "table/table.h"

#include "parts/wording.h"
#include "table/cell-editor.h"
#include "table/cells.h"
#include "table/grid.h"

enum {
    ROWS_SAMPLED = 200, /* for the widths of the columns */
    MIN_COLUMN_CHARACTERS = 8,
    MAX_COLUMN_CHARACTERS = 34,
    ICON_CHARACTERS = 2,
    MAX_TOOLTIP_CHARACTERS = 1200,
    MIN_EDITOR_WIDTH = 360,
};

struct _KkTable {
    GtkWidget parent_instance;
    GtkWidget *overlay;
    KkGrid *grid;
    GtkWidget *empty;
    KkCellEditor *editor;
    GtkEventControllerKey *keys;
    KkDocument *document;

    KkGridSpot cursor;
    const KkElement *cursor_state; /* which the cursor follows when rows come and go */
    GHashTable *problems;          /* from a state to an array of its KkDiagnostic; or NULL */
    guint32 click_time;
};

G_DEFINE_FINAL_TYPE(KkTable, kk_table, GTK_TYPE_WIDGET)

static const KkProgram *
get_program(KkTable *self)
{
    return kk_document_get_program(self->document);
}

static const KkState *
get_state(KkTable *self, guint row)
{
    return row < get_program(self)->n_states ? &get_program(self)->states[row] : NULL;
}

static void
index_problems(KkTable *self)
{
    const GPtrArray *all = kk_document_get_problems(self->document)->items;
    self->problems = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < all->len; i++) {
        KkDiagnostic *problem = all->pdata[i];
        const KkElement *state = kk_element_find_enclosing(problem->place.element, KK_TAG_STATE);
        if (state && !g_hash_table_contains(self->problems, state))
            g_hash_table_insert(self->problems, (gpointer)state, g_ptr_array_new());
        if (state)
            g_ptr_array_add(g_hash_table_lookup(self->problems, state), problem);
    }
}

/* The cell's first error, or else its first warning, or NULL. */
static const KkDiagnostic *
find_problem(KkTable *self, const KkState *state, guint column)
{
    if (!self->problems)
        index_problems(self);
    const GPtrArray *problems = g_hash_table_lookup(self->problems, state->element);
    const KkDiagnostic *worst = NULL;
    for (guint i = 0; problems && i < problems->len; i++) {
        const KkDiagnostic *problem = problems->pdata[i];
        if ((!worst || problem->severity < worst->severity) &&
            kk_table_find_column(problem->place) == column)
            worst = problem;
    }
    return worst;
}

static char *
dup_line(const KkState *state, guint column)
{
    g_autofree char *text = kk_table_dup_text(state, column);
    g_autoptr(GString) marked = g_string_new(text);
    if (kk_tag_is_cell(KK_TABLE_COLUMNS[column].tag))
        g_string_replace(marked, "\n", " ↵ ", MAX_COLUMN_CHARACTERS);
    return kk_dup_one_line(marked->str);
}

static char *
dup_description(KkTable *self, const KkState *state, guint column, const char *line)
{
    const KkDiagnostic *problem = find_problem(self, state, column);
    g_autofree char *cell =
        g_strdup_printf("%s, %s: %s", state->name, _(KK_TABLE_COLUMNS[column].title), line);
    if (!problem)
        return g_steal_pointer(&cell);
    return g_strdup_printf(problem->severity == KK_SEVERITY_ERROR ? _("Error in %s: %s")
                                                                  : _("Warning in %s: %s"),
                           cell, problem->message);
}

static void
set_class(GtkInscription *cell, const char *name, gboolean wanted)
{
    if (wanted)
        gtk_widget_add_css_class(GTK_WIDGET(cell), name);
    else
        gtk_widget_remove_css_class(GTK_WIDGET(cell), name);
}

static gboolean
is_code(guint column)
{
    KkTag tag = KK_TABLE_COLUMNS[column].tag;
    return kk_tag_is_cell(tag) || kk_tag_is_arrow(tag);
}

/* The state that is selected alone, or whose arrow is; or NULL. */
static const KkElement *
get_selected_state(KkTable *self)
{
    return kk_element_find_enclosing(
        kk_selection_get_single(kk_document_get_selection(self->document)), KK_TAG_STATE);
}

static void
fill_cell(gpointer owner, GtkInscription *cell, KkGridSpot spot)
{
    KkTable *self = owner;
    const KkState *state = get_state(self, spot.row);
    const KkDiagnostic *problem = find_problem(self, state, spot.column);
    g_autofree char *line = dup_line(state, spot.column);
    g_autofree char *description = dup_description(self, state, spot.column, line);
    gboolean is_cursor = spot.row == self->cursor.row && spot.column == self->cursor.column;
    gtk_inscription_set_text(cell, line);
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                   -1);
    if (is_cursor)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
    set_class(cell, "name", spot.column == KK_TABLE_NAME_COLUMN);
    set_class(cell, "code", is_code(spot.column));
    set_class(cell, "inherited", kk_table_is_inherited(state, spot.column));
    set_class(cell, "barred", kk_table_is_barred(state, spot.column));
    set_class(cell, "has-error", problem && problem->severity == KK_SEVERITY_ERROR);
    set_class(cell, "has-warning", problem && problem->severity == KK_SEVERITY_WARNING);
    set_class(cell, "cursor", is_cursor);
    set_class(cell, "selected",
              state->element == get_selected_state(self) ||
                  kk_selection_contains(kk_document_get_selection(self->document), state->element));
}

static guint
count_width(const char *text)
{
    guint width = 0;
    for (const char *p = text; *p && width < MAX_COLUMN_CHARACTERS; p = g_utf8_next_char(p))
        width += g_unichar_iswide(g_utf8_get_char(p)) ? 2 : 1;
    return width;
}

static void
fit_columns(KkTable *self)
{
    guint n_states = get_program(self)->n_states;
    int digit_width = 0;
    g_autoptr(PangoLayout) digit = gtk_widget_create_pango_layout(GTK_WIDGET(self->grid), "0");
    pango_layout_get_size(digit, &digit_width, NULL);
    for (guint column = 0; column < KK_TABLE_N_COLUMNS; column++) {
        guint widest = MIN_COLUMN_CHARACTERS;
        for (guint row = 0; row < n_states; row += n_states / ROWS_SAMPLED + 1) {
            g_autofree char *line = dup_line(get_state(self, row), column);
            gboolean has_icon = find_problem(self, get_state(self, row), column) != NULL;
            widest = MAX(widest, count_width(line) + (has_icon ? ICON_CHARACTERS : 0));
        }
        /* Names are bold. */
        widest += column == KK_TABLE_NAME_COLUMN ? widest / 5 : 0;
        kk_grid_set_column_width(self->grid, column, PANGO_PIXELS((int)widest * digit_width));
    }
}

static void
update(KkTable *self)
{
    guint n_states = get_program(self)->n_states;
    const KkState *state = get_state(self, self->cursor.row);
    if (!state || state->element != self->cursor_state) {
        self->cursor.row = MIN(self->cursor.row, MAX(n_states, 1) - 1);
        for (guint row = 0; row < n_states; row++) {
            if (get_state(self, row)->element == self->cursor_state)
                self->cursor.row = row;
        }
        self->cursor_state = n_states > 0 ? get_state(self, self->cursor.row)->element : NULL;
    }
    gtk_widget_set_visible(self->empty, n_states == 0);
    kk_grid_update(self->grid, n_states);
}

static void
on_document_changed(KkTable *self, const KkChange *change)
{
    g_clear_pointer(&self->problems, g_hash_table_unref);
    kk_cell_editor_refresh(self->editor);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (change->graph && !gtk_widget_get_visible(GTK_WIDGET(self->editor)))
        fit_columns(self);
    update(self);
}

static void
on_selection_changed(KkTable *self)
{
    const KkElement *state = get_selected_state(self);
    gboolean moves = state && state != self->cursor_state;
    if (moves) {
        kk_cell_editor_stop(self->editor);
        self->cursor_state = state;
    }
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    update(self);
    if (moves)
        kk_grid_scroll_to(self->grid, (KkGridSpot){.row = self->cursor.row});
}

static void
move_to(KkTable *self, gint64 row, gint64 column)
{
    guint n_states = get_program(self)->n_states;
    if (n_states == 0)
        return;
    self->cursor = (KkGridSpot){(guint)CLAMP(row, 0, n_states - 1),
                                (guint)CLAMP(column, 0, KK_TABLE_N_COLUMNS - 1)};
    self->cursor_state = get_state(self, self->cursor.row)->element;
    if (self->cursor_state != get_selected_state(self))
        kk_selection_reveal(kk_document_get_selection(self->document),
                            kk_place_of(self->cursor_state, KK_PART_TAG));
    update(self);
    kk_grid_scroll_to(self->grid, self->cursor);
}

static void
on_edit_done(KkTable *self, int rows, int columns)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    fit_columns(self);
    if (rows != 0 || columns != 0)
        move_to(self, (gint64)self->cursor.row + rows, (gint64)self->cursor.column + columns);
}

/* An arrow has too many parts for a cell, so the inspector takes over. */
static void
edit_arrows(KkTable *self, KkTag tag)
{
    const KkElement *arrow = kk_element_find_child(self->cursor_state, tag);
    if (!arrow)
        arrow =
            kk_edit_add_arrow(self->document, self->cursor_state,
                              tag == KK_TAG_BRANCH ? KK_ARROW_BRANCH : KK_ARROW_INTERRUPT, NULL);
    kk_selection_reveal(kk_document_get_selection(self->document),
                        kk_place_of(arrow, KK_PART_TEXT));
}

/* Returns whether the cell editor has the focus. */
static gboolean
edit(KkTable *self, gboolean replaces)
{
    move_to(self, self->cursor.row, self->cursor.column);
    const KkState *state = get_state(self, self->cursor.row);
    KkTag tag = KK_TABLE_COLUMNS[self->cursor.column].tag;
    if (!state || kk_table_is_barred(state, self->cursor.column) ||
        (replaces && kk_tag_is_arrow(tag))) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return FALSE;
    }
    if (kk_tag_is_arrow(tag))
        edit_arrows(self, tag);
    else
        kk_cell_editor_start(self->editor, self->document, state->element, self->cursor.column,
                             replaces);
    return !kk_tag_is_arrow(tag);
}

static void
clear_cell(KkTable *self)
{
    guint column = self->cursor.column;
    if (column == KK_TABLE_NAME_COLUMN || kk_tag_is_arrow(KK_TABLE_COLUMNS[column].tag)) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    kk_document_begin(self->document, _("Clear Cell"));
    kk_table_set_value(self->document, self->cursor_state, column, NULL);
    kk_document_end(self->document);
}

static void
copy_cell(KkTable *self)
{
    g_autofree char *text =
        kk_table_dup_text(get_state(self, self->cursor.row), self->cursor.column);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static gboolean
move_by_key(KkTable *self, guint key, gboolean control)
{
    gint64 row = self->cursor.row;
    gint64 column = self->cursor.column;
    gint64 step = control ? G_MAXINT : 1;
    if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        move_to(self, row + (key == GDK_KEY_Up ? -step : step), column);
    else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        move_to(self, row, column + (key == GDK_KEY_Left ? -step : step));
    else if (key == GDK_KEY_Page_Up)
        move_to(self, row - kk_grid_get_rows_in_sight(self->grid), column);
    else if (key == GDK_KEY_Page_Down)
        move_to(self, row + kk_grid_get_rows_in_sight(self->grid), column);
    else if (key == GDK_KEY_Home)
        move_to(self, control ? 0 : row, 0);
    else if (key == GDK_KEY_End)
        move_to(self, control ? G_MAXINT : row, G_MAXINT);
    else
        return FALSE;
    return TRUE;
}

static gboolean
on_key_pressed(KkTable *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;
    if (!self->cursor_state || (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK)))
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2) {
        edit(self, FALSE);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        clear_cell(self);
    } else if (control && key == GDK_KEY_c) {
        copy_cell(self);
    } else if (control ? key == GDK_KEY_v : g_unichar_isgraph(gdk_keyval_to_unicode(key))) {
        /* Passed on as a key, so that an input method sees it. */
        if (edit(self, TRUE))
            gtk_event_controller_key_forward(
                self->keys, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))));
    } else {
        return move_by_key(self, key, control);
    }
    return GDK_EVENT_STOP;
}

/* GTK's own count of clicks goes wrong just after a click on another cell. */
static void
on_pressed(KkTable *self, int count G_GNUC_UNUSED, double x, double y, GtkEventController *click)
{
    KkGridSpot spot;
    int double_click_time = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time",
                 &double_click_time, NULL);
    guint32 now = gtk_event_controller_get_current_event_time(click);
    gboolean is_quick = now - self->click_time <= (guint32)double_click_time;
    self->click_time = now;
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    if (!kk_grid_find_cell(self->grid, x, y, &spot))
        return;
    if (is_quick && spot.row == self->cursor.row && spot.column == self->cursor.column)
        edit(self, FALSE);
    else
        move_to(self, spot.row, spot.column);
}

static gboolean
on_query_tooltip(KkTable *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    KkGridSpot spot = self->cursor;
    if (!by_keyboard && !kk_grid_find_cell(self->grid, x, y, &spot))
        return FALSE;
    const KkState *state = get_state(self, spot.row);
    if (!state)
        return FALSE;
    const KkDiagnostic *problem = find_problem(self, state, spot.column);
    g_autofree char *text =
        problem ? kk_problem_dup_sentence(problem) : kk_table_dup_text(state, spot.column);
    if (g_utf8_strlen(text, -1) > MAX_TOOLTIP_CHARACTERS)
        *g_utf8_offset_to_pointer(text, MAX_TOOLTIP_CHARACTERS) = '\0';
    GdkRectangle area = kk_grid_get_cell_area(self->grid, spot);
    gtk_tooltip_set_tip_area(tooltip, &area);
    gtk_tooltip_set_text(tooltip, text);
    return *text != '\0';
}

/* Over the cursor's cell, and as much beyond it as the text needs and the table has. */
static gboolean
on_place_editor(KkTable *self, GtkWidget *child, GdkRectangle *area)
{
    if (child != GTK_WIDGET(self->editor))
        return FALSE;
    int width = gtk_widget_get_width(self->overlay);
    int height = gtk_widget_get_height(self->overlay);
    int least = 0;
    int natural = 0;
    *area = kk_grid_get_cell_area(self->grid, self->cursor);
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    area->width = MAX(MIN(MAX(area->width, MIN_EDITOR_WIDTH), width), least);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, area->width, &least, &natural, NULL, NULL);
    area->height = MAX(MIN(natural, height), least);
    area->x = MAX(MIN(area->x, width - area->width), 0);
    area->y = MAX(MIN(area->y, height - area->height), 0);
    return TRUE;
}

static void
on_scrolled(KkTable *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->editor)))
        gtk_widget_queue_allocate(self->overlay);
}

static void
kk_table_map(GtkWidget *widget)
{
    KkTable *self = KK_TABLE(widget);
    GTK_WIDGET_CLASS(kk_table_parent_class)->map(widget);
    fit_columns(self);
    on_selection_changed(self);
    kk_grid_scroll_to(self->grid, self->cursor);
}

static void
kk_table_dispose(GObject *object)
{
    KkTable *self = KK_TABLE(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(kk_document_get_selection(self->document), self);
    }
    g_clear_pointer(&self->overlay, gtk_widget_unparent);
    g_clear_pointer(&self->problems, g_hash_table_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_table_parent_class)->dispose(object);
}

static void
kk_table_class_init(KkTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_table_dispose;
    widget_class->map = kk_table_map;
    g_type_ensure(KK_TYPE_GRID);
    g_type_ensure(KK_TYPE_CELL_EDITOR);
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/table/table.ui");
    gtk_widget_class_bind_template_child(widget_class, KkTable, overlay);
    gtk_widget_class_bind_template_child(widget_class, KkTable, grid);
    gtk_widget_class_bind_template_child(widget_class, KkTable, empty);
    gtk_widget_class_bind_template_child(widget_class, KkTable, editor);
    gtk_widget_class_bind_template_child(widget_class, KkTable, keys);
    gtk_widget_class_bind_template_callback(widget_class, on_place_editor);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
    gtk_widget_class_bind_template_callback(widget_class, on_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_edit_done);
}

static void
kk_table_init(KkTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_grid_set_filler(self->grid, fill_cell, self);
    for (guint column = 0; column < KK_TABLE_N_COLUMNS; column++)
        kk_grid_add_column(self->grid, _(KK_TABLE_COLUMNS[column].title));
    GtkScrollable *scrollable = GTK_SCROLLABLE(self->grid);
    g_signal_connect_object(gtk_scrollable_get_hadjustment(scrollable), "value-changed",
                            G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(scrollable), "value-changed",
                            G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
}

GtkWidget *
kk_table_new(KkStorage *storage)
{
    KkTable *self = g_object_new(KK_TYPE_TABLE, NULL);
    self->document = g_object_ref(kk_storage_get_document(storage));
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_object(self->document, "flush", G_CALLBACK(kk_cell_editor_commit),
                            self->editor, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(kk_document_get_selection(self->document), "changed",
                             G_CALLBACK(on_selection_changed), self);
    return GTK_WIDGET(self);
}

#include "table/cell-editor.h"

#include "inspector/code-field.h"
#include "inspector/entry-field.h"
#include "inspector/name-field.h"
#include "table/cells.h"

struct _KkCellEditor {
    GtkWidget parent_instance;
    GtkWidget *scroller;
    GtkBox *content;
    KkField *fields[KK_TABLE_N_COLUMNS]; /* each made when first needed */
    GSignalGroup *root_signals;

    KkField *field; /* NULL unless there is an edit */
    KkDocument *document;
    const KkElement *state;
    guint column;
    const char *original;
    gboolean composing; /* an input method has the keys */
};

G_DEFINE_FINAL_TYPE(KkCellEditor, kk_cell_editor, GTK_TYPE_WIDGET)

static guint done_signal;

static KkField *
need_field(KkCellEditor *self, guint column)
{
    const KkTableColumn *about = &KK_TABLE_COLUMNS[column];
    if (self->fields[column])
        return self->fields[column];
    GType type = about->key == KK_ATTR_NAME   ? KK_TYPE_NAME_FIELD
                 : about->tag == KK_TAG_STATE ? KK_TYPE_ENTRY_FIELD
                                              : KK_TYPE_CODE_FIELD;
    const char *part = about->key ? kk_attr_name(about->key) : kk_tag_name(about->tag);
    self->fields[column] =
        g_object_new(type, "part", part, "title", _(about->title), "captioned", FALSE, NULL);
    gtk_box_append(self->content, GTK_WIDGET(self->fields[column]));
    return self->fields[column];
}

static void
show_field(KkCellEditor *self)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    const GPtrArray *all = kk_document_get_problems(self->document)->items;
    for (guint i = 0; i < all->len; i++) {
        const KkDiagnostic *problem = all->pdata[i];
        if (kk_element_find_enclosing(problem->place.element, KK_TAG_STATE) == self->state)
            g_ptr_array_add(problems, all->pdata[i]);
    }
    KkShowing showing = {.document = self->document, .problems = problems};
    kk_form_show(KK_FORM(self->field), &showing, self->state);
}

static GtkWidget *
get_focus(KkCellEditor *self)
{
    return gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void
on_preedit_changed(KkCellEditor *self, const char *preedit)
{
    self->composing = preedit && *preedit;
}

void
kk_cell_editor_start(KkCellEditor *self, KkDocument *document, const KkElement *state, guint column,
                     gboolean replaces)
{
    kk_cell_editor_stop(self);
    kk_document_flush(document);
    self->field = need_field(self, column);
    self->document = document;
    self->state = state;
    self->column = column;
    self->composing = FALSE;
    gtk_widget_show(GTK_WIDGET(self));
    show_field(self);
    self->original = kk_field_read(self->field);
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
    KK_FIELD_GET_CLASS(self->field)->select(self->field, replaces ? 0 : -1, -1);
    g_signal_group_set_target(self->root_signals, gtk_widget_get_root(GTK_WIDGET(self)));
    g_signal_handlers_disconnect_by_func(get_focus(self), on_preedit_changed, self);
    g_signal_connect_object(get_focus(self), "preedit-changed", G_CALLBACK(on_preedit_changed),
                            self, G_CONNECT_SWAPPED);
}

void
kk_cell_editor_commit(KkCellEditor *self)
{
    if (self->field)
        kk_form_commit(KK_FORM(self->field));
}

static void
finish(KkCellEditor *self, int rows, int columns)
{
    KkField *field = self->field;
    kk_document_flush(self->document);
    self->field = NULL;
    g_signal_group_set_target(self->root_signals, NULL);
    if (kk_has_focus_within(GTK_WIDGET(self)))
        g_signal_emit(self, done_signal, 0, rows, columns);
    gtk_widget_hide(GTK_WIDGET(field));
    gtk_widget_hide(GTK_WIDGET(self));
    /* A name that was refused is not to greet the next edit. */
    if (KK_IS_NAME_FIELD(field)) {
        gtk_box_remove(self->content, GTK_WIDGET(field));
        self->fields[self->column] = NULL;
    }
}

void
kk_cell_editor_stop(KkCellEditor *self)
{
    if (self->field)
        finish(self, 0, 0);
}

void
kk_cell_editor_refresh(KkCellEditor *self)
{
    if (self->field && kk_document_contains(self->document, self->state))
        show_field(self);
    else
        kk_cell_editor_stop(self);
}

static void
on_focus_moved(KkCellEditor *self)
{
    if (!kk_has_focus_within(GTK_WIDGET(self)))
        kk_cell_editor_stop(self);
}

static gboolean
has_open_popover(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_visible(child) && (GTK_IS_POPOVER(child) || has_open_popover(child)))
            return TRUE;
    }
    return FALSE;
}

static void
cancel(KkCellEditor *self)
{
    GtkWidget *focus = get_focus(self);
    if (GTK_IS_EDITABLE(focus))
        gtk_editable_set_text(GTK_EDITABLE(focus), self->original);
    else
        kk_field_write(self->field, self->original);
    finish(self, 0, 0);
}

/* A name that is refused stays, with the reason. */
static void
accept(KkCellEditor *self, int rows, int columns)
{
    GtkWidget *focus = get_focus(self);
    kk_cell_editor_commit(self);
    if (KK_IS_NAME_FIELD(self->field) && GTK_IS_EDITABLE(focus)) {
        g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(focus))));
        if (!g_str_equal(typed, kk_field_read(self->field))) {
            gtk_widget_error_bell(GTK_WIDGET(self));
            return;
        }
    }
    finish(self, rows, columns);
}

static gboolean
on_key_pressed(KkCellEditor *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    if (!self->field || self->composing || has_open_popover(GTK_WIDGET(self)))
        return GDK_EVENT_PROPAGATE;
    gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    GtkWidget *focus = get_focus(self);
    if (is_enter && (modifiers & (GDK_SHIFT_MASK | GDK_ALT_MASK)) && GTK_IS_TEXT_VIEW(focus))
        g_signal_emit_by_name(focus, "insert-at-cursor", "\n");
    else if (is_enter)
        accept(self, 1, 0);
    else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        accept(self, 0, modifiers & GDK_SHIFT_MASK ? -1 : 1);
    else if (key == GDK_KEY_Escape)
        cancel(self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void
kk_cell_editor_dispose(GObject *object)
{
    KkCellEditor *self = KK_CELL_EDITOR(object);
    self->field = NULL;
    g_clear_object(&self->root_signals);
    g_clear_pointer(&self->scroller, gtk_widget_unparent);
    G_OBJECT_CLASS(kk_cell_editor_parent_class)->dispose(object);
}

static void
kk_cell_editor_class_init(KkCellEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_cell_editor_dispose;
    done_signal = g_signal_new("done", KK_TYPE_CELL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
    /* The fields are styled as they are in the inspector. */
    gtk_widget_class_set_css_name(widget_class, "inspector");
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/table/cell-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, KkCellEditor, scroller);
    gtk_widget_class_bind_template_child(widget_class, KkCellEditor, content);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void
kk_cell_editor_init(KkCellEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->root_signals = g_signal_group_new(GTK_TYPE_WINDOW);
    g_signal_group_connect_swapped(self->root_signals, "notify::focus-widget",
                                   G_CALLBACK(on_focus_moved), self);
}

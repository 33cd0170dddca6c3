#include "panels/problems.h"

#include "document/edits.h"
#include "parts/rows.h"
#include "parts/wording.h"

enum {
    MAX_PLACE_CHARACTERS = 32
};

struct _KkProblems {
    GtkWidget parent_instance;
    GtkStack *stack;
    GtkListView *list;
    KkRows *rows;
    KkDocument *document;
    GPtrArray *sorted; /* of the document's KkDiagnostic */
    gboolean stale;
};

typedef struct {
    GtkImage *icon;
    GtkLabel *message;
    GtkLabel *place;
    GtkWidget *fix; /* made when first needed */
} Row;

G_DEFINE_FINAL_TYPE(KkProblems, kk_problems, GTK_TYPE_WIDGET)

static const KkDiagnostic *
get_problem(KkProblems *self, guint position)
{
    return position < self->sorted->len ? self->sorted->pdata[position] : NULL;
}

static gboolean
can_apply_suggestion(const KkDiagnostic *problem)
{
    return problem->suggestion && problem->place.element && kk_place_get_value(problem->place) &&
           !kk_place_is_foreign(problem->place);
}

static void
apply_suggestion(KkDocument *document, KkPlace place, const char *suggestion)
{
    g_autoptr(GString) value = g_string_new(kk_place_get_value(place));
    g_string_erase(value, place.start, place.length > 0 ? (gssize)place.length : -1);
    g_string_insert(value, place.start, suggestion);
    kk_document_begin(document, _("Apply Suggestion"));
    if (place.part == KK_PART_TEXT)
        kk_edit_set_text(document, place.element, value->str);
    else
        kk_edit_set_attribute(document, place.element, (KkAttr)place.part, value->str);
    kk_document_end(document);
}

static void
on_fix_clicked(KkProblems *self, GtkWidget *button)
{
    const KkDiagnostic *problem = get_problem(self, kk_row_get_position(button));
    if (!problem)
        return;
    if (kk_document_can_dismiss(self->document, problem))
        kk_document_dismiss(self->document, problem);
    else if (can_apply_suggestion(problem))
        apply_suggestion(self->document, problem->place, problem->suggestion);
    else
        kk_edit_remove_foreign(self->document, problem->place);
}

static void
on_activate(KkProblems *self, guint position)
{
    const KkDiagnostic *problem = get_problem(self, position);
    if (problem && problem->place.element)
        kk_selection_reveal(kk_document_get_selection(self->document), problem->place);
}

static GtkWidget *
make_row(gpointer owner G_GNUC_UNUSED)
{
    /* Focusable, so that Enter on a row leads to the place and does not press its button. */
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, "focusable", TRUE, NULL);
    Row *row = g_new0(Row, 1);
    row->icon = kk_row_add_icon(box);
    row->message = kk_row_add_label(box, NULL);
    g_object_set(row->message, "single-line-mode", FALSE, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap",
                 TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "margin-top", 4, "margin-bottom", 4,
                 "hexpand", TRUE, NULL);
    row->place = kk_row_add_label(box, "dim-label");
    gtk_label_set_max_width_chars(row->place, MAX_PLACE_CHARACTERS);
    g_object_set_data_full(G_OBJECT(box), "row", row, g_free);
    return box;
}

static void
show_fix(KkProblems *self, GtkWidget *box, Row *row, const KkDiagnostic *problem)
{
    g_autofree char *label = NULL;
    if (kk_document_can_dismiss(self->document, problem))
        label = g_strdup(_("Dismiss"));
    else if (can_apply_suggestion(problem))
        label = g_strdup_printf(_("Use “%s”"), problem->suggestion);
    else if (problem->place.element && kk_place_is_foreign(problem->place))
        label = g_strdup(_("Remove"));
    if (label && !row->fix) {
        row->fix = g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "label", label, NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(row->fix))),
                                PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped(row->fix, "clicked", G_CALLBACK(on_fix_clicked), self);
        gtk_box_append(GTK_BOX(box), row->fix);
    }
    if (label && !g_str_equal(label, gtk_button_get_label(GTK_BUTTON(row->fix))))
        gtk_button_set_label(GTK_BUTTON(row->fix), label);
    if (row->fix)
        gtk_widget_set_visible(row->fix, label != NULL);
}

static void
fill_row(gpointer owner, GtkWidget *box, guint position)
{
    const KkDiagnostic *problem = get_problem(owner, position);
    Row *row = g_object_get_data(G_OBJECT(box), "row");
    gboolean is_error = problem->severity == KK_SEVERITY_ERROR;
    g_autofree char *message = kk_problem_dup_sentence(problem);
    g_autofree char *place = kk_place_dup_description(problem->place);
    show_fix(owner, box, row, problem);
    if (g_str_equal(message, gtk_label_get_text(row->message)) &&
        g_str_equal(place, gtk_label_get_text(row->place)))
        return;

    kk_row_set_icon(row->icon, is_error ? "kk-error-symbolic" : "dialog-warning-symbolic",
                    is_error ? "error" : "warning");
    gtk_label_set_text(row->message, message);
    gtk_label_set_text(row->place, place);
    g_autofree char *name =
        g_strdup_printf(is_error ? _("Error in %s: %s") : _("Warning in %s: %s"), place, message);
    kk_row_set_accessible_name(box, name);
}

/* The checker's own order changes with each keystroke, so the elements give one that does not. */
static int
compare_problems(gconstpointer left, gconstpointer right)
{
    const KkDiagnostic *a = *(KkDiagnostic *const *)left;
    const KkDiagnostic *b = *(KkDiagnostic *const *)right;
    const KkElement *first = a->place.element;
    const KkElement *second = b->place.element;
    if (a->severity != b->severity)
        return a->severity == KK_SEVERITY_ERROR ? -1 : 1;
    if (first && second && first->offset != second->offset)
        return first->offset < second->offset ? -1 : 1;
    return ((guintptr)first > (guintptr)second) - ((guintptr)first < (guintptr)second);
}

static void
refresh(KkProblems *self)
{
    g_ptr_array_extend(self->sorted, kk_document_get_problems(self->document)->items, NULL, NULL);
    g_ptr_array_sort(self->sorted, compare_problems);
    self->stale = FALSE;
    kk_rows_update(self->rows, self->sorted->len);
    gtk_stack_set_visible_child_name(self->stack, self->sorted->len > 0 ? "list" : "empty");
}

static void
on_document_changed(KkProblems *self, const KkChange *change)
{
    if (!change->problems)
        return;
    g_ptr_array_set_size(self->sorted, 0);
    kk_rows_suspend(self->rows);
    self->stale = TRUE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        refresh(self);
}

static void
kk_problems_map(GtkWidget *widget)
{
    if (KK_PROBLEMS(widget)->stale)
        refresh(KK_PROBLEMS(widget));
    GTK_WIDGET_CLASS(kk_problems_parent_class)->map(widget);
}

static void
kk_problems_dispose(GObject *object)
{
    KkProblems *self = KK_PROBLEMS(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    gtk_widget_dispose_template(GTK_WIDGET(self), KK_TYPE_PROBLEMS);
    g_clear_pointer(&self->sorted, g_ptr_array_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_problems_parent_class)->dispose(object);
}

static void
kk_problems_class_init(KkProblemsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_problems_dispose;
    widget_class->map = kk_problems_map;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "problems");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/panels/problems.ui");
    gtk_widget_class_bind_template_child(widget_class, KkProblems, stack);
    gtk_widget_class_bind_template_child(widget_class, KkProblems, list);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void
kk_problems_init(KkProblems *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->sorted = g_ptr_array_new();
    self->stale = TRUE;
    self->rows = kk_rows_attach(self->list, GTK_TYPE_NO_SELECTION, make_row, fill_row, self);
}

GtkWidget *
kk_problems_new(KkDocument *document)
{
    KkProblems *self = g_object_new(KK_TYPE_PROBLEMS, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    return GTK_WIDGET(self);
}

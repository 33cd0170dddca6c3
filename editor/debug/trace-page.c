#include "debug/trace-page.h"

#include "debug/debugger.h"
#include "parts/rows.h"
#include "parts/wording.h"

static const struct {
    const char *icon;
    const char *style;
} LOOKS[] = {
    [KK_HAPPENING_MOVE] = {"go-next-symbolic", "move"},
    [KK_HAPPENING_ENTER] = {"kk-state-symbolic", "enter"},
    [KK_HAPPENING_ACTION] = {"kk-action-symbolic", "action"},
    [KK_HAPPENING_INPUT] = {"kk-event-symbolic", "input"},
    [KK_HAPPENING_WARNING] = {"dialog-warning-symbolic", "warning"},
};

struct _KkTracePage {
    AdwBin parent_instance;

    GtkStack *stack;
    GtkListView *list;

    KkDocument *document;
    GListModel *journal; /* the last instance's stays, to be read after it has stopped */
    KkRows *rows;
};

G_DEFINE_FINAL_TYPE(KkTracePage, kk_trace_page, ADW_TYPE_BIN)

static GtkWidget *
make_row(gpointer self G_GNUC_UNUSED)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    g_object_set(kk_row_add_label(row, "tick"), "width-chars", 5, "xalign", 1.0, "ellipsize",
                 PANGO_ELLIPSIZE_NONE, NULL);
    kk_row_add_icon(row);
    kk_row_add_label(row, NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(kk_row_add_label(row, "dim-label")), TRUE);
    return row;
}

static void
fill_row(gpointer data, GtkWidget *row, guint position)
{
    KkTracePage *self = data;
    g_autoptr(KkHappening) happening = g_list_model_get_item(self->journal, position);
    if (!happening)
        return;
    GtkWidget *tick = gtk_widget_get_first_child(row);
    GtkWidget *icon = gtk_widget_get_next_sibling(tick);
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, happening->tick);
    g_autofree char *text = kk_dup_one_line(happening->text);
    g_autofree char *reason = kk_dup_one_line(happening->reason ? happening->reason : "");
    g_autofree char *name = g_strjoin(" ", text, reason, NULL);
    gtk_label_set_text(GTK_LABEL(tick), happening->tick >= 0 ? number : "");
    kk_row_set_icon(GTK_IMAGE(icon), LOOKS[happening->kind].icon, LOOKS[happening->kind].style);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(icon)), text);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), reason);
    g_object_set(row, "tooltip-text", happening->reason, NULL);
    kk_row_set_accessible_name(row, name);
}

/* Out of sight, a fast machine costs nothing here. */
static void
update(KkTracePage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        kk_rows_suspend(self->rows);
        return;
    }
    guint count = self->journal ? g_list_model_get_n_items(self->journal) : 0;
    gtk_stack_set_visible_child_name(self->stack, count > 0 ? "list" : "empty");
    kk_rows_update(self->rows, count);
    kk_rows_scroll_to(self->rows, count - 1);
}

static gboolean
scroll_to_end(gpointer adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* The list cannot scroll all the way to a row that it has not measured, nor during its layout. */
static void
on_length_changed(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

static void
follow_instance(KkTracePage *self)
{
    KkInstance *instance = kk_debugger_get_instance(kk_debugger_for_document(self->document));
    if (!instance)
        return;
    if (self->journal)
        g_signal_handlers_disconnect_by_data(self->journal, self);
    g_set_object(&self->journal, G_LIST_MODEL(kk_instance_get_journal(instance)));
    g_signal_connect_object(self->journal, "items-changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    update(self);
}

static void
on_activate(KkTracePage *self, guint position)
{
    g_autoptr(KkHappening) happening = g_list_model_get_item(self->journal, position);
    const KkElement *state =
        happening ? kk_document_find_state(self->document, happening->state) : NULL;
    if (state)
        kk_selection_reveal(kk_document_get_selection(self->document),
                            kk_place_of(state, KK_PART_TAG));
}

static void
finalize(GObject *object)
{
    KkTracePage *self = KK_TRACE_PAGE(object);
    g_clear_object(&self->journal);
    g_object_unref(self->document);
    G_OBJECT_CLASS(kk_trace_page_parent_class)->finalize(object);
}

static void
kk_trace_page_class_init(KkTracePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(widget_class, "tracepage");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/debug/trace-page.ui");
    gtk_widget_class_bind_template_child(widget_class, KkTracePage, stack);
    gtk_widget_class_bind_template_child(widget_class, KkTracePage, list);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
}

static void
kk_trace_page_init(KkTracePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->rows = kk_rows_attach(self->list, GTK_TYPE_NO_SELECTION, make_row, fill_row, self);
    g_signal_connect(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)), "notify::upper",
                     G_CALLBACK(on_length_changed), NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
}

GtkWidget *
kk_trace_page_new(KkStorage *storage)
{
    KkTracePage *self = g_object_new(KK_TYPE_TRACE_PAGE, NULL);
    self->document = g_object_ref(kk_storage_get_document(storage));
    g_signal_connect_object(kk_debugger_for_document(self->document), "notify::instance",
                            G_CALLBACK(follow_instance), self, G_CONNECT_SWAPPED);
    follow_instance(self);
    return GTK_WIDGET(self);
}

#include "settings/settings.h"

#include "settings/setting-row.h"

#include <string.h>

enum {
    /* Rows are costly, so they are made only as the list is scrolled towards them. */
    ROWS_AT_A_TIME = 30,
    MOST_WITHOUT_FILTER = 8,
};

struct _KkSettings {
    GtkBox parent_instance;

    GtkEditable *filter;
    GtkStack *stack;
    GtkBox *rows;
    KkDocument *document;
    guint most_rows;
};

G_DEFINE_FINAL_TYPE(KkSettings, kk_settings, GTK_TYPE_BOX)

static gboolean
holds(const char *text, const char *folded_part)
{
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    return strstr(folded, folded_part) != NULL;
}

/* The first error of each element. */
static GHashTable *
index_faults(KkDocument *document)
{
    GHashTable *faults = g_hash_table_new(NULL, NULL);
    const GPtrArray *problems = kk_document_get_problems(document)->items;
    for (guint i = problems->len; i-- > 0;) {
        const KkDiagnostic *problem = problems->pdata[i];
        if (problem->severity == KK_SEVERITY_ERROR)
            g_hash_table_insert(faults, (gpointer)problem->place.element, problem->message);
    }
    return faults;
}

static void
remove_rows_from(KkSettings *self, GtkWidget *row)
{
    while (row) {
        GtkWidget *next = gtk_widget_get_next_sibling(row);
        kk_setting_row_show(KK_SETTING_ROW(row), NULL, NULL);
        gtk_box_remove(self->rows, row);
        row = next;
    }
}

/* Rows are filled in where they stand, so that a drag and the focus outlast a change. */
static void
update(KkSettings *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const GPtrArray *params =
        kk_program_get_decls(kk_document_get_program(self->document), KK_TAG_PARAM);
    g_autoptr(GHashTable) faults = index_faults(self->document);
    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->filter), -1);
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    guint count = 0;
    for (guint i = 0; i < params->len && count < self->most_rows; i++) {
        const KkDecl *param = params->pdata[i];
        if (!holds(param->name, wanted) && !holds(param->element->text, wanted))
            continue;
        if (!row) {
            row = kk_setting_row_new(self->document);
            gtk_box_append(self->rows, row);
        }
        kk_setting_row_show(KK_SETTING_ROW(row), param,
                            g_hash_table_lookup(faults, param->element));
        row = gtk_widget_get_next_sibling(row);
        count++;
    }
    remove_rows_from(self, row);
    gtk_widget_set_visible(GTK_WIDGET(self->filter), *wanted || params->len > MOST_WITHOUT_FILTER);
    gtk_stack_set_visible_child_name(self->stack, count > 0         ? "rows"
                                                  : params->len > 0 ? "unmatched"
                                                                    : "empty");
}

static void
on_filter_changed(KkSettings *self)
{
    self->most_rows = ROWS_AT_A_TIME;
    update(self);
}

static void
on_scrolled(KkSettings *self, GtkAdjustment *adjustment)
{
    double page = gtk_adjustment_get_page_size(adjustment);
    const GPtrArray *params =
        kk_program_get_decls(kk_document_get_program(self->document), KK_TAG_PARAM);
    if (self->most_rows < params->len &&
        gtk_adjustment_get_value(adjustment) + 2 * page > gtk_adjustment_get_upper(adjustment)) {
        self->most_rows += ROWS_AT_A_TIME;
        update(self);
    }
}

static void
on_document_changed(KkSettings *self, const KkChange *change)
{
    gboolean matters = change->declarations;
    for (guint i = 0; i < change->items->len && !matters; i++)
        matters = ((const KkElement *)change->items->pdata[i])->tag == KK_TAG_PARAM;
    if (matters)
        update(self);
}

static void
map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(kk_settings_parent_class)->map(widget);
    update(KK_SETTINGS(widget));
}

/* New rows have no place yet, so GTK could not tell which is the first. */
static gboolean
grab_focus(GtkWidget *widget)
{
    KkSettings *self = KK_SETTINGS(widget);
    GtkWidget *first = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    if (gtk_widget_get_visible(GTK_WIDGET(self->filter)))
        return gtk_widget_grab_focus(GTK_WIDGET(self->filter));
    return first && gtk_widget_grab_focus(first);
}

static void
finalize(GObject *object)
{
    g_clear_object(&KK_SETTINGS(object)->document);
    G_OBJECT_CLASS(kk_settings_parent_class)->finalize(object);
}

static void
kk_settings_class_init(KkSettingsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->map = map;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(widget_class, "settings");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/karakuri/Editor/settings/settings.ui");
    gtk_widget_class_bind_template_child(widget_class, KkSettings, filter);
    gtk_widget_class_bind_template_child(widget_class, KkSettings, stack);
    gtk_widget_class_bind_template_child(widget_class, KkSettings, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_filter_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_scrolled);
}

static void
kk_settings_init(KkSettings *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->most_rows = ROWS_AT_A_TIME;
}

GtkWidget *
kk_settings_new(KkDocument *document)
{
    KkSettings *self = g_object_new(KK_TYPE_SETTINGS, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

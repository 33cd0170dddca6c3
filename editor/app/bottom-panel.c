#include "app/bottom-panel.h"

#include "debug/trace-page.h"
#include "panels/code-view.h"
#include "panels/problems.h"
#include "table/table.h"

static GtkWidget *
build_problems(KkStorage *storage)
{
    return kk_problems_new(kk_storage_get_document(storage));
}

static const struct {
    const char *name;
    const char *title;
    GtkWidget *(*build)(KkStorage *storage);
} PAGES[] = {
    {"problems", N_("Problems"), build_problems},
    {"code", N_("Generated Code"), kk_code_view_new},
    {"table", N_("Table"), kk_table_new},
    {"trace", N_("Trace"), kk_trace_page_new},
};

enum {
    N_PAGES = G_N_ELEMENTS(PAGES),
    PROBLEMS_PAGE = 0,
};

struct _KkBottomPanel {
    AdwBin parent_instance;

    KkStorage *storage;
    GtkStack *stack;
    GtkToggleButton *tabs[N_PAGES];
    GtkWidget *count;
    guint page;
};

G_DEFINE_FINAL_TYPE(KkBottomPanel, kk_bottom_panel, ADW_TYPE_BIN)

static void
update(KkBottomPanel *self)
{
    gboolean shown = gtk_widget_get_visible(GTK_WIDGET(self));
    for (guint i = 0; i < N_PAGES; i++)
        gtk_toggle_button_set_active(self->tabs[i], shown && i == self->page);
    if (!shown)
        return;
    const char *name = PAGES[self->page].name;
    if (!gtk_stack_get_child_by_name(self->stack, name))
        gtk_stack_add_named(self->stack, PAGES[self->page].build(self->storage), name);
    gtk_stack_set_visible_child_name(self->stack, name);
}

static void
choose_page(KkBottomPanel *self, const char *name)
{
    for (guint i = 0; i < N_PAGES; i++) {
        if (g_strcmp0(name, PAGES[i].name) == 0)
            self->page = i;
    }
}

void
kk_bottom_panel_show(KkBottomPanel *self, const char *page)
{
    choose_page(self, page);
    gtk_widget_show(GTK_WIDGET(self));
    update(self);
}

const char *
kk_bottom_panel_get_page(KkBottomPanel *self)
{
    return PAGES[self->page].name;
}

/* The tab of the page that is open closes the panel. */
static void
on_tab_clicked(KkBottomPanel *self, GtkToggleButton *tab)
{
    if (gtk_toggle_button_get_active(tab))
        kk_bottom_panel_show(self, gtk_widget_get_name(GTK_WIDGET(tab)));
    else
        gtk_widget_hide(GTK_WIDGET(self));
}

static void
update_count(KkBottomPanel *self)
{
    const KkDiagnostics *problems =
        kk_document_get_problems(kk_storage_get_document(self->storage));
    guint count = problems->n_errors + problems->n_warnings;
    g_autofree char *number = g_strdup_printf("%u", count);
    g_autofree char *description =
        g_strdup_printf(ngettext("%u problem", "%u problems", count), count);
    gtk_label_set_text(GTK_LABEL(self->count), number);
    gtk_widget_set_visible(self->count, count > 0);
    if (problems->n_errors > 0)
        gtk_widget_add_css_class(self->count, "errors");
    else
        gtk_widget_remove_css_class(self->count, "errors");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->tabs[PROBLEMS_PAGE]),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static GtkWidget *
build_tab(KkBottomPanel *self, guint page)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(content), gtk_label_new(_(PAGES[page].title)));
    if (page == PROBLEMS_PAGE) {
        self->count = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(self->count, "problem-count");
        gtk_box_append(GTK_BOX(content), self->count);
    }
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", PAGES[page].name, "child",
                                  content, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(tab), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(PAGES[page].title), -1);
    g_signal_connect_object(tab, "clicked", G_CALLBACK(on_tab_clicked), self, G_CONNECT_SWAPPED);
    self->tabs[page] = GTK_TOGGLE_BUTTON(tab);
    return tab;
}

void
kk_bottom_panel_start(KkBottomPanel *self, KkStorage *storage, GtkBox *tabs, const char *page)
{
    self->storage = g_object_ref(storage);
    for (guint i = 0; i < N_PAGES; i++)
        gtk_box_append(tabs, build_tab(self, i));
    choose_page(self, page);
    update(self);
    update_count(self);
    g_signal_connect(self, "notify::visible", G_CALLBACK(update), NULL);
    g_signal_connect_object(kk_storage_get_document(storage), "changed", G_CALLBACK(update_count),
                            self, G_CONNECT_SWAPPED);
}

static void
finalize(GObject *object)
{
    g_clear_object(&KK_BOTTOM_PANEL(object)->storage);
    G_OBJECT_CLASS(kk_bottom_panel_parent_class)->finalize(object);
}

static void
kk_bottom_panel_class_init(KkBottomPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void
kk_bottom_panel_init(KkBottomPanel *self)
{
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));
}

#include "inspector/inspector.h"

#include "inspector/choice-field.h"
#include "inspector/code-field.h"
#include "inspector/color-field.h"
#include "inspector/declaration-page.h"
#include "inspector/drawing-page.h"
#include "inspector/entry-field.h"
#include "inspector/flag-field.h"
#include "inspector/leftovers.h"
#include "inspector/machine-page.h"
#include "inspector/name-field.h"
#include "inspector/picture-field.h"
#include "inspector/row-list.h"
#include "inspector/state-field.h"
#include "inspector/state-page.h"
#include "inspector/targets-field.h"

typedef enum {
    PAGE_MACHINE,
    PAGE_STATE,
    PAGE_DECLARATION,
    PAGE_DRAWING,
    N_PAGES,
} Page;

struct _KkInspector {
    GtkWidget parent_instance;
    GtkWidget *scroller;
    GtkBox *content;
    KkForm *leftovers;
    KkForm *pages[N_PAGES]; /* each made when first needed */
    KkForm *page;
    KkDocument *document;
    gboolean stale; /* something changed while the inspector was hidden */
};

G_DEFINE_FINAL_TYPE(KkInspector, kk_inspector, GTK_TYPE_WIDGET)

static const KkElement *
find_subject(KkInspector *self)
{
    const KkElement *item = kk_selection_get_single(kk_document_get_selection(self->document));
    if (item && kk_tag_is_arrow(item->tag))
        item = item->parent;
    return item ? item : kk_document_get_machine(self->document)->root;
}

static Page
choose_page(KkInspector *self, const KkElement *subject)
{
    if (subject->tag == KK_TAG_STATE)
        return PAGE_STATE;
    if (kk_tag_is_declaration(subject->tag))
        return PAGE_DECLARATION;
    return kk_selection_get_items(kk_document_get_selection(self->document))->len > 0
               ? PAGE_DRAWING
               : PAGE_MACHINE;
}

static KkForm *
need_page(KkInspector *self, Page page)
{
    static GType (*const types[N_PAGES])(void) = {
        [PAGE_MACHINE] = kk_machine_page_get_type,
        [PAGE_STATE] = kk_state_page_get_type,
        [PAGE_DECLARATION] = kk_declaration_page_get_type,
        [PAGE_DRAWING] = kk_drawing_page_get_type,
    };
    if (!self->pages[page]) {
        self->pages[page] = g_object_new(types[page](), NULL);
        gtk_box_append(self->content, GTK_WIDGET(self->pages[page]));
    }
    return self->pages[page];
}

/* Whether a problem in @element shows on the page of @subject. It must show on the page that
 * kk_selection_reveal() leads to, which for something foreign inside a declaration is the
 * machine's.
 */
static gboolean
belongs_to(KkInspector *self, const KkElement *element, const KkElement *subject)
{
    if (element->tag == KK_TAG_NODE || element->tag == KK_TAG_THUMBNAIL) {
        const KkElement *state =
            kk_document_find_state(self->document, kk_element_get(element, KK_ATTR_STATE));
        return state ? state == subject : subject->tag == KK_TAG_MACHINE;
    }
    if (kk_tag_is_declaration(element->tag))
        return element == subject;
    while (element && element != subject && element->tag != KK_TAG_STATE &&
           element->tag != KK_TAG_GROUP && element->tag != KK_TAG_STICKY)
        element = element->parent;
    return element == subject;
}

static GPtrArray *
list_problems(KkInspector *self, const KkElement *subject)
{
    const GPtrArray *all = kk_document_get_problems(self->document)->items;
    GPtrArray *problems = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        KkDiagnostic *problem = all->pdata[i];
        if (problem->place.element && belongs_to(self, problem->place.element, subject))
            g_ptr_array_add(problems, problem);
    }
    return problems;
}

static void
refresh(KkInspector *self)
{
    const KkElement *subject = find_subject(self);
    KkForm *page = need_page(self, choose_page(self, subject));
    gboolean several = page != self->pages[PAGE_MACHINE] && subject->tag == KK_TAG_MACHINE;
    g_autoptr(GPtrArray) problems = several ? g_ptr_array_new() : list_problems(self, subject);
    KkShowing showing = {.document = self->document, .problems = problems};
    KkForm *old = self->page;
    self->page = page;
    self->stale = FALSE;
    if (old != page || kk_form_get_subject(page) != subject)
        gtk_adjustment_set_value(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    if (old && old != page)
        kk_set_shown(GTK_WIDGET(old), FALSE);
    gtk_widget_show(GTK_WIDGET(page));
    kk_form_show(page, &showing, subject);
    kk_form_show(self->leftovers, &showing, subject);
}

static void
refresh_if_shown(KkInspector *self)
{
    self->stale = TRUE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        refresh(self);
}

static void
commit(KkInspector *self)
{
    if (self->page)
        kk_form_commit(self->page);
}

static void
on_selection_changed(KkInspector *self)
{
    commit(self);
    refresh_if_shown(self);
}

static void
on_document_changed(KkInspector *self, const KkChange *change)
{
    /* With another subject, the selection is about to announce it. */
    const KkElement *subject = self->page ? kk_form_get_subject(self->page) : NULL;
    if (subject != find_subject(self) && subject && subject->tag != KK_TAG_MACHINE)
        return;
    if (change->graph || change->declarations || change->problems ||
        g_ptr_array_find(change->items, subject, NULL))
        refresh_if_shown(self);
}

static void
on_reveal(KkInspector *self, const KkPlace *place)
{
    if (self->stale)
        refresh(self);
    if (!kk_form_reveal(self->leftovers, *place))
        kk_form_reveal(self->page, *place);
}

static void
on_refresh(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    refresh(KK_INSPECTOR(widget));
}

static void
on_history(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    if (g_str_equal(action, "inspector.undo"))
        kk_document_undo(KK_INSPECTOR(widget)->document);
    else
        kk_document_redo(KK_INSPECTOR(widget)->document);
}

static void
kk_inspector_map(GtkWidget *widget)
{
    if (KK_INSPECTOR(widget)->stale)
        refresh(KK_INSPECTOR(widget));
    GTK_WIDGET_CLASS(kk_inspector_parent_class)->map(widget);
}

static void
kk_inspector_dispose(GObject *object)
{
    KkInspector *self = KK_INSPECTOR(object);
    if (self->document) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(kk_document_get_selection(self->document), self);
    }
    g_clear_pointer(&self->scroller, gtk_widget_unparent);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(kk_inspector_parent_class)->dispose(object);
}

static void
kk_inspector_class_init(KkInspectorClass *klass)
{
    const GType used_in_ui[] = {
        KK_TYPE_CHOICE_FIELD, KK_TYPE_CODE_FIELD,  KK_TYPE_COLOR_FIELD,   KK_TYPE_ENTRY_FIELD,
        KK_TYPE_FLAG_FIELD,   KK_TYPE_LEFTOVERS,   KK_TYPE_NAME_FIELD,    KK_TYPE_PICTURE_FIELD,
        KK_TYPE_ROW_LIST,     KK_TYPE_STATE_FIELD, KK_TYPE_TARGETS_FIELD,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(used_in_ui); i++)
        g_type_ensure(used_in_ui[i]);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = kk_inspector_dispose;
    widget_class->map = kk_inspector_map;
    gtk_widget_class_set_css_name(widget_class, "inspector");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_install_action(widget_class, "inspector.refresh", NULL, on_refresh);
    gtk_widget_class_install_action(widget_class, "inspector.undo", NULL, on_history);
    gtk_widget_class_install_action(widget_class, "inspector.redo", NULL, on_history);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "win.focus-canvas", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("inspector.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkInspector, scroller);
    gtk_widget_class_bind_template_child(widget_class, KkInspector, content);
    gtk_widget_class_bind_template_child(widget_class, KkInspector, leftovers);
}

static void
kk_inspector_init(KkInspector *self)
{
    self->stale = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
kk_inspector_new(KkDocument *document)
{
    KkInspector *self = g_object_new(KK_TYPE_INSPECTOR, NULL);
    KkSelection *selection = kk_document_get_selection(document);
    self->document = g_object_ref(document);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(document, "flush", G_CALLBACK(commit), self);
    g_signal_connect_swapped(selection, "changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(selection, "reveal", G_CALLBACK(on_reveal), self);
    return GTK_WIDGET(self);
}

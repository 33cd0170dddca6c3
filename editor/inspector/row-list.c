#include "inspector/row-list.h"

#include "inspector/arrow-row.h"
#include "inspector/text-row.h"

struct _KkRowList {
    KkForm parent_instance;
    GtkLabel *title;
    GtkWidget *add;
    GtkBox *rows; /* those in use, then hidden spares */
    GtkWidget *earlier;
    GtkWidget *later;
    KkTag tag;
    guint first; /* the index of the first row's element */
    gboolean inapt;
    const KkElement *selected;
};

G_DEFINE_FINAL_TYPE(KkRowList, kk_row_list, KK_TYPE_FORM)

enum {
    PROP_TAG = 1
};

/* Rows are costly and differ in height, so a longer list is shown a page at a time. */
enum {
    PAGE_SIZE = 20
};

static gboolean
is_listed(KkRowList *self, const KkElement *element)
{
    return element && element->tag == self->tag &&
           element->parent == kk_form_get_subject(KK_FORM(self));
}

static gboolean
turn_to(KkRowList *self, const KkElement *element)
{
    guint old = self->first;
    if (is_listed(self, element))
        self->first = kk_sibling_index(element) / PAGE_SIZE * PAGE_SIZE;
    return self->first != old;
}

/* A row stays with its element, so that the focus follows a move. */
static GtkWidget *
take_row(KkRowList *self, GtkWidget *previous, const KkElement *element)
{
    GtkWidget *spare = NULL;
    GtkWidget *row = previous ? gtk_widget_get_next_sibling(previous)
                              : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
    for (; row && kk_form_get_subject(KK_FORM(row)) != element;
         row = gtk_widget_get_next_sibling(row)) {
        const KkElement *other = kk_form_get_subject(KK_FORM(row));
        if (!spare &&
            (!is_listed(self, other) || kk_sibling_index(other) - self->first >= PAGE_SIZE))
            spare = row;
    }
    row = row ? row : spare;
    if (!row) {
        row = g_object_new(kk_tag_is_arrow(self->tag) ? KK_TYPE_ARROW_ROW : KK_TYPE_TEXT_ROW, NULL);
        gtk_box_append(self->rows, row);
    }
    if (gtk_widget_get_prev_sibling(row) != previous)
        gtk_box_reorder_child_after(self->rows, row, previous);
    gtk_widget_show(row);
    return row;
}

static void
choose_page(KkRowList *self, guint count, gboolean fresh)
{
    KkDocument *document = kk_form_get_document(KK_FORM(self));
    const KkElement *selected = kk_selection_get_single(kk_document_get_selection(document));
    GtkWidget *focused = gtk_widget_get_focus_child(GTK_WIDGET(self->rows));
    if (fresh || self->first >= count)
        self->first = 0;
    if (fresh || selected != self->selected)
        turn_to(self, selected);
    else if (focused && kk_has_focus_within(focused))
        turn_to(self, kk_form_get_subject(KK_FORM(focused)));
    self->selected = selected;
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkRowList *self = KK_ROW_LIST(form);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    KK_FOR_TAGGED (element, kk_form_get_subject(form), self->tag)
        g_ptr_array_add(elements, element);
    choose_page(self, elements->len, fresh);

    GtkWidget *row = NULL;
    for (guint i = self->first; i < MIN(elements->len, self->first + PAGE_SIZE); i++) {
        row = take_row(self, row, elements->pdata[i]);
        kk_form_show(KK_FORM(row), showing, elements->pdata[i]);
    }
    for (row = row ? gtk_widget_get_next_sibling(row)
                   : gtk_widget_get_first_child(GTK_WIDGET(self->rows));
         row; row = gtk_widget_get_next_sibling(row))
        kk_set_shown(row, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), elements->len > 0);
    gtk_widget_set_visible(self->earlier, self->first > 0);
    gtk_widget_set_visible(self->later, self->first + PAGE_SIZE < elements->len);
    kk_form_set_needed(form, !self->inapt || elements->len > 0);
}

static gboolean
reveal(KkForm *form, KkPlace place)
{
    if (turn_to(KK_ROW_LIST(form), place.element)) {
        gtk_widget_grab_focus(GTK_WIDGET(form));
        gtk_widget_activate_action(GTK_WIDGET(form), "inspector.refresh", NULL);
    }
    return KK_FORM_CLASS(kk_row_list_parent_class)->reveal(form, place);
}

static void
on_turn_page(KkRowList *self, GtkWidget *button)
{
    gtk_widget_grab_focus(self->add);
    self->first = button == self->later ? self->first + PAGE_SIZE : self->first - PAGE_SIZE;
    gtk_widget_activate_action(GTK_WIDGET(self), "inspector.refresh", NULL);
    kk_scroll_to(self->add);
}

static void
on_add(KkRowList *self)
{
    KkForm *form = KK_FORM(self);
    KkDocument *document = kk_form_get_document(form);
    const KkElement *holder = kk_form_get_subject(form);
    if (!kk_form_can_edit(form))
        return;
    if (kk_tag_is_arrow(self->tag)) {
        KkArrowKind kind = self->tag == KK_TAG_BRANCH ? KK_ARROW_BRANCH : KK_ARROW_INTERRUPT;
        reveal(form, kk_place_of(kk_edit_add_arrow(document, holder, kind, NULL), KK_ATTR_TO));
    } else {
        reveal(form, kk_place_of(kk_edit_add_child(document, holder, self->tag),
                                 self->tag == KK_TAG_EMBED ? KK_PART_TEXT : KK_ATTR_NAME));
    }
}

static gboolean
kk_row_list_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(KK_ROW_LIST(widget)->add);
}

static void
kk_row_list_set_property(GObject *object, guint property G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    static const struct {
        KkTag tag;
        const char *title;
        const char *add;
        const char *help;
    } kinds[] = {
        {KK_TAG_BRANCH, N_("Branches"), N_("Add Branch"),
         N_("Tried in order after waiting. The first that holds is taken.")},
        {KK_TAG_INTERRUPT, N_("Interrupts"), N_("Add Interrupt"),
         N_("Tried in order on every tick, even while waiting.")},
        {KK_TAG_FIELD, N_("Fields"), N_("Add Field"), N_("Your own values, for your templates.")},
        {KK_TAG_EMBED, N_("Embedded Code"), N_("Add Embedded Code"),
         N_("Native code that goes ahead of the states.")},
    };
    KkRowList *self = KK_ROW_LIST(object);
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_strcmp0(kk_tag_name(kinds[i].tag), g_value_get_string(value)) != 0)
            continue;
        g_autofree char *name = g_strconcat("add-", kk_tag_name(kinds[i].tag), NULL);
        self->tag = kinds[i].tag;
        g_object_set(self->title, "label", _(kinds[i].title), "tooltip-text", _(kinds[i].help),
                     NULL);
        g_object_set(self->add, "name", name, "tooltip-text", _(kinds[i].add), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->add), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(kinds[i].add), -1);
    }
}

static void
kk_row_list_class_init(KkRowListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->set_property = kk_row_list_set_property;
    widget_class->grab_focus = kk_row_list_grab_focus;
    KK_FORM_CLASS(klass)->refresh = refresh;
    KK_FORM_CLASS(klass)->reveal = reveal;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_TAG,
        g_param_spec_string("tag", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget_class, KK_INSPECTOR_RESOURCE("row-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkRowList, title);
    gtk_widget_class_bind_template_child(widget_class, KkRowList, add);
    gtk_widget_class_bind_template_child(widget_class, KkRowList, rows);
    gtk_widget_class_bind_template_child(widget_class, KkRowList, earlier);
    gtk_widget_class_bind_template_child(widget_class, KkRowList, later);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_turn_page);
}

static void
kk_row_list_init(KkRowList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
kk_row_list_set_apt(KkRowList *self, gboolean apt)
{
    self->inapt = !apt;
}

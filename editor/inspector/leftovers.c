#include "inspector/leftovers.h"

#include "base/text.h"
#include "inspector/messages.h"

enum {
    MAX_ROWS = 8,
    MAX_EXCERPT = 200,
};

typedef struct {
    GtkWidget *box;
    GtkLabel *message;
    GtkLabel *excerpt;
    GtkButton *button;
    KkPlace place;
} Row;

struct _KkLeftovers {
    KkForm parent_instance;
    Row rows[MAX_ROWS]; /* each made when first needed */
};

G_DEFINE_FINAL_TYPE(KkLeftovers, kk_leftovers, KK_TYPE_FORM)

typedef enum {
    REMEDY_NONE,
    REMEDY_REMOVE_FOREIGN,
    REMEDY_DELETE,
    REMEDY_UNSET,
    REMEDY_SET_FORMAT,
} Remedy;

static Remedy
find_remedy(KkPlace place)
{
    const KkElement *element = place.element;
    KkTag tag = element->tag;
    if (kk_place_is_foreign(place))
        return REMEDY_REMOVE_FOREIGN;
    if (!element->parent)
        return REMEDY_NONE;
    if (kk_tag_schema(tag)->single && kk_element_find_child(element->parent, tag) != element)
        return REMEDY_DELETE;
    if (place.part == KK_ATTR_FORMAT ||
        (tag == KK_TAG_MACHINE && !kk_element_get(element, KK_ATTR_FORMAT)))
        return REMEDY_SET_FORMAT;
    if ((tag == KK_TAG_NODE || tag == KK_TAG_THUMBNAIL) &&
        (place.part == KK_ATTR_STATE || place.part == KK_PART_TAG))
        return REMEDY_DELETE;
    return element->parent->tag == KK_TAG_LAYOUT && place.part < KK_N_ATTRS ? REMEDY_UNSET
                                                                            : REMEDY_NONE;
}

/* An element loses an unknown attribute by being replaced, so its page is opened again. */
static void
remove_foreign(KkDocument *document, KkPlace place)
{
    KkSelection *selection = kk_document_get_selection(document);
    const KkElement *parent = place.element->parent;
    const KkElement *next = place.element->next;
    gboolean had_selection = kk_selection_get_single(selection) != NULL;
    kk_edit_remove_foreign(document, place);
    if (had_selection && !kk_selection_get_single(selection) &&
        place.part == KK_PART_UNKNOWN_ATTRIBUTE)
        kk_selection_set(selection, next ? next->previous : parent->last_child);
}

static void
apply_remedy(KkDocument *document, KkPlace place)
{
    switch (find_remedy(place)) {
    case REMEDY_REMOVE_FOREIGN:
        remove_foreign(document, place);
        break;
    case REMEDY_DELETE:
        kk_edit_delete_one(document, place.element);
        break;
    case REMEDY_UNSET:
        kk_edit_set_attribute(document, place.element, (KkAttr)place.part, NULL);
        break;
    case REMEDY_SET_FORMAT:
        kk_edit_set_attribute(document, place.element, KK_ATTR_FORMAT,
                              G_STRINGIFY(KK_FORMAT_VERSION));
        break;
    case REMEDY_NONE:
        break;
    }
}

static void
on_clicked(KkLeftovers *self, GtkButton *button)
{
    KkDocument *document = kk_form_get_document(KK_FORM(self));
    for (gsize i = 0; i < MAX_ROWS; i++) {
        if (self->rows[i].button == button &&
            kk_document_contains(document, self->rows[i].place.element))
            apply_remedy(document, self->rows[i].place);
    }
}

static void
build_row(KkLeftovers *self, Row *row)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(KK_INSPECTOR_RESOURCE("leftover.ui"));
    row->box = GTK_WIDGET(gtk_builder_get_object(builder, "box"));
    row->message = GTK_LABEL(gtk_builder_get_object(builder, "message"));
    row->excerpt = GTK_LABEL(gtk_builder_get_object(builder, "excerpt"));
    row->button = GTK_BUTTON(gtk_builder_get_object(builder, "remedy"));
    g_signal_connect_swapped(row->button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self), row->box);
}

/* What removing @place would lose, or NULL. */
static const char *
find_excerpt(KkPlace place)
{
    if (place.part != KK_PART_UNKNOWN_ATTRIBUTE)
        return place.part == KK_PART_TAG ? place.element->text : NULL;
    guint seen = 0;
    for (const KkAttribute *attribute = place.element->attributes; attribute;
         attribute = attribute->next) {
        if (attribute->key == KK_ATTR_UNKNOWN && seen++ == place.start)
            return attribute->value;
    }
    return NULL;
}

static void
fill_row(Row *row, KkDiagnostic *problem)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new();
    g_ptr_array_add(problems, problem);
    kk_messages_show(row->message, problems);
    row->place = problem->place;

    Remedy remedy = find_remedy(row->place);
    const char *text = remedy == REMEDY_NONE ? NULL : find_excerpt(row->place);
    g_autofree char *excerpt =
        text ? g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MAX_EXCERPT)) : g_strdup("");
    gtk_label_set_text(row->excerpt, g_strstrip(excerpt));
    gtk_widget_set_visible(GTK_WIDGET(row->excerpt), !kk_is_blank(excerpt));
    gtk_button_set_label(row->button, remedy == REMEDY_SET_FORMAT ? _("Repair") : _("Remove"));
    kk_set_shown(GTK_WIDGET(row->button), remedy != REMEDY_NONE);
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh G_GNUC_UNUSED)
{
    KkLeftovers *self = KK_LEFTOVERS(form);
    for (guint i = 0; i < MAX_ROWS; i++) {
        Row *row = &self->rows[i];
        gboolean used = i < showing->problems->len;
        if (used && !row->box)
            build_row(self, row);
        if (used)
            fill_row(row, showing->problems->pdata[i]);
        if (row->box)
            kk_set_shown(row->box, used);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), showing->problems->len > 0);
}

static gboolean
reveal(KkForm *form, KkPlace place)
{
    for (gsize i = 0; i < MAX_ROWS; i++) {
        const Row *row = &KK_LEFTOVERS(form)->rows[i];
        if (!row->box || !gtk_widget_get_visible(row->box) || row->place.element != place.element ||
            row->place.part != place.part || row->place.start != place.start)
            continue;
        if (place.part != KK_PART_TAG && gtk_widget_get_visible(GTK_WIDGET(row->button)))
            gtk_widget_grab_focus(GTK_WIDGET(row->button));
        kk_scroll_to(row->box);
        return TRUE;
    }
    return FALSE;
}

static void
kk_leftovers_class_init(KkLeftoversClass *klass)
{
    KK_FORM_CLASS(klass)->refresh = refresh;
    KK_FORM_CLASS(klass)->reveal = reveal;
}

static void
kk_leftovers_init(KkLeftovers *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 6);
}

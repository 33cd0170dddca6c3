#include "inspector/field.h"

#include "inspector/messages.h"

#include <string.h>

typedef struct {
    GtkLabel *caption;
    GtkBox *body;
    GtkLabel *message;
    GtkLabel *fault;
    GtkWidget *input;
    char *part;
    char *hint;
    gboolean inapt;
    gboolean writing;
} KkFieldPrivate;

enum {
    PROP_PART = 1,
    PROP_TITLE,
    PROP_CAPTIONED,
    PROP_HINT,
    N_PROPS
};

static GtkBuildableIface *parent_buildable;
static void buildable_init(GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(KkField, kk_field, KK_TYPE_FORM,
                                 G_ADD_PRIVATE(KkField)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(KK_FIELD(buildable));
    if (g_strcmp0(type, "control") == 0)
        gtk_box_prepend(priv->body, GTK_WIDGET(child));
    else
        parent_buildable->add_child(buildable, builder, child, type);
}

static void
buildable_init(GtkBuildableIface *iface)
{
    parent_buildable = g_type_interface_peek_parent(iface);
    iface->add_child = add_child;
}

static KkTag
get_child_tag(KkField *self)
{
    return kk_tag_find_child(kk_form_get_subject(KK_FORM(self))->tag, kk_field_get_part(self));
}

static KkAttr
get_output_key(KkField *self)
{
    return kk_form_get_subject(KK_FORM(self))->tag == KK_TAG_MACHINE
               ? kk_tag_find_attr(KK_TAG_GENERATE, kk_field_get_part(self))
               : KK_ATTR_UNKNOWN;
}

static gboolean
locate(KkField *self, KkPlace *place)
{
    const KkElement *subject = kk_form_get_subject(KK_FORM(self));
    KkAttr key = kk_tag_find_attr(subject->tag, kk_field_get_part(self));
    if (key == KK_ATTR_TO && kk_arrow_get_kind(subject) == KK_ARROW_PAUSE)
        key = KK_ATTR_CALL;

    if (key != KK_ATTR_UNKNOWN)
        *place = kk_place_of(subject, (int)key);
    else if (get_child_tag(self) != KK_TAG_UNKNOWN)
        *place = kk_place_of(kk_element_find_child(subject, get_child_tag(self)), KK_PART_TEXT);
    else if (get_output_key(self) != KK_ATTR_UNKNOWN)
        *place =
            kk_place_of(kk_element_find_child(subject, KK_TAG_GENERATE), (int)get_output_key(self));
    else if (g_str_equal(kk_field_get_part(self), "text") && kk_tag_schema(subject->tag)->has_text)
        *place = kk_place_of(subject, KK_PART_TEXT);
    else
        return FALSE;
    return TRUE;
}

static const char *
read_place(KkPlace place)
{
    const char *value = place.element ? kk_place_get_value(place) : NULL;
    return value ? value : "";
}

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkField *self = KK_FIELD(form);
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    KkFieldClass *klass = KK_FIELD_GET_CLASS(self);
    KkPlace place = {0};
    if (!klass->locate(self, &place)) {
        kk_set_shown(GTK_WIDGET(self), FALSE);
        return;
    }
    if (fresh)
        kk_field_set_fault(self, NULL);
    klass->display(self, read_place(place), fresh);

    g_autoptr(GPtrArray) problems =
        kk_messages_take(showing, place, get_child_tag(self) != KK_TAG_UNKNOWN);
    kk_messages_show(priv->message, problems);
    if (gtk_widget_get_visible(GTK_WIDGET(priv->fault)))
        gtk_widget_hide(GTK_WIDGET(priv->message));
    if (klass->mark)
        klass->mark(self, problems);
    kk_form_set_needed(form, !priv->inapt || *read_place(place) || problems->len > 0);
}

static gboolean
reveal(KkForm *form, KkPlace place)
{
    KkField *self = KK_FIELD(form);
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    KkPlace own = kk_field_get_place(self);
    if (own.element != place.element || own.part != place.part)
        return FALSE;

    /* Showing a new value gives up X11's primary selection. If it is claimed again within the same
     * millisecond, GTK takes the late notice of that for a rival's claim, and unselects the text.
     */
    g_usleep(2 * G_TIME_SPAN_MILLISECOND);
    if (!gtk_widget_grab_focus(priv->input))
        gtk_widget_child_focus(priv->input, GTK_DIR_TAB_FORWARD);
    const char *value = read_place(own);
    gsize size = strlen(value);
    int start = (int)g_utf8_strlen(value, (gssize)MIN(place.start, size));
    int end = (int)g_utf8_strlen(value, (gssize)MIN(place.start + place.length, size));
    if (KK_FIELD_GET_CLASS(self)->select)
        KK_FIELD_GET_CLASS(self)->select(self, place.length ? start : 0, place.length ? end : -1);
    kk_scroll_to(priv->input);
    return TRUE;
}

static gboolean
kk_field_grab_focus(GtkWidget *widget)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(KK_FIELD(widget));
    return gtk_widget_grab_focus(priv->input);
}

static void
kk_field_set_property(GObject *object, guint property, const GValue *value,
                      GParamSpec *spec G_GNUC_UNUSED)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(KK_FIELD(object));
    if (property == PROP_PART) {
        g_free(priv->part);
        priv->part = g_value_dup_string(value);
        gtk_widget_set_name(priv->input, priv->part);
    } else if (property == PROP_TITLE) {
        gtk_label_set_text(priv->caption, g_value_get_string(value));
        gtk_accessible_update_property(GTK_ACCESSIBLE(priv->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       g_value_get_string(value), -1);
    } else if (property == PROP_CAPTIONED) {
        gtk_widget_set_visible(GTK_WIDGET(priv->caption), g_value_get_boolean(value));
    } else {
        kk_field_set_hint(KK_FIELD(object), g_value_get_string(value));
    }
}

static void
kk_field_finalize(GObject *object)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(KK_FIELD(object));
    g_free(priv->part);
    g_free(priv->hint);
    G_OBJECT_CLASS(kk_field_parent_class)->finalize(object);
}

static void
kk_field_class_init(KkFieldClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = kk_field_set_property;
    object_class->finalize = kk_field_finalize;
    widget_class->grab_focus = kk_field_grab_focus;
    KK_FORM_CLASS(klass)->refresh = refresh;
    KK_FORM_CLASS(klass)->reveal = reveal;
    klass->locate = locate;

    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[N_PROPS] = {
        [PROP_PART] = g_param_spec_string("part", NULL, NULL, NULL, flags),
        [PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags),
        [PROP_CAPTIONED] = g_param_spec_boolean("captioned", NULL, NULL, TRUE, flags),
        [PROP_HINT] = g_param_spec_string("hint", NULL, NULL, NULL, flags),
    };
    for (guint property = PROP_PART; property < N_PROPS; property++)
        g_object_class_install_property(object_class, property, properties[property]);

    gtk_widget_class_set_template_from_resource(widget_class, KK_INSPECTOR_RESOURCE("field.ui"));
    gtk_widget_class_bind_template_child_private(widget_class, KkField, caption);
    gtk_widget_class_bind_template_child_private(widget_class, KkField, body);
    gtk_widget_class_bind_template_child_private(widget_class, KkField, message);
    gtk_widget_class_bind_template_child_private(widget_class, KkField, fault);
}

static void
kk_field_init(KkField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
kk_field_set_input(KkField *self, GtkWidget *input)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    priv->input = input;
    gtk_accessible_update_relation(GTK_ACCESSIBLE(input), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                   priv->message, priv->fault, NULL, -1);
}

const char *
kk_field_get_part(KkField *self)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    return priv->part;
}

const char *
kk_field_get_hint(KkField *self)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    return priv->hint ? priv->hint : "";
}

KkPlace
kk_field_get_place(KkField *self)
{
    KkPlace place = {0};
    KK_FIELD_GET_CLASS(self)->locate(self, &place);
    return place;
}

void
kk_field_set_hint(KkField *self, const char *hint)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    g_free(priv->hint);
    priv->hint = g_strdup(hint);
}

void
kk_field_set_apt(KkField *self, gboolean apt)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    priv->inapt = !apt;
}

const char *
kk_field_read(KkField *self)
{
    return read_place(kk_field_get_place(self));
}

void
kk_field_write(KkField *self, const char *value)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    KkDocument *document = kk_form_get_document(KK_FORM(self));
    const KkElement *subject = kk_form_get_subject(KK_FORM(self));
    KkPlace place = {0};
    if (!kk_form_can_edit(KK_FORM(self)) || !locate(self, &place))
        return;
    priv->writing = TRUE;
    if (get_child_tag(self) != KK_TAG_UNKNOWN)
        kk_edit_set_child_text(document, subject, get_child_tag(self), value);
    else if (get_output_key(self) != KK_ATTR_UNKNOWN)
        kk_edit_set_generate(document, get_output_key(self), value);
    else if (place.part == KK_PART_TEXT)
        kk_edit_set_text(document, subject, value);
    else
        kk_edit_set_attribute(document, subject, (KkAttr)place.part, value);
    priv->writing = FALSE;
}

gboolean
kk_field_is_writing(KkField *self)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    return priv->writing;
}

void
kk_field_set_fault(KkField *self, const char *fault)
{
    KkFieldPrivate *priv = kk_field_get_instance_private(self);
    if (fault)
        gtk_label_set_text(priv->fault, fault);
    gtk_widget_set_visible(GTK_WIDGET(priv->fault), fault != NULL);
    gtk_widget_set_visible(GTK_WIDGET(priv->message), !fault && *gtk_label_get_text(priv->message));
}

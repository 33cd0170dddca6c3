#include "inspector/color-field.h"

#include "document/colors.h"

#define SWATCH(value, style, name) {value, style, name},

static const struct {
    const char *value;
    const char *style;
    const char *name;
} SWATCHES[] = {KK_FOR_COLORS(SWATCH)};

struct _KkColorField {
    KkField parent_instance;
    GtkBox *box;
    GtkColorChooser *custom;
    GtkWidget *swatches[G_N_ELEMENTS(SWATCHES)];
    GPtrArray *items; /* what is being coloured */
};

G_DEFINE_FINAL_TYPE(KkColorField, kk_color_field, KK_TYPE_FIELD)

static KkPlace
locate_color(KkDocument *document, const KkElement *item)
{
    if (item->tag == KK_TAG_STATE)
        item = kk_layout_index_find(kk_document_get_layout(document), item, KK_TAG_NODE);
    return kk_place_of(item, KK_ATTR_COLOR);
}

static gboolean
locate(KkField *field, KkPlace *place)
{
    *place =
        locate_color(kk_form_get_document(KK_FORM(field)), kk_form_get_subject(KK_FORM(field)));
    return TRUE;
}

/* NULL if the items differ. */
static const char *
find_shared_color(KkColorField *self)
{
    const char *shared = NULL;
    for (guint i = 0; i < self->items->len; i++) {
        KkPlace place = locate_color(kk_form_get_document(KK_FORM(self)), self->items->pdata[i]);
        const char *color = place.element ? kk_place_get_value(place) : NULL;
        color = color ? color : "";
        if (shared && g_ascii_strcasecmp(shared, color) != 0)
            return NULL;
        shared = color;
    }
    return shared;
}

static void
display(KkField *field, const char *value G_GNUC_UNUSED, gboolean fresh G_GNUC_UNUSED)
{
    KkColorField *self = KK_COLOR_FIELD(field);
    const KkElement *subject = kk_form_get_subject(KK_FORM(self));
    KkSelection *selection = kk_document_get_selection(kk_form_get_document(KK_FORM(self)));
    g_ptr_array_set_size(self->items, 0);
    if (subject->tag == KK_TAG_MACHINE)
        g_ptr_array_extend(self->items, (GPtrArray *)kk_selection_get_items(selection), NULL, NULL);
    else
        g_ptr_array_add(self->items, (gpointer)subject);

    const char *color = find_shared_color(self);
    for (gsize i = 0; i < G_N_ELEMENTS(SWATCHES); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->swatches[i]),
                                     color && g_ascii_strcasecmp(color, SWATCHES[i].value) == 0);
    GdkRGBA wanted;
    GdkRGBA shown;
    if (!color || !gdk_rgba_parse(&wanted, color))
        wanted = (GdkRGBA){0.6F, 0.6F, 0.6F, 1};
    gtk_color_chooser_get_rgba(self->custom, &shown);
    if (!gdk_rgba_equal(&wanted, &shown))
        gtk_color_chooser_set_rgba(self->custom, &wanted);
}

static void
apply(KkColorField *self, const char *color)
{
    if (!kk_form_can_edit(KK_FORM(self)))
        return;
    g_autoptr(GPtrArray) items = g_ptr_array_copy(self->items, NULL, NULL);
    kk_edit_set_color(kk_form_get_document(KK_FORM(self)), items, *color ? color : NULL);
    display(KK_FIELD(self), color, FALSE);
}

static void
on_swatch_clicked(KkColorField *self, GtkWidget *swatch)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SWATCHES); i++) {
        if (self->swatches[i] == swatch)
            apply(self, SWATCHES[i].value);
    }
}

static guint
to_byte(float channel)
{
    return (guint)(CLAMP(channel, 0, 1) * 510 + 1) / 2;
}

static void
on_color_set(KkColorField *self)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(self->custom, &rgba);
    g_autofree char *color = g_strdup_printf("#%02x%02x%02x", to_byte(rgba.red),
                                             to_byte(rgba.green), to_byte(rgba.blue));
    apply(self, color);
}

static void
kk_color_field_finalize(GObject *object)
{
    g_ptr_array_unref(KK_COLOR_FIELD(object)->items);
    G_OBJECT_CLASS(kk_color_field_parent_class)->finalize(object);
}

static void
kk_color_field_class_init(KkColorFieldClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = kk_color_field_finalize;
    KK_FIELD_CLASS(klass)->locate = locate;
    KK_FIELD_CLASS(klass)->display = display;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("color-field.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkColorField, box);
    gtk_widget_class_bind_template_child(widget_class, KkColorField, custom);
    gtk_widget_class_bind_template_callback(widget_class, on_color_set);
}

static void
kk_color_field_init(KkColorField *self)
{
    self->items = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_field_set_input(KK_FIELD(self), GTK_WIDGET(self->box));
    for (gsize i = 0; i < G_N_ELEMENTS(SWATCHES); i++) {
        GtkWidget *swatch = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "valign", GTK_ALIGN_CENTER,
                                         "tooltip-text", _(SWATCHES[i].name), NULL);
        gtk_widget_add_css_class(swatch, "swatch");
        gtk_widget_add_css_class(swatch, SWATCHES[i].style);
        gtk_accessible_update_property(GTK_ACCESSIBLE(swatch), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(SWATCHES[i].name), -1);
        g_signal_connect_swapped(swatch, "clicked", G_CALLBACK(on_swatch_clicked), self);
        gtk_box_insert_child_after(self->box, swatch, i > 0 ? self->swatches[i - 1] : NULL);
        self->swatches[i] = swatch;
    }
}

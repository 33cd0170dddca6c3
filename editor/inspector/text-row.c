#include "inspector/text-row.h"

#include "inspector/field.h"

struct _KkTextRow {
    KkRow parent_instance;
    GtkWidget *handle;
    GtkLabel *message;
    KkField *text;
};

G_DEFINE_FINAL_TYPE(KkTextRow, kk_text_row, KK_TYPE_ROW)

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    const char *title =
        kk_form_get_subject(form)->tag == KK_TAG_EMBED ? _("Embedded code") : _("Field value");
    if (fresh)
        g_object_set(KK_TEXT_ROW(form)->text, "title", title, "hint", title, NULL);
    KK_FORM_CLASS(kk_text_row_parent_class)->refresh(form, showing, fresh);
}

static void
kk_text_row_class_init(KkTextRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, KK_INSPECTOR_RESOURCE("text-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkTextRow, handle);
    gtk_widget_class_bind_template_child(widget_class, KkTextRow, message);
    gtk_widget_class_bind_template_child(widget_class, KkTextRow, text);
}

static void
kk_text_row_init(KkTextRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    kk_row_set_parts(KK_ROW(self), self->handle, self->message);
}

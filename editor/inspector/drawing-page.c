#include "inspector/drawing-page.h"

#include "inspector/field.h"

struct _KkDrawingPage {
    KkForm parent_instance;
    GtkLabel *heading;
    KkForm *name;
    KkForm *text;
    KkForm *color;
};

G_DEFINE_FINAL_TYPE(KkDrawingPage, kk_drawing_page, KK_TYPE_FORM)

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    KkDrawingPage *self = KK_DRAWING_PAGE(form);
    const KkElement *subject = kk_form_get_subject(form);
    if (subject->tag != KK_TAG_MACHINE) {
        gtk_label_set_text(self->heading,
                           subject->tag == KK_TAG_GROUP ? _("Group") : _("Sticky Note"));
        KK_FORM_CLASS(kk_drawing_page_parent_class)->refresh(form, showing, fresh);
        return;
    }
    guint count = kk_selection_get_items(kk_document_get_selection(showing->document))->len;
    g_autofree char *heading = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u Item Selected", "%u Items Selected", count), count);
    gtk_label_set_text(self->heading, heading);
    kk_set_shown(GTK_WIDGET(self->name), FALSE);
    kk_set_shown(GTK_WIDGET(self->text), FALSE);
    kk_form_show(self->color, showing, subject);
}

static void
kk_drawing_page_class_init(KkDrawingPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("drawing-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkDrawingPage, heading);
    gtk_widget_class_bind_template_child(widget_class, KkDrawingPage, name);
    gtk_widget_class_bind_template_child(widget_class, KkDrawingPage, text);
    gtk_widget_class_bind_template_child(widget_class, KkDrawingPage, color);
}

static void
kk_drawing_page_init(KkDrawingPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

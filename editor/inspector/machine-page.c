#include "inspector/machine-page.h"

#include "inspector/row-list.h"

struct _KkMachinePage {
    KkForm parent_instance;
    KkRowList *embeds;
};

G_DEFINE_FINAL_TYPE(KkMachinePage, kk_machine_page, KK_TYPE_FORM)

static void
refresh(KkForm *form, const KkShowing *showing, gboolean fresh)
{
    kk_row_list_set_apt(KK_MACHINE_PAGE(form)->embeds,
                        kk_element_get(kk_form_get_subject(form), KK_ATTR_LANG) != NULL);
    KK_FORM_CLASS(kk_machine_page_parent_class)->refresh(form, showing, fresh);
}

static void
kk_machine_page_class_init(KkMachinePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    KK_FORM_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                KK_INSPECTOR_RESOURCE("machine-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, KkMachinePage, embeds);
}

static void
kk_machine_page_init(KkMachinePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "app/sidebar.h"

#include "app/application.h"
#include "panels/outline.h"
#include "settings/settings.h"

struct _KkSidebar {
    GtkBox parent_instance;

    GtkStack *pages;
    GtkWidget *outline;
    GtkWidget *settings;
};

G_DEFINE_FINAL_TYPE(KkSidebar, kk_sidebar, GTK_TYPE_BOX)

void
kk_sidebar_show_settings(KkSidebar *self)
{
    gtk_stack_set_visible_child(self->pages, self->settings);
}

void
kk_sidebar_start_search(KkSidebar *self, gboolean with_replace)
{
    gtk_stack_set_visible_child(self->pages, self->outline);
    kk_outline_start_search(KK_OUTLINE(self->outline), with_replace);
}

/* Goes past the tabs, to the page. */
static gboolean
grab_focus(GtkWidget *widget)
{
    KkSidebar *self = KK_SIDEBAR(widget);
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    if (gtk_widget_get_state_flags(page) & GTK_STATE_FLAG_FOCUS_WITHIN)
        return TRUE;
    return (page == self->settings && gtk_widget_grab_focus(page)) ||
           gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void
kk_sidebar_class_init(KkSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, KK_RESOURCE_ROOT "/app/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, KkSidebar, pages);
}

static void
kk_sidebar_init(KkSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
kk_sidebar_new(KkDocument *document)
{
    KkSidebar *self = g_object_new(KK_TYPE_SIDEBAR, NULL);
    self->outline = kk_outline_new(document);
    self->settings = kk_settings_new(document);
    gtk_stack_add_titled(self->pages, self->outline, "outline", _("Outline"));
    gtk_stack_add_titled(self->pages, self->settings, "settings", _("Settings"));
    return GTK_WIDGET(self);
}

#include "app/application.h"

#include "canvas/canvas.h"
#include "inspector/inspector.h"
#include "model/load.h"
#include "panels/code-view.h"
#include "panels/outline.h"
#include "panels/problems.h"

#include <gtksourceview/gtksource.h>

/* A view that is not linked in leaves its pane empty. */
#pragma weak kk_canvas_new
#pragma weak kk_canvas_get_actions
#pragma weak kk_inspector_new
#pragma weak kk_outline_new
#pragma weak kk_problems_new

struct _KkApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(KkApplication, kk_application, ADW_TYPE_APPLICATION)

static GtkWidget *
view(GtkWidget *(*make)(KkDocument *), KkDocument *document)
{
    return make ? make(document) : adw_bin_new();
}

static GtkWidget *
split(GtkOrientation orientation, GtkWidget *start, GtkWidget *end, int position)
{
    return g_object_new(GTK_TYPE_PANED, "orientation", orientation, "start-child", start,
                        "end-child", end, "position", position, "shrink-start-child", FALSE,
                        "shrink-end-child", FALSE, NULL);
}

static void
show(GApplication *application, const char *path)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkDocument *document = kk_document_new(path ? kk_machine_load(path, diagnostics) : NULL);
    GtkWidget *window = gtk_application_window_new(GTK_APPLICATION(application));
    GtkWidget *canvas = view(kk_canvas_new, document);
    if (kk_canvas_get_actions)
        gtk_widget_insert_action_group(window, "canvas", kk_canvas_get_actions((KkCanvas *)canvas));
    GtkWidget *middle =
        split(GTK_ORIENTATION_VERTICAL, canvas, view(kk_problems_new, document), 660);
    GtkWidget *right =
        split(GTK_ORIENTATION_HORIZONTAL, middle, view(kk_inspector_new, document), 860);
    gtk_window_set_child(GTK_WINDOW(window), split(GTK_ORIENTATION_HORIZONTAL,
                                                   view(kk_outline_new, document), right, 220));
    g_object_set_data_full(G_OBJECT(window), "document", document, g_object_unref);
    gtk_window_set_title(GTK_WINDOW(window), path ? path : "Karakuri");
    gtk_window_set_default_size(GTK_WINDOW(window), 1400, 900);
    gtk_window_present(GTK_WINDOW(window));
}

static void
activate(GApplication *application)
{
    show(application, NULL);
}

static void
open_files(GApplication *application, GFile **files, int count, const char *hint G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++)
        show(application, g_file_peek_path(files[i]));
}

static void
startup(GApplication *application)
{
    static const char *const FOLDERS[] = {"app", "canvas", "inspector", "panels"};
    G_APPLICATION_CLASS(kk_application_parent_class)->startup(application);
    gtk_source_init();
    for (gsize i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_autofree char *path = g_strdup_printf(KK_RESOURCE_ROOT "/%s/style.css", FOLDERS[i]);
        if (!g_resources_get_info(path, 0, NULL, NULL, NULL))
            continue;
        g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(provider, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(provider),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
kk_application_class_init(KkApplicationClass *class)
{
    G_APPLICATION_CLASS(class)->startup = startup;
    G_APPLICATION_CLASS(class)->activate = activate;
    G_APPLICATION_CLASS(class)->open = open_files;
}

static void
kk_application_init(KkApplication *self G_GNUC_UNUSED)
{
}

KkApplication *
kk_application_new(void)
{
    return g_object_new(KK_TYPE_APPLICATION, "application-id", KK_APPLICATION_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}

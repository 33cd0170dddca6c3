#include "labels.h"
#include "window.h"

#include <locale.h>

/* What GTK would otherwise be slow at, or warn of, on a bare X server. */
static void
fit_to_desktop(void)
{
    if (!g_file_test("/dev/dri", G_FILE_TEST_EXISTS))
        g_setenv("GSK_RENDERER", "cairo", FALSE);
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    if (!bus) {
        g_setenv("GSETTINGS_BACKEND", "memory", FALSE);
        g_setenv("GTK_A11Y", "none", FALSE);
    }
}

static void
on_activate(GtkApplication *application, const Options *options)
{
    DfWindow *window = df_window_new(application, options);
    set_css_class(window, "uncomposited", !gdk_display_is_composited(gdk_display_get_default()));
    gtk_window_present(GTK_WINDOW(window));
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    (void)setlocale(LC_ALL, "");
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!options_parse(&options, argv, &error)) {
        g_printerr("daifugo-window: %s\n", error->message);
        return 2;
    }

    fit_to_desktop();
    if (!gtk_init_check()) {
        g_printerr("daifugo-window: there is no display; `daifugo` plays in a terminal\n");
        return 1;
    }
    g_autoptr(AdwApplication) application =
        adw_application_new("org.karakuri.Daifugo", G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), &options);
    return g_application_run(G_APPLICATION(application), 1, argv);
}

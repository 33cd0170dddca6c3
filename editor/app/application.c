#include "app/application.h"

#include "app/environment.h"
#include "app/menus.h"
#include "app/opening.h"
#include "app/recovery.h"
#include "app/shortcuts.h"
#include "app/style.h"
#include "config.h"

#include <glib-unix.h>
#include <gtksourceview/gtksource.h>
#include <signal.h>
#include <stdlib.h>

static const int ENDING_SIGNALS[] = {SIGTERM, SIGHUP, SIGINT};

struct _KkApplication {
    AdwApplication parent_instance;

    gboolean offered_drafts;
};

G_DEFINE_FINAL_TYPE(KkApplication, kk_application, ADW_TYPE_APPLICATION)

static void
offer_drafts_once(KkApplication *self)
{
    if (!self->offered_drafts)
        kk_recovery_offer(KK_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(self))));
    self->offered_drafts = TRUE;
}

static void
activate(GApplication *application)
{
    KkWindow *window = kk_window_new(GTK_APPLICATION(application));
    kk_window_show_welcome(window);
    gtk_window_present(GTK_WINDOW(window));
    offer_drafts_once(KK_APPLICATION(application));
}

static void
open_files(GApplication *application, GFile **files, int count, const char *hint G_GNUC_UNUSED)
{
    GtkWindow *active = gtk_application_get_active_window(GTK_APPLICATION(application));
    KkWindow *window = active ? KK_WINDOW(active) : kk_window_new(GTK_APPLICATION(application));
    for (int i = 0; i < count; i++)
        kk_opening_open_file(window, files[i]);
    offer_drafts_once(KK_APPLICATION(application));
}

/* Each window that has unsaved work asks, and the program ends with the last of them. */
static void
on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static void
on_shortcuts(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
             gpointer application)
{
    kk_shortcuts_show(gtk_application_get_active_window(application));
}

static void
on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          "Karakuri", "application-icon", KK_APPLICATION_ID, "version", KK_VERSION,
                          "comments", _("Draw state machines for games, and turn them into code"),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

/* Nobody may be there to answer a question, so the work is left for the next start to offer. */
static gboolean
on_ending_signal(gpointer data)
{
    const int *number = data;
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    for (GList *link = gtk_application_get_windows(application); link; link = link->next)
        kk_window_preserve(link->data);
    (void)signal(*number, SIG_DFL);
    (void)raise(*number);
    return G_SOURCE_REMOVE;
}

static void
watch_ending_signals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(ENDING_SIGNALS); i++) {
        struct sigaction inherited;
        sigaction(ENDING_SIGNALS[i], NULL, &inherited);
        gboolean under_nohup = ENDING_SIGNALS[i] == SIGHUP && inherited.sa_handler == SIG_IGN;
        if (!under_nohup)
            g_unix_signal_add_full(G_PRIORITY_HIGH, ENDING_SIGNALS[i], on_ending_signal,
                                   (gpointer)&ENDING_SIGNALS[i], NULL);
    }
}

static void
startup(GApplication *application)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "quit", .activate = on_quit},
        {.name = "shortcuts", .activate = on_shortcuts},
        {.name = "about", .activate = on_about},
    };
    kk_environment_fit_to_bus(g_application_get_dbus_connection(application));
    if (!gtk_init_check()) {
        g_printerr("karakuri-editor: %s\n", _("there is no display to open a window on"));
        exit(EXIT_FAILURE);
    }
    G_APPLICATION_CLASS(kk_application_parent_class)->startup(application);
    gtk_source_init();
    g_action_map_add_action_entries(G_ACTION_MAP(application), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    application);
    kk_style_start(GTK_APPLICATION(application));
    kk_menus_bind_keys(GTK_APPLICATION(application));
    watch_ending_signals();
}

static int
handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("karakuri-editor %s\n", KK_VERSION);
    return EXIT_SUCCESS;
}

static void
kk_application_class_init(KkApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->handle_local_options = handle_local_options;
    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
}

static void
kk_application_init(KkApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(
        application, _("Draw state machines for games, and turn them into code"));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
}

KkApplication *
kk_application_new(void)
{
    kk_environment_prepare();
    g_set_application_name("Karakuri");
    return g_object_new(KK_TYPE_APPLICATION, "application-id", KK_APPLICATION_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}

#include "app/opening.h"

#include "app/dialogs.h"
#include "app/recent.h"
#include "app/workspace.h"
#include "base/report.h"
#include "convert/statego/psgg.h"
#include "model/load.h"

#include <glib/gstdio.h>

static gboolean
is_same_file(const char *one, const char *other)
{
    GStatBuf first;
    GStatBuf second;
    return g_str_equal(one, other) ||
           (g_stat(one, &first) == 0 && g_stat(other, &second) == 0 &&
            first.st_dev == second.st_dev && first.st_ino == second.st_ino);
}

KkWindow *
kk_opening_find_window(KkWindow *window, const char *path)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        KkStorage *storage = kk_window_get_storage(link->data);
        const char *held = storage ? kk_storage_get_path(storage) : NULL;
        if (held && is_same_file(held, path))
            return link->data;
    }
    return NULL;
}

KkWindow *
kk_opening_show(KkWindow *window, KkStorage *storage)
{
    if (kk_window_get_storage(window))
        window = kk_window_new(gtk_window_get_application(GTK_WINDOW(window)));
    kk_window_set_storage(window, storage);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void
refuse(KkWindow *window, const KkDiagnostics *faults)
{
    g_autoptr(GString) report = g_string_new(NULL);
    kk_report_text(report, faults, FALSE);
    g_printerr("%s", report->str);

    /* A window that was made for this file has nothing in it yet. */
    if (!gtk_widget_get_visible(GTK_WIDGET(window))) {
        kk_window_show_welcome(window);
        gtk_window_present(GTK_WINDOW(window));
    }
    kk_dialog_show_faults(window, _("Could Not Open the File"), faults,
                          _("Nothing has been changed."));
}

static void
import_path(KkWindow *window, const char *path)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkStorage) storage = kk_storage_import(path, diagnostics);
    if (!storage) {
        refuse(window, diagnostics);
        return;
    }
    window = kk_opening_show(window, storage);
    if (diagnostics->n_warnings > 0)
        kk_workspace_show_problems(kk_window_get_workspace(window));
    g_autofree char *name = g_filename_display_basename(path);
    kk_window_toast(window, _("Imported %s. Saving makes a new .ksm file."), name);
}

static void
open_path(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    if (kk_psgg_is_path(path)) {
        import_path(window, path);
        return;
    }
    KkWindow *holder = kk_opening_find_window(window, path);
    if (holder) {
        gtk_window_present(GTK_WINDOW(holder));
        return;
    }
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autoptr(KkStorage) storage = kk_storage_open(path, faults);
    if (!storage) {
        refuse(window, faults);
        return;
    }
    kk_opening_show(window, storage);
    kk_recent_add(kk_storage_get_path(storage));
}

void
kk_opening_open_file(KkWindow *window, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    if (path) {
        open_path(window, path, NULL);
        return;
    }
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    kk_error_in_file(faults, uri, _("the file is not on this computer"));
    refuse(window, faults);
}

static void
on_new(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    g_autoptr(KkStorage) storage = kk_storage_new(NULL);
    kk_opening_show(window, storage);
}

static void
on_open(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    g_auto(GStrv) recent = kk_recent_list();
    KkStorage *storage = kk_window_get_storage(window);
    const char *path = storage ? kk_storage_get_path(storage) : NULL;
    KkFileRequest request = {
        .title = _("Open a Machine"),
        .kind = _("State machines"),
        .extension = "ksm",
        .other_extension = "psgg",
        .beside = path ? path : recent[0],
        .chosen = open_path,
    };
    kk_dialog_choose_file(window, &request);
}

static void
on_open_path(GSimpleAction *action G_GNUC_UNUSED, GVariant *path, gpointer window)
{
    open_path(window, g_variant_get_bytestring(path), NULL);
}

static void
on_open_copy(GSimpleAction *action G_GNUC_UNUSED, GVariant *path, gpointer window)
{
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load(g_variant_get_bytestring(path), faults);
    if (!machine) {
        refuse(window, faults);
        return;
    }
    g_autoptr(KkStorage) storage = kk_storage_new(machine);
    kk_opening_show(window, storage);
}

static gboolean
on_drop(KkWindow *window, const GValue *files)
{
    for (const GSList *link = g_value_get_boxed(files); link; link = link->next)
        kk_opening_open_file(window, link->data);
    return TRUE;
}

void
kk_opening_attach(KkWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "new", .activate = on_new},
        {.name = "open", .activate = on_open},
        {.name = "open-path", .activate = on_open_path, .parameter_type = "ay"},
        {.name = "open-copy", .activate = on_open_copy, .parameter_type = "ay"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}

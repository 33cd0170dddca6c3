#include "app/saving.h"

#include "app/dialogs.h"
#include "app/generating.h"
#include "app/opening.h"
#include "app/recent.h"

static void choose_path(KkWindow *window, KkSavedFunc then);
static void write_file(KkWindow *window, const char *path, gboolean overwrite, KkSavedFunc then);

/* A dialog that interrupts a save carries what was to follow it. */
static void
present_with_sequel(AdwMessageDialog *dialog, KkSavedFunc then)
{
    g_object_set_data(G_OBJECT(dialog), "then", (gpointer)then);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
save_elsewhere(GObject *dialog, gpointer window)
{
    choose_path(window, (KkSavedFunc)g_object_get_data(dialog, "then"));
}

static void
overwrite_file(GObject *dialog, gpointer window)
{
    write_file(window, NULL, TRUE, (KkSavedFunc)g_object_get_data(dialog, "then"));
}

static void
ask_about_conflict(KkWindow *window, KkSavedFunc then)
{
    g_autofree char *name = kk_window_dup_name(window);
    AdwMessageDialog *dialog = kk_dialog_new(
        window, _("Overwrite the Changed File?"),
        _("Something else has changed “%s”. If you overwrite it, those changes will be lost."),
        name);
    kk_dialog_add(dialog, "save-as", _("Save _As…"), ADW_RESPONSE_DEFAULT, save_elsewhere);
    kk_dialog_add(dialog, "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE, overwrite_file);
    present_with_sequel(dialog, then);
}

static void
report_failure(KkWindow *window, const KkDiagnostics *faults, KkSavedFunc then)
{
    AdwMessageDialog *dialog =
        kk_dialog_new_for_faults(window, _("Could Not Save"), faults,
                                 _("Your work is still here. You can save it somewhere else."));
    kk_dialog_add(dialog, "save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED, save_elsewhere);
    present_with_sequel(dialog, then);
}

static void
write_file(KkWindow *window, const char *path, gboolean overwrite, KkSavedFunc then)
{
    KkStorage *storage = kk_window_get_storage(window);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    switch (kk_storage_save(storage, path, overwrite, faults)) {
    case KK_SAVE_DONE:
        kk_recent_add(kk_storage_get_path(storage));
        if (then)
            then(window);
        break;
    case KK_SAVE_CONFLICT:
        ask_about_conflict(window, then);
        break;
    case KK_SAVE_FAILED:
        report_failure(window, faults, then);
        break;
    }
}

static void
save_to(gpointer window, const char *path, gconstpointer then)
{
    KkWindow *holder = kk_opening_find_window(window, path);
    if (!holder || holder == window) {
        write_file(window, path, TRUE, (KkSavedFunc)then);
        return;
    }
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    kk_error_in_file(faults, path, _("the file is open in another window"));
    report_failure(window, faults, (KkSavedFunc)then);
}

static void
choose_path(KkWindow *window, KkSavedFunc then)
{
    kk_document_flush(kk_window_get_document(window));
    g_auto(GStrv) recent = kk_recent_list();
    g_autofree char *stem = kk_window_dup_stem(window);
    KkStorage *storage = kk_window_get_storage(window);
    const char *path = kk_storage_get_path(storage);
    if (!path)
        path = kk_storage_get_origin(storage);
    KkFileRequest request = {
        .title = _("Save the Machine"),
        .kind = _("State machines"),
        .extension = "ksm",
        .beside = path ? path : recent[0],
        .stem = stem,
        .chosen = save_to,
        .data = (gconstpointer)then,
    };
    kk_dialog_choose_file(window, &request);
}

void
kk_saving_save(KkWindow *window, KkSavedFunc then)
{
    if (kk_storage_get_path(kk_window_get_storage(window)))
        write_file(window, NULL, FALSE, then);
    else
        choose_path(window, then);
}

static void
generate_and_close(KkWindow *window)
{
    kk_generating_follow_save(window, gtk_window_close);
}

static void
save_and_close(GObject *dialog G_GNUC_UNUSED, gpointer window)
{
    kk_saving_save(window, generate_and_close);
}

static void
discard_and_close(GObject *dialog G_GNUC_UNUSED, gpointer window)
{
    kk_window_discard(window);
}

static void
forget_question(GObject *window)
{
    g_object_set_data(window, "close-question", NULL);
}

gboolean
kk_saving_may_close(KkWindow *window)
{
    KkStorage *storage = kk_window_get_storage(window);
    kk_document_flush(kk_storage_get_document(storage));
    kk_storage_check_disk(storage);
    if (!kk_storage_has_unsaved_work(storage))
        return TRUE;

    /* Quitting can come here again while the question is still open. */
    AdwMessageDialog *dialog = g_object_get_data(G_OBJECT(window), "close-question");
    if (!dialog) {
        g_autofree char *name = kk_window_dup_name(window);
        dialog = kk_dialog_new(window, _("Save Changes?"),
                               _("“%s” has changes that will be lost unless you save them."), name);
        g_object_set_data(G_OBJECT(window), "close-question", dialog);
        g_signal_connect_object(dialog, "response", G_CALLBACK(forget_question), window,
                                G_CONNECT_SWAPPED);
        kk_dialog_add(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE,
                      discard_and_close);
        kk_dialog_add(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED, save_and_close);
    }
    gtk_window_present(GTK_WINDOW(dialog));
    return FALSE;
}

static void
generate_if_wanted(KkWindow *window)
{
    kk_generating_follow_save(window, NULL);
}

static void
on_save(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_saving_save(window, generate_if_wanted);
}

static void
on_save_as(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    choose_path(window, generate_if_wanted);
}

static void
on_reload(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    if (!kk_storage_reload(kk_window_get_storage(window)))
        kk_window_toast(window, _("The file cannot be read"));
}

static void
announce_reload(KkWindow *window)
{
    AdwToast *toast = kk_window_toast(window, _("Reloaded from the disk"));
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
}

static void
enable_reload(GSimpleAction *action, GParamSpec *unused G_GNUC_UNUSED, KkStorage *storage)
{
    g_simple_action_set_enabled(action, kk_storage_get_path(storage) != NULL);
}

void
kk_saving_attach(KkWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "save", .activate = on_save},
        {.name = "save-as", .activate = on_save_as},
        {.name = "reload", .activate = on_reload},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);

    KkStorage *storage = kk_window_get_storage(window);
    GAction *reload = g_action_map_lookup_action(G_ACTION_MAP(window), "reload");
    enable_reload(G_SIMPLE_ACTION(reload), NULL, storage);
    g_signal_connect_object(storage, "notify::path", G_CALLBACK(enable_reload), reload,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(storage, "reloaded", G_CALLBACK(announce_reload), window,
                            G_CONNECT_SWAPPED);
}

#include "app/dialogs.h"

#include "app/labels.h"

enum {
    MAX_FAULTS_SHOWN = 4
};

AdwMessageDialog *
kk_dialog_new(gpointer parent, const char *heading, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *body = g_strdup_vprintf(format, args);
    va_end(args);

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
    adw_message_dialog_set_close_response(dialog, "cancel");
    adw_message_dialog_set_default_response(dialog, "cancel");
    return dialog;
}

static void
on_response(GObject *dialog, const char *id, gpointer parent)
{
    KkResponseFunc chosen = (KkResponseFunc)g_object_get_data(dialog, id);
    /* The click keeps the dialog alive for longer than a parent that the answer closes, and GTK 4.8
     * would then use the freed parent. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    chosen(dialog, parent);
}

void
kk_dialog_add(AdwMessageDialog *dialog, const char *id, const char *label,
              AdwResponseAppearance appearance, KkResponseFunc chosen)
{
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(dialog, id, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, id);
    kk_dialog_on(dialog, id, chosen);
}

void
kk_dialog_on(AdwMessageDialog *dialog, const char *id, KkResponseFunc chosen)
{
    g_autofree char *signal = g_strconcat("response::", id, NULL);
    g_object_set_data(G_OBJECT(dialog), id, (gpointer)chosen);
    g_signal_connect_object(dialog, signal, G_CALLBACK(on_response),
                            gtk_window_get_transient_for(GTK_WINDOW(dialog)), 0);
}

AdwMessageDialog *
kk_dialog_new_for_faults(gpointer parent, const char *heading, const KkDiagnostics *diagnostics,
                         const char *comfort)
{
    g_autofree char *faults = kk_label_dup_faults(diagnostics, MAX_FAULTS_SHOWN);
    g_autofree char *body = g_strjoin("\n\n", faults, comfort, NULL);
    AdwMessageDialog *dialog = kk_dialog_new(parent, heading, "%s", body);
    adw_message_dialog_set_response_label(dialog, "cancel", _("_Close"));
    return dialog;
}

void
kk_dialog_show_faults(gpointer parent, const char *heading, const KkDiagnostics *diagnostics,
                      const char *comfort)
{
    gtk_window_present(GTK_WINDOW(kk_dialog_new_for_faults(parent, heading, diagnostics, comfort)));
}

/* A parent has one chooser at a time, and owns both it and this. */
typedef struct {
    GtkFileChooserNative *chooser;
    char *suffix; /* for a new file */
    char *path;   /* while the user is asked about replacing it */
    KkPathFunc chosen;
    gconstpointer data;
} Choice;

static void
free_choice(gpointer data)
{
    Choice *choice = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(choice->chooser));
    g_object_unref(choice->chooser);
    g_free(choice->suffix);
    g_free(choice->path);
    g_free(choice);
}

static void
replace_file(GObject *dialog G_GNUC_UNUSED, gpointer parent)
{
    const Choice *choice = g_object_get_data(parent, "file-choice");
    g_autofree char *path = g_strdup(choice->path);
    choice->chosen(parent, path, choice->data);
}

static void
accept_path(gpointer parent, Choice *choice, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (!choice->suffix || g_str_has_suffix(lower, choice->suffix)) {
        choice->chosen(parent, path, choice->data);
        return;
    }
    choice->path = g_strconcat(path, choice->suffix, NULL);
    if (!g_file_test(choice->path, G_FILE_TEST_EXISTS)) {
        replace_file(NULL, parent);
        return;
    }
    /* The chooser asked only about the name as it was typed. */
    g_autofree char *name = g_filename_display_basename(choice->path);
    AdwMessageDialog *dialog =
        kk_dialog_new(parent, _("Replace the File?"), _("“%s” already exists."), name);
    kk_dialog_add(dialog, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE, replace_file);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
on_files_chosen(GtkFileChooser *chooser, int response, gpointer parent)
{
    if (response != GTK_RESPONSE_ACCEPT)
        return;
    g_autoptr(GObject) held = g_object_ref(parent);
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *path = g_file_get_path(file);
        if (path) {
            accept_path(parent, g_object_get_data(held, "file-choice"), path);
        } else {
            g_autofree char *uri = g_file_get_uri(file);
            g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
            kk_error_in_file(faults, uri, _("the file is not on this computer"));
            kk_dialog_show_faults(parent, _("Could Not Use the File"), faults, NULL);
        }
    }
}

/* The chooser owns the result. */
static GtkFileFilter *
add_filter(GtkFileChooser *chooser, const char *name, const char *extension)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    if (extension)
        gtk_file_filter_add_suffix(filter, extension);
    else
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(chooser, filter);
    return filter;
}

void
kk_dialog_choose_file(gpointer parent, const KkFileRequest *request)
{
    Choice *choice = g_new0(Choice, 1);
    choice->chosen = request->chosen;
    choice->data = request->data;
    choice->chooser = gtk_file_chooser_native_new(
        request->title, parent,
        request->stem ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    g_object_set_data_full(parent, "file-choice", choice, free_choice);

    GtkFileChooser *chooser = GTK_FILE_CHOOSER(choice->chooser);
    GtkFileFilter *filter = add_filter(chooser, request->kind, request->extension);
    if (request->other_extension)
        gtk_file_filter_add_suffix(filter, request->other_extension);
    add_filter(chooser, _("All files"), NULL);
    if (request->beside) {
        g_autofree char *path = g_path_get_dirname(request->beside);
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->stem) {
        choice->suffix = g_strconcat(".", request->extension, NULL);
        g_autofree char *name = g_strconcat(request->stem, choice->suffix, NULL);
        gtk_file_chooser_set_current_name(chooser, name);
    } else {
        gtk_file_chooser_set_select_multiple(chooser, TRUE);
    }
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_files_chosen), parent, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#include "app/generating.h"

#include "app/dialogs.h"
#include "app/labels.h"
#include "app/saving.h"
#include "document/generation.h"
#include "target/deliver.h"

enum {
    MAX_NAMES_SHOWN = 4
};

/* One run at a time, so that older code never lands on top of newer. */
typedef struct {
    gboolean running;
    gboolean again;
    KkGeneratedFunc then;
} Runs;

static void write_files(KkWindow *window, gboolean force);
static void generate(KkWindow *window);

static Runs *
get_runs(KkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "generation-runs");
}

static char *
dup_folder_label(KkWindow *window)
{
    g_autofree char *folder = kk_generation_dup_folder(kk_window_get_storage(window));
    return kk_label_dup_path(folder);
}

static void
announce(KkWindow *window, const GPtrArray *files)
{
    if (files->len > MAX_NAMES_SHOWN) {
        kk_window_toast(window, ngettext("Generated %u file", "Generated %u files", files->len),
                        files->len);
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < files->len; i++) {
        const KkGeneratedFile *file = files->pdata[i];
        g_autofree char *name = g_filename_display_basename(file->name);
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
    }
    kk_window_toast(window, _("Generated %s"), names->str);
}

/* The files that are in the way, one a line; NULL if there is any other fault. */
static char *
dup_foreign_files(const KkDiagnostics *faults)
{
    g_autoptr(KkDiagnostics) refusals = kk_diagnostics_new();
    kk_deliver_refuse("", refusals);
    const KkDiagnostic *refusal = refusals->items->pdata[0];

    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < faults->items->len; i++) {
        const KkDiagnostic *fault = faults->items->pdata[i];
        if (!g_str_equal(fault->message, refusal->message))
            return NULL;
        g_autofree char *name = kk_label_dup_path(fault->path);
        g_string_append_printf(names, "\n%s", name);
    }
    return g_string_free(g_steal_pointer(&names), FALSE);
}

static void
overwrite_foreign_files(GObject *dialog G_GNUC_UNUSED, gpointer window)
{
    write_files(window, TRUE);
}

static void
report_failure(KkWindow *window, const KkDiagnostics *faults)
{
    g_autofree char *foreign = dup_foreign_files(faults);
    if (!foreign) {
        kk_dialog_show_faults(window, _("Could Not Generate"), faults, NULL);
        return;
    }
    guint count = faults->items->len;
    AdwMessageDialog *dialog = kk_dialog_new(
        window, _("Overwrite Someone’s Work?"), "%s\n%s",
        ngettext("Karakuri did not generate this file. What it holds will be lost:",
                 "Karakuri did not generate these files. What they hold will be lost:", count),
        foreign);
    kk_dialog_add(dialog, "overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE,
                  overwrite_foreign_files);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
finish_run(KkWindow *window, const KkGenerated *generated)
{
    Runs *runs = get_runs(window);
    Runs ended = *runs;
    *runs = (Runs){0};
    if (ended.again) {
        runs->then = ended.then;
        generate(window);
    } else if (generated->diagnostics->n_errors > 0) {
        report_failure(window, generated->diagnostics);
    } else {
        announce(window, generated->files);
        if (ended.then)
            ended.then(GTK_WINDOW(window));
    }
}

static void
on_written(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(KkWindow) window = data;
    g_autoptr(KkGenerated) generated = kk_generation_finish(result);
    /* A window that has been closed has left its application. */
    if (gtk_window_get_application(GTK_WINDOW(window)))
        finish_run(window, generated);
    g_application_release(g_application_get_default());
}

static void
write_files(KkWindow *window, gboolean force)
{
    Runs *runs = get_runs(window);
    if (runs->running) {
        runs->again = TRUE;
        return;
    }
    runs->running = TRUE;
    g_application_hold(g_application_get_default());
    kk_generation_write_async(kk_window_get_storage(window), force, NULL, on_written,
                              g_object_ref(window));
}

static void
trust_folder(GObject *dialog G_GNUC_UNUSED, gpointer window)
{
    kk_generation_trust_folder(kk_window_get_storage(window));
    write_files(window, FALSE);
}

static void
ask_about_folder(KkWindow *window)
{
    g_autofree char *folder = dup_folder_label(window);
    AdwMessageDialog *dialog = kk_dialog_new(
        window, _("Write to This Folder?"),
        _("The machine asks for its code to be written outside its own folder, in:\n\n%s"), folder);
    kk_dialog_add(dialog, "trust", _("_Write There"), ADW_RESPONSE_DEFAULT, trust_folder);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
save_first(GObject *dialog G_GNUC_UNUSED, gpointer window)
{
    kk_saving_save(window, generate);
}

static void
ask_to_save(KkWindow *window)
{
    AdwMessageDialog *dialog =
        kk_dialog_new(window, _("Save the Machine First?"),
                      _("The code is named after the machine’s file, and is written beside it."));
    kk_dialog_add(dialog, "save", _("_Save…"), ADW_RESPONSE_SUGGESTED, save_first);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
point_to_errors(KkWindow *window, guint count)
{
    kk_workspace_show_problems(kk_window_get_workspace(window));
    kk_window_toast(window,
                    ngettext("No code was generated, because the machine has %u error",
                             "No code was generated, because the machine has %u errors", count),
                    count);
}

static void
generate(KkWindow *window)
{
    KkStorage *storage = kk_window_get_storage(window);
    KkDocument *document = kk_storage_get_document(storage);
    kk_document_flush(document);
    guint n_errors = kk_document_get_problems(document)->n_errors;
    if (n_errors > 0) {
        point_to_errors(window, n_errors);
    } else if (!kk_storage_get_path(storage)) {
        ask_to_save(window);
    } else if (!kk_generation_folder_is_trusted(storage)) {
        ask_about_folder(window);
    } else {
        write_files(window, FALSE);
        return;
    }
    get_runs(window)->then = NULL;
}

gboolean
kk_generating_is_on_save(KkDocument *document)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    const KkElement *settings = kk_element_find_child(root, KK_TAG_GENERATE);
    return settings && kk_element_get_flag(settings, KK_ATTR_ON_SAVE);
}

void
kk_generating_follow_save(KkWindow *window, KkGeneratedFunc then)
{
    if (kk_generating_is_on_save(kk_window_get_document(window))) {
        get_runs(window)->then = then;
        generate(window);
    } else if (then) {
        then(GTK_WINDOW(window));
    }
}

static void
on_generate(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    generate(window);
}

void
kk_generating_attach(KkWindow *window)
{
    static const GActionEntry ACTION = {.name = "generate", .activate = on_generate};
    g_action_map_add_action_entries(G_ACTION_MAP(window), &ACTION, 1, window);
    g_object_set_data_full(G_OBJECT(window), "generation-runs", g_new0(Runs, 1), g_free);
}

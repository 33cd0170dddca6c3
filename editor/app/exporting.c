#include "app/exporting.h"

#include "app/dialogs.h"
#include "convert/formats.h"
#include "parts/wording.h"

static void
export_picture(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    KkCanvas *canvas = kk_workspace_get_canvas(kk_window_get_workspace(window));
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autofree char *name = g_filename_display_basename(path);
    if (kk_canvas_export(canvas, path, faults))
        kk_window_toast(window, _("Exported %s"), name);
    else
        kk_dialog_show_faults(window, _("Could Not Export"), faults, NULL);
}

static void
export_chart(gpointer window, const char *path, gconstpointer format)
{
    const KkMachine *machine = kk_document_get_machine(kk_window_get_document(window));
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autofree char *name = g_filename_display_basename(path);
    if (!kk_format_export(format, machine, path, &(KkConvertOptions){0}, faults)) {
        kk_dialog_show_faults(window, _("Could Not Export"), faults, NULL);
    } else if (faults->n_warnings > 0) {
        g_autofree char *warning = kk_problem_dup_sentence(faults->items->pdata[0]);
        AdwMessageDialog *dialog =
            kk_dialog_new(window, _("Exported, with a Warning"), "%s", warning);
        adw_message_dialog_set_response_label(dialog, "cancel", _("_Close"));
        gtk_window_present(GTK_WINDOW(dialog));
    } else {
        kk_window_toast(window, _("Exported %s"), name);
    }
}

static void
on_export(GSimpleAction *action G_GNUC_UNUSED, GVariant *target, gpointer window)
{
    kk_document_flush(kk_window_get_document(window));
    const char *extension = g_variant_get_string(target, NULL);
    g_autofree char *suffix = g_strconcat(".", extension, NULL);
    const KkFormat *chart_format = kk_format_find(suffix, KK_FORMAT_WRITE);
    g_autofree char *kind = g_ascii_strup(extension, -1);
    g_autofree char *stem = kk_window_dup_stem(window);
    KkFileRequest request = {
        .title = _("Export the Drawing"),
        .kind = kind,
        .extension = extension,
        .beside = kk_storage_get_path(kk_window_get_storage(window)),
        .stem = stem,
        .chosen = chart_format ? export_chart : export_picture,
        .data = chart_format,
    };
    kk_dialog_choose_file(window, &request);
}

void
kk_exporting_attach(KkWindow *window)
{
    static const GActionEntry ACTION = {
        .name = "export", .activate = on_export, .parameter_type = "s"};
    g_action_map_add_action_entries(G_ACTION_MAP(window), &ACTION, 1, window);
}

#include "app/exporting.h"

#include "app/dialogs.h"

static void
export_to(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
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
on_export(GSimpleAction *action G_GNUC_UNUSED, GVariant *format, gpointer window)
{
    kk_document_flush(kk_window_get_document(window));
    const char *extension = g_variant_get_string(format, NULL);
    g_autofree char *kind = g_ascii_strup(extension, -1);
    g_autofree char *stem = kk_window_dup_stem(window);
    KkFileRequest request = {
        .title = _("Export the Drawing"),
        .kind = kind,
        .extension = extension,
        .beside = kk_storage_get_path(kk_window_get_storage(window)),
        .stem = stem,
        .chosen = export_to,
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

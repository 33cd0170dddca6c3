#include "app/sheets.h"

#include "app/dialogs.h"
#include "convert/sheet.h"
#include "document/edits.h"
#include "parts/wording.h"

#include <locale.h>

enum {
    MAX_MESSAGES_SHOWN = 6
};

static void
export_to(gpointer window, const char *path, gconstpointer wants_params)
{
    /* The spreadsheet on this computer will read numbers as its locale does. */
    KkConvertOptions options = {.params = GPOINTER_TO_INT(wants_params),
                                .decimal_comma = *localeconv()->decimal_point == ','};
    const KkMachine *machine = kk_document_get_machine(kk_window_get_document(window));
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autofree char *name = g_filename_display_basename(path);
    if (kk_format_export(kk_format_find(".csv", KK_FORMAT_WRITE), machine, path, &options, faults))
        kk_window_toast(window, _("Exported %s"), name);
    else
        kk_dialog_show_faults(window, _("Could Not Export"), faults, NULL);
}

static KkFileRequest
start_request(KkWindow *window, const char *title, KkPathFunc chosen)
{
    kk_document_flush(kk_window_get_document(window));
    return (KkFileRequest){
        .title = title,
        .kind = _("Spreadsheets (CSV)"),
        .extension = "csv",
        .beside = kk_storage_get_path(kk_window_get_storage(window)),
        .chosen = chosen,
    };
}

static void
on_export(GSimpleAction *action G_GNUC_UNUSED, GVariant *table, gpointer window)
{
    gboolean wants_params = g_str_equal(g_variant_get_string(table, NULL), "params");
    KkFileRequest request = start_request(
        window, wants_params ? _("Export the Settings") : _("Export the States"), export_to);
    g_autofree char *stem = kk_window_dup_stem(window);
    g_autofree char *name = g_strconcat(stem, wants_params ? "-settings" : "-states", NULL);
    request.stem = name;
    request.data = GINT_TO_POINTER(wants_params);
    kk_dialog_choose_file(window, &request);
}

/* The messages name their rows, so lines and columns of the file would only confuse. A guessed
 * encoding is left out, since it shows in the text. */
static char *
dup_messages(const KkDiagnostics *diagnostics, KkSeverity severity)
{
    GString *text = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < diagnostics->items->len && count <= MAX_MESSAGES_SHOWN; i++) {
        const KkDiagnostic *item = diagnostics->items->pdata[i];
        if (item->severity != severity || g_strcmp0(item->code, "encoding") == 0)
            continue;
        g_autofree char *sentence = kk_problem_dup_sentence(item);
        g_string_append_printf(text, "\n\n%s", ++count > MAX_MESSAGES_SHOWN ? "…" : sentence);
    }
    return g_string_free(text, FALSE);
}

static void
show_messages(KkWindow *window, const char *heading, const char *summary, const char *messages)
{
    AdwMessageDialog *dialog = kk_dialog_new(window, heading, "%s%s", summary, messages);
    adw_message_dialog_set_response_label(dialog, "cancel", _("_Close"));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
tell_outcome(KkWindow *window, const char *path, KkImportCounts counts,
             const KkDiagnostics *diagnostics)
{
    gboolean changed = counts.n_changed + counts.n_added > 0;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *warnings = dup_messages(diagnostics, KK_SEVERITY_WARNING);
    g_autofree char *summary = changed ? g_strdup_printf(_("Imported %s: %u changed, %u added"),
                                                         name, counts.n_changed, counts.n_added)
                                       : g_strdup_printf(_("%s has no changes"), name);
    if (*warnings)
        show_messages(window, _("Imported, with Warnings"), summary, warnings);
    else
        kk_window_toast(window, "%s", summary);
}

static void
import_from(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    KkDocument *document = kk_window_get_document(window);
    KkImportCounts counts = {0};
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) changed =
        kk_sheet_update(kk_document_get_machine(document), path, &counts, diagnostics);
    if (!changed) {
        g_autofree char *errors = dup_messages(diagnostics, KK_SEVERITY_ERROR);
        show_messages(window, _("Could Not Import"), _("The machine has not been changed."),
                      errors);
        return;
    }
    if (counts.n_changed + counts.n_added > 0)
        kk_edit_replace_all(document, changed, _("Import Spreadsheet"));
    tell_outcome(window, path, counts, diagnostics);
}

static void
on_import(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    KkFileRequest request = start_request(window, _("Import a Spreadsheet"), import_from);
    kk_dialog_choose_file(window, &request);
}

void
kk_sheets_attach(KkWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "export-sheet", .activate = on_export, .parameter_type = "s"},
        {.name = "import-sheet", .activate = on_import},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);
}

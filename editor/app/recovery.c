#include "app/recovery.h"

#include "app/dialogs.h"
#include "app/opening.h"
#include "document/drafts.h"

static void offer_first(KkWindow *window, GPtrArray *drafts);

static const KkDraft *
get_draft(GObject *dialog)
{
    const GPtrArray *drafts = g_object_get_data(dialog, "drafts");
    return drafts->pdata[0];
}

static void
offer_next(GObject *dialog, gpointer window)
{
    GPtrArray *drafts = g_object_get_data(dialog, "drafts");
    g_ptr_array_remove_index(drafts, 0);
    offer_first(window, drafts);
}

static void
discard_draft(GObject *dialog, gpointer window)
{
    kk_draft_discard(get_draft(dialog));
    offer_next(dialog, window);
}

static void
restore_draft(GObject *dialog, gpointer window)
{
    const KkDraft *draft = get_draft(dialog);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autoptr(KkStorage) storage = kk_draft_restore(draft, faults);
    if (!storage) {
        offer_next(dialog, window);
        kk_dialog_show_faults(window, _("Could Not Restore the Work"), faults, NULL);
        return;
    }
    /* The same file may have been named on the command line. */
    KkWindow *stale = draft->path ? kk_opening_find_window(window, draft->path) : NULL;
    offer_next(dialog, kk_opening_show(window, storage));
    if (stale && !kk_storage_has_unsaved_work(kk_window_get_storage(stale)))
        kk_window_discard(stale);
}

static void
offer_first(KkWindow *window, GPtrArray *drafts)
{
    if (drafts->len == 0)
        return;
    const KkDraft *draft = drafts->pdata[0];
    g_autoptr(GDateTime) local = g_date_time_to_local(draft->time);
    g_autofree char *time = g_date_time_format(local, "%F %R");
    AdwMessageDialog *dialog = kk_dialog_new(
        window, _("Restore Unsaved Work?"),
        /* Translators: a file's name, then a date and time. */
        _("Karakuri ended before “%s” was saved. A copy of it from %s has been kept."),
        draft->title, time);
    g_object_set_data_full(G_OBJECT(dialog), "drafts", g_ptr_array_ref(drafts),
                           (GDestroyNotify)g_ptr_array_unref);
    adw_message_dialog_set_response_label(dialog, "cancel", _("_Later"));
    kk_dialog_add(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE, discard_draft);
    kk_dialog_add(dialog, "restore", _("_Restore"), ADW_RESPONSE_SUGGESTED, restore_draft);
    kk_dialog_on(dialog, "cancel", offer_next);
    gtk_window_present(GTK_WINDOW(dialog));
}

void
kk_recovery_offer(KkWindow *window)
{
    g_autoptr(GPtrArray) drafts = kk_drafts_list_orphans();
    offer_first(window, drafts);
}

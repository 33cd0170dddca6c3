#include "app/old-names.h"

#include "document/name-ledger.h"

enum {
    OFFER_SECONDS = 15
};

typedef struct {
    KkWindow *window;
    KkNameLedger *ledger;
    guint n_lost;
} Offer;

static void
free_offer(gpointer data)
{
    Offer *offer = data;
    kk_name_ledger_free(offer->ledger);
    g_free(offer);
}

static Offer *
get_offer(GSimpleAction *action)
{
    return g_object_get_data(G_OBJECT(action), "offer");
}

static void
show_offer(KkWindow *window, const GArray *lost)
{
    AdwToast *toast =
        lost->len == 1
            ? kk_window_toast(window, _("Saved games still know this as “%s”"),
                              g_array_index(lost, KkOldName, 0).name)
            : kk_window_toast(window, _("Saved games still use names that have changed"));
    adw_toast_set_timeout(toast, OFFER_SECONDS);
    adw_toast_set_button_label(toast, _("_Keep Them Working"));
    adw_toast_set_action_name(toast, "win.record-old-names");
}

static void
on_changed(GSimpleAction *action, const KkChange *change)
{
    Offer *offer = get_offer(action);
    if (!change->graph && !change->declarations)
        return;
    g_autoptr(GArray) lost = kk_name_ledger_list_lost(offer->ledger);
    g_simple_action_set_enabled(action, lost->len > 0);
    if (lost->len > offer->n_lost)
        show_offer(offer->window, lost);
    offer->n_lost = lost->len;
}

static void
note_names(GSimpleAction *action)
{
    kk_name_ledger_note(get_offer(action)->ledger);
}

static void
record(GSimpleAction *action)
{
    kk_name_ledger_record_lost(get_offer(action)->ledger);
}

void
kk_old_names_attach(KkWindow *window)
{
    KkStorage *storage = kk_window_get_storage(window);
    KkDocument *document = kk_window_get_document(window);
    g_autoptr(GSimpleAction) action = g_simple_action_new("record-old-names", NULL);
    Offer *offer = g_new(Offer, 1);
    *offer = (Offer){.window = window, .ledger = kk_name_ledger_new(document)};
    g_object_set_data_full(G_OBJECT(action), "offer", offer, free_offer);
    if (kk_storage_get_path(storage))
        note_names(action);

    g_simple_action_set_enabled(action, FALSE);
    g_signal_connect(action, "activate", G_CALLBACK(record), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), action, G_CONNECT_SWAPPED);
    g_signal_connect_object(storage, "saved", G_CALLBACK(note_names), action, G_CONNECT_SWAPPED);
    g_signal_connect_object(storage, "reloaded", G_CALLBACK(note_names), action, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

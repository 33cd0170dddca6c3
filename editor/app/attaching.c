#include "app/attaching.h"

#include "app/attach-bar.h"

static const char ATTACHMENT_KEY[] = "kk-attachment";

static KkAttachment *
get_attachment(gpointer window)
{
    return g_object_get_data(window, ATTACHMENT_KEY);
}

static void
on_attach(GSimpleAction *action G_GNUC_UNUSED, GVariant *wanted, gpointer window)
{
    if (!g_variant_get_boolean(wanted)) {
        kk_attachment_stop(get_attachment(window));
        kk_workspace_focus_canvas(kk_window_get_workspace(window));
        return;
    }
    kk_attachment_start(get_attachment(window));
    kk_workspace_show_settings(kk_window_get_workspace(window));
}

static void
on_attach_to(GSimpleAction *action G_GNUC_UNUSED, GVariant *port, gpointer window)
{
    kk_attachment_choose(get_attachment(window), g_variant_get_uint16(port));
}

static void
on_pause_or_resume_all(GSimpleAction *action, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_game_set_all_paused(kk_attachment_get_game(get_attachment(window)),
                           g_str_equal(g_action_get_name(G_ACTION(action)), "pause-all"));
}

static void
on_send_settings(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                 gpointer window)
{
    kk_game_send_differences(kk_attachment_get_game(get_attachment(window)));
}

static GSimpleAction *
get_action(KkWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static void
update_actions(KkWindow *window)
{
    static const char *const NEEDING_A_GAME[] = {"pause-all", "resume-all", "send-settings"};
    KkAttachment *attachment = get_attachment(window);
    KkGame *game = kk_attachment_get_game(attachment);
    g_simple_action_set_state(get_action(window, "attach"), g_variant_new_boolean(game != NULL));
    g_simple_action_set_state(get_action(window, "attach-to"),
                              g_variant_new_uint16(kk_attachment_get_port(attachment)));
    for (gsize i = 0; i < G_N_ELEMENTS(NEEDING_A_GAME); i++)
        g_simple_action_set_enabled(get_action(window, NEEDING_A_GAME[i]),
                                    game && kk_game_is_there(game));
}

static void
need_bar(AdwBin *place, KkAttachment *attachment)
{
    if (!adw_bin_get_child(place))
        adw_bin_set_child(place, kk_attach_bar_new(attachment));
}

static void
on_dismissed(KkWindow *window)
{
    kk_window_toast(window, _("Another editor has attached to the game"));
}

/* The game is let go at once, however long the window's parts live on. */
static void
on_window_gone(KkAttachment *attachment, GtkWidget *window)
{
    g_signal_handlers_disconnect_by_data(attachment, window);
    kk_attachment_stop(attachment);
}

void
kk_attaching_attach(KkWindow *window, AdwBin *bar_place)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "attach", .state = "false", .change_state = on_attach},
        {.name = "attach-to", .parameter_type = "q", .state = "@q 0", .change_state = on_attach_to},
        {.name = "pause-all", .activate = on_pause_or_resume_all},
        {.name = "resume-all", .activate = on_pause_or_resume_all},
        {.name = "send-settings", .activate = on_send_settings},
    };
    KkAttachment *attachment = kk_attachment_new(kk_window_get_document(window));
    g_object_set_data_full(G_OBJECT(window), ATTACHMENT_KEY, attachment, g_object_unref);
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);
    g_signal_connect_object(attachment, "changed", G_CALLBACK(need_bar), bar_place,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(attachment, "changed", G_CALLBACK(update_actions), window);
    g_signal_connect_swapped(attachment, "dismissed", G_CALLBACK(on_dismissed), window);
    g_signal_connect_swapped(window, "unrealize", G_CALLBACK(on_window_gone), attachment);
    update_actions(window);
}

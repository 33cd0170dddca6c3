#include "app/playing.h"

#include "app/dialogs.h"
#include "base/output.h"
#include "debug/debugger.h"
#include "debug/player.h"
#include "debug/survey.h"
#include "debug/walker.h"

#include <string.h>

static KkDebugger *
get_debugger(KkWindow *window)
{
    return kk_debugger_for_document(kk_window_get_document(window));
}

static KkInstance *
get_instance(KkWindow *window)
{
    return kk_debugger_get_instance(get_debugger(window));
}

static KkPlayer *
get_player(KkWindow *window)
{
    return KK_IS_PLAYER(get_instance(window)) ? KK_PLAYER(get_instance(window)) : NULL;
}

static gboolean
is_playing(KkWindow *window)
{
    return get_player(window) || KK_IS_WALKER(get_instance(window));
}

static GSimpleAction *
find_action(KkWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static gboolean
is_native(KkWindow *window)
{
    return kk_document_get_program(kk_window_get_document(window))->lang != NULL;
}

/* Paused. Returns FALSE after saying why it cannot. */
static gboolean
start(KkWindow *window)
{
    KkDocument *document = kk_window_get_document(window);
    g_autoptr(KkInstance) instance = is_native(window) ? KK_INSTANCE(kk_walker_new(document))
                                                       : KK_INSTANCE(kk_player_new(document));
    if (!instance) {
        kk_workspace_show_problems(kk_window_get_workspace(window));
        kk_window_toast(window, "%s", _("The machine can be played once its errors are fixed"));
        return FALSE;
    }
    g_autoptr(GVariant) speed = g_action_get_state(G_ACTION(find_action(window, "play-speed")));
    if (KK_IS_PLAYER(instance))
        kk_player_set_speed(KK_PLAYER(instance), g_variant_get_uint32(speed));
    kk_debugger_set_instance(get_debugger(window), instance);
    return TRUE;
}

/* What is still being typed counts. With nothing to steer, it starts playing. May return NULL. */
static KkInstance *
prepare(KkWindow *window)
{
    kk_document_flush(kk_window_get_document(window));
    return get_instance(window) || start(window) ? get_instance(window) : NULL;
}

static void
on_stop(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_debugger_set_instance(get_debugger(window), NULL);
}

static void
on_play(GSimpleAction *action, GVariant *unused, gpointer window)
{
    kk_document_flush(kk_window_get_document(window));
    if (is_playing(window))
        on_stop(action, unused, window);
    else if (start(window))
        kk_instance_set_paused(get_instance(window), FALSE);
}

static void
on_pause(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    KkInstance *instance = prepare(window);
    if (instance)
        kk_instance_set_paused(instance, !kk_instance_get_status(instance)->is_paused);
}

static void
on_step(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    KkInstance *instance = prepare(window);
    if (instance)
        kk_instance_step(instance);
}

static void
on_back(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_instance_step_back(prepare(window));
}

static void
on_restart(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_instance_restart(prepare(window));
}

static void
on_speed(GSimpleAction *action, GVariant *speed, gpointer window)
{
    g_simple_action_set_state(action, speed);
    if (get_player(window))
        kk_player_set_speed(get_player(window), g_variant_get_uint32(speed));
}

static void
on_clear_breakpoints(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                     gpointer window)
{
    kk_debugger_clear_breakpoints(get_debugger(window));
}

static void
choose_scenario(KkWindow *window, const char *title, const char *stem, KkPathFunc chosen)
{
    KkFileRequest request = {
        .title = title,
        .kind = _("Scenarios"),
        .extension = "scenario",
        .beside = kk_storage_get_path(kk_window_get_storage(window)),
        .stem = stem,
        .chosen = chosen,
    };
    kk_document_flush(kk_window_get_document(window));
    kk_dialog_choose_file(window, &request);
}

static void
open_scenario(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    gboolean had_player = get_player(window) != NULL;
    if (is_native(window) || (!had_player && !start(window)))
        return;
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    if (kk_player_load_scenario(get_player(window), path, faults))
        return;
    if (!had_player)
        kk_debugger_set_instance(get_debugger(window), NULL);
    kk_dialog_show_faults(window, _("Could Not Play the Scenario"), faults, NULL);
}

static void
on_open(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    choose_scenario(window, _("Play a Scenario"), NULL, open_scenario);
}

static void
tell_of_saving(KkWindow *window, const char *name, gboolean is_faithful)
{
    if (!is_faithful)
        gtk_window_present(GTK_WINDOW(kk_dialog_new(
            window, _("The Scenario Ends Differently"),
            _("%s was saved. The machine was changed or went wrong during the play, so the same "
              "steps from the start end somewhere else. The scenario expects what happens now."),
            name)));
    else if (kk_storage_has_unsaved_work(kk_window_get_storage(window)))
        kk_window_toast(window, _("Saved %s. Save the machine too, so that the two agree."), name);
    else
        kk_window_toast(window, _("Saved %s"), name);
}

static void
save_scenario(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    if (!get_player(window))
        return;
    gboolean is_faithful = FALSE;
    g_autofree char *text = kk_player_dup_scenario(get_player(window), &is_faithful);
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    if (kk_write_file(path, text, strlen(text), faults))
        tell_of_saving(window, name, is_faithful);
    else
        kk_dialog_show_faults(window, _("Could Not Save"), faults, NULL);
}

static void
on_save(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    g_autofree char *machine = kk_window_dup_stem(window);
    g_autofree char *stem = g_strconcat(machine, "-play", NULL);
    kk_instance_set_paused(get_instance(window), TRUE);
    choose_scenario(window, _("Save the Play-Through"), stem, save_scenario);
}

static void
add_to_survey(gpointer window, const char *path, gconstpointer unused G_GNUC_UNUSED)
{
    kk_survey_add_scenario(kk_survey_for_document(kk_window_get_document(window)), path);
}

static void
on_shade(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    choose_scenario(window, _("Choose the Scenarios"), NULL, add_to_survey);
}

static void
on_unshade(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, gpointer window)
{
    kk_survey_clear(kk_survey_for_document(kk_window_get_document(window)));
}

static void
update_actions(KkWindow *window)
{
    KkInstance *instance = get_instance(window);
    KkAbilities abilities =
        instance ? kk_instance_get_status(instance)->abilities : KK_CAN_PAUSE | KK_CAN_STEP;
    g_autoptr(GPtrArray) breakpoints = kk_debugger_list_breakpoints(get_debugger(window));
    const struct {
        const char *name;
        gboolean is_enabled;
    } actions[] = {
        {"play-stop", instance != NULL},
        {"play-pause", (abilities & KK_CAN_PAUSE) != 0},
        {"play-step", (abilities & KK_CAN_STEP) != 0},
        {"play-back", (abilities & KK_CAN_STEP_BACK) != 0},
        {"play-restart", (abilities & KK_CAN_RESTART) != 0},
        {"play-open", !is_native(window)},
        {"play-save", get_player(window) != NULL},
        {"clear-breakpoints", breakpoints->len > 0},
        {"shade", !is_native(window)},
        {"unshade",
         kk_survey_count_scenarios(kk_survey_for_document(kk_window_get_document(window))) > 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_simple_action_set_enabled(find_action(window, actions[i].name), actions[i].is_enabled);
    g_simple_action_set_state(find_action(window, "play"),
                              g_variant_new_boolean(is_playing(window)));
}

void
kk_playing_attach(KkWindow *window)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "play", .activate = on_play, .state = "false"},
        {.name = "play-stop", .activate = on_stop},
        {.name = "play-pause", .activate = on_pause},
        {.name = "play-step", .activate = on_step},
        {.name = "play-back", .activate = on_back},
        {.name = "play-restart", .activate = on_restart},
        {.name = "play-speed",
         .parameter_type = "u",
         .state = "uint32 5",
         .change_state = on_speed},
        {.name = "play-open", .activate = on_open},
        {.name = "play-save", .activate = on_save},
        {.name = "clear-breakpoints", .activate = on_clear_breakpoints},
        {.name = "shade", .activate = on_shade},
        {.name = "unshade", .activate = on_unshade},
    };
    KkDocument *document = kk_window_get_document(window);
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), window);
    const gpointer sources[] = {document, get_debugger(window), kk_survey_for_document(document)};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
        g_signal_connect_object(sources[i], "changed", G_CALLBACK(update_actions), window,
                                G_CONNECT_SWAPPED);
    update_actions(window);
}

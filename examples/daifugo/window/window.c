#include "window.h"

#include "ai-settings.h"
#include "labels.h"
#include "new-match.h"
#include "pacer.h"
#include "sidebar.h"
#include "table.h"

struct _DfWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *heading;
    DfTable *table;
    DfSidebar *sidebar;
    GtkPopover *context_menu;

    GameSettings settings;
    int human;
    gboolean open_hands;
    Pace pace;
    Game *game;
    Pacer *pacer;
};

G_DEFINE_FINAL_TYPE(DfWindow, df_window, ADW_TYPE_APPLICATION_WINDOW)

static guint changed;

/* Showing the game */

static GSimpleAction *
get_action(DfWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static gboolean
awaits_human(const Game *game)
{
    return game_awaits(game) == AWAIT_PLAY || game_awaits(game) == AWAIT_RETURN;
}

static void
refresh(gpointer data)
{
    DfWindow *self = data;
    const GameState *state = game_state(self->game);
    Await awaited = game_awaits(self->game);
    g_simple_action_set_enabled(get_action(self, "play"),
                                awaits_human(self->game) && df_table_get_selection(self->table));
    g_simple_action_set_enabled(get_action(self, "pass"), awaited == AWAIT_PLAY);
    g_simple_action_set_enabled(get_action(self, "auto"), state->seat != NO_SEAT);
    g_simple_action_set_enabled(get_action(self, "proceed"), awaited == AWAIT_PROCEED);
    df_table_show(self->table, self->game,
                  (TableView){.open_hands = self->open_hands,
                              .pausing = pacer_is_pausing(self->pacer),
                              .holding = pacer_is_holding(self->pacer)});

    g_autofree char *subtitle = g_strdup_printf("Round %d of %d · seed %" G_GUINT64_FORMAT,
                                                state->round, state->rounds, self->settings.seed);
    adw_window_title_set_subtitle(self->heading, subtitle);
    g_signal_emit(self, changed, 0);
}

/* News can change the selection, and the tick that brings it ends with a refresh. */
static void
on_news(const Game *game, const News *news, gpointer data)
{
    DfWindow *self = data;
    g_signal_handlers_block_by_func(self->table, refresh, self);
    pacer_hear(self->pacer, news);
    df_table_hear(self->table, game, news);
    df_sidebar_hear(self->sidebar, game, news, self->open_hands);
    g_signal_handlers_unblock_by_func(self->table, refresh, self);
}

/* The match */

static void
end_match(DfWindow *self)
{
    g_clear_pointer(&self->pacer, pacer_free);
    g_clear_pointer(&self->game, game_free);
}

static void
begin_match(DfWindow *self, const Options *options)
{
    /* First, since @options may point into the last game. */
    Game *game = options_new_game(options, on_news, self);
    end_match(self);
    self->settings = options->settings;
    self->human = options->human;
    self->game = game;
    self->pacer = pacer_new(game, self->pace, refresh, self);
    df_table_begin_match(self->table, self->human == NO_SEAT ? 0 : self->human);
    df_sidebar_begin_match(self->sidebar, game);
    pacer_hurry(self->pacer);
}

void
df_window_begin_match(DfWindow *self, const GameSettings *settings)
{
    Options options = {.settings = *settings, .human = self->human};
    for (int seat = 0; seat < N_SEATS; seat++)
        options.scripts[seat] = game_state(self->game)->seats[seat].script;
    begin_match(self, &options);
}

const Game *
df_window_get_game(DfWindow *self)
{
    return self->game;
}

void
df_window_set_script(DfWindow *self, int seat, const char *path)
{
    game_set_script(self->game, seat, path);
    refresh(self);
}

/* Actions */

#define ACTION(name)                                                                               \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,           \
                     gpointer window)

static void
choose(DfWindow *self, Cards cards)
{
    game_choose(self->game, cards);
    pacer_hurry(self->pacer);
}

ACTION(on_play)
{
    choose(window, df_table_get_selection(DF_WINDOW(window)->table));
}

ACTION(on_pass)
{
    choose(window, 0);
}

ACTION(on_auto)
{
    game_auto(DF_WINDOW(window)->game);
    pacer_hurry(DF_WINDOW(window)->pacer);
}

ACTION(on_proceed)
{
    game_proceed(DF_WINDOW(window)->game);
    pacer_hurry(DF_WINDOW(window)->pacer);
}

ACTION(on_deselect)
{
    df_table_clear_selection(DF_WINDOW(window)->table);
}

ACTION(on_new_match)
{
    gtk_window_present(df_new_match_new(window, &DF_WINDOW(window)->settings));
}

ACTION(on_ai_settings)
{
    gtk_window_present(df_ai_settings_new(window));
}

ACTION(on_help)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCE("help.ui"));
    GtkWindow *help = GTK_WINDOW(gtk_builder_get_object(builder, "help"));
    gtk_window_set_transient_for(help, window);
    gtk_window_present(help);
}

ACTION(on_show_hands)
{
    g_simple_action_set_state(action, value);
    DF_WINDOW(window)->open_hands = g_variant_get_boolean(value);
    refresh(window);
}

ACTION(on_pace)
{
    static const char *const NAMES[] = {
        [PACE_STEP] = "step", [PACE_SLOW] = "slow", [PACE_NORMAL] = "normal", [PACE_FAST] = "fast"};
    DfWindow *self = window;
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        if (g_str_equal(NAMES[i], g_variant_get_string(value, NULL))) {
            g_simple_action_set_state(action, value);
            self->pace = (Pace)i;
            pacer_set_pace(self->pacer, self->pace);
        }
    }
}

static void
open_menu_at(DfWindow *self, int x, int y)
{
    gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){x, y, 1, 1});
    gtk_popover_popup(self->context_menu);
}

ACTION(on_menu_key)
{
    open_menu_at(window, gtk_widget_get_width(window) / 3, gtk_widget_get_height(window) / 3);
}

static void
on_right_click(DfWindow *self, int presses G_GNUC_UNUSED, double x, double y)
{
    open_menu_at(self, (int)x, (int)y);
}

static const GActionEntry ACTIONS[] = {
    {.name = "play", .activate = on_play},
    {.name = "pass", .activate = on_pass},
    {.name = "auto", .activate = on_auto},
    {.name = "proceed", .activate = on_proceed},
    {.name = "deselect", .activate = on_deselect},
    {.name = "new-match", .activate = on_new_match},
    {.name = "ai-settings", .activate = on_ai_settings},
    {.name = "help", .activate = on_help},
    {.name = "context-menu", .activate = on_menu_key},
    {.name = "show-hands", .state = "false", .change_state = on_show_hands},
    {.name = "pace", .parameter_type = "s", .state = "'normal'", .change_state = on_pace},
};

/* The type */

static void
df_window_dispose(GObject *object)
{
    end_match(DF_WINDOW(object));
    G_OBJECT_CLASS(df_window_parent_class)->dispose(object);
}

static void
df_window_class_init(DfWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = df_window_dispose;
    changed = g_signal_new("changed", DF_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
    g_type_ensure(DF_TYPE_SIDEBAR);
    g_type_ensure(DF_TYPE_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("window.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, DfWindow, table);
    gtk_widget_class_bind_template_child(widget_class, DfWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, DfWindow, context_menu);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_right_click);
}

static void
df_window_init(DfWindow *self)
{
    self->pace = PACE_NORMAL;
    g_action_map_add_action_entries(G_ACTION_MAP(self), ACTIONS, G_N_ELEMENTS(ACTIONS), self);
    gtk_widget_init_template(GTK_WIDGET(self));
}

DfWindow *
df_window_new(GtkApplication *application, const Options *options)
{
    DfWindow *self = g_object_new(DF_TYPE_WINDOW, "application", application, NULL);
    self->open_hands = options->show_hands;
    g_simple_action_set_state(get_action(self, "show-hands"),
                              g_variant_new_boolean(self->open_hands));
    begin_match(self, options);
    return self;
}

#include "options.h"

/* The `max` of the machine's `rounds`. */
enum {
    MAX_ROUNDS = 999
};

static gboolean
read_number(const char *option, const char *text, guint64 least, guint64 most, guint64 *number,
            GError **error)
{
    if (g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "%s takes a number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT ", not '%s'",
                option, least, most, text);
    return FALSE;
}

static gboolean
read_int(const char *option, const char *text, int least, int most, int *number, GError **error)
{
    guint64 wide;
    if (!read_number(option, text, (guint64)least, (guint64)most, &wide, error))
        return FALSE;
    *number = (int)wide;
    return TRUE;
}

static gboolean
read_seed(const char *option, const char *text, gpointer data, GError **error)
{
    return read_number(option, text, 0, G_MAXUINT64, &((Options *)data)->settings.seed, error);
}

static gboolean
read_rounds(const char *option, const char *text, gpointer data, GError **error)
{
    return read_int(option, text, 1, MAX_ROUNDS, &((Options *)data)->settings.rounds, error);
}

static gboolean
read_seat(const char *option, const char *text, gpointer data, GError **error)
{
    return read_int(option, text, 0, N_SEATS - 1, &((Options *)data)->human, error);
}

static gboolean
read_script(const char *option, const char *text, gpointer data, GError **error)
{
    Options *options = data;
    int seat = g_ascii_digit_value(text[0]);
    if (seat < 0 || seat >= N_SEATS || text[1] != '=' || text[2] == '\0') {
        g_autofree char *shown = g_filename_display_name(text);
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "%s takes SEAT=SCRIPT with a seat from 0 to %d, not '%s'", option, N_SEATS - 1,
                    shown);
        return FALSE;
    }
    g_free(options->scripts[seat]);
    options->scripts[seat] = g_strdup(text + 2);
    return TRUE;
}

/* Adds --NAME and --no-NAME. The help lists the one that departs from the machine's param. */
static void
add_switch(GOptionGroup *group, const char *on, const char *off, gboolean *value, const char *what)
{
    g_autofree char *help = g_strdup_printf("Play %s %s", *value ? "without" : "with", what);
    const char *kept_help = g_intern_string(help);
    const GOptionEntry entries[] = {
        {on, 0, *value ? G_OPTION_FLAG_HIDDEN : 0, G_OPTION_ARG_NONE, value, kept_help, NULL},
        {off, 0, G_OPTION_FLAG_REVERSE | (*value ? 0 : G_OPTION_FLAG_HIDDEN), G_OPTION_ARG_NONE,
         value, kept_help, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_group_add_entries(group, entries);
}

gboolean
options_parse(Options *options, char **argv, GError **error)
{
    *options = (Options){.settings = game_default_settings()};
    GameSettings *settings = &options->settings;
    settings->seed = g_random_int();

    gboolean automatic = FALSE;
    g_autofree char *rounds_help = g_strdup_printf("Play N rounds (default %d)", settings->rounds);
    const GOptionEntry entries[] = {
        {"auto", 0, 0, G_OPTION_ARG_NONE, &automatic, "Let the computer play all four seats", NULL},
        {"window", 0, 0, G_OPTION_ARG_NONE, &options->window, "Play in a window", NULL},
        {"seat", 0, 0, G_OPTION_ARG_CALLBACK, read_seat, "Sit at seat 0 to 3 (default 0)", "SEAT"},
        {"ai", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, read_script,
         "Give a seat a Python or Ruby script; may be repeated", "SEAT=SCRIPT"},
        {"seed", 0, 0, G_OPTION_ARG_CALLBACK, read_seed, "Repeat the deals of this seed", "N"},
        {"rounds", 0, 0, G_OPTION_ARG_CALLBACK, read_rounds, rounds_help, "N"},
        {"show-hands", 0, 0, G_OPTION_ARG_NONE, &options->show_hands, "Show all hands", NULL},
        G_OPTION_ENTRY_NULL,
    };
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, options, NULL);
    g_option_group_add_entries(group, entries);
    add_switch(group, "revolution", "no-revolution", &settings->revolution, "revolutions");
    add_switch(group, "suit-lock", "no-suit-lock", &settings->suit_lock, "the suit lock");
    add_switch(group, "sequence-lock", "no-sequence-lock", &settings->sequence_lock,
               "the sequence lock");
    add_switch(group, "fouls", "no-fouls", &settings->fouls, "fouls");
    add_switch(group, "exchange", "no-exchange", &settings->exchange, "the exchange of cards");

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, "Daifugō: race three others to empty your hand.");
    g_option_context_set_main_group(context, group);

    g_auto(GStrv) rest = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &rest, error))
        return FALSE;
    if (g_strv_length(rest) > 1) {
        g_autofree char *shown = g_filename_display_name(rest[1]);
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "Unexpected argument '%s'",
                    shown);
        return FALSE;
    }
    if (automatic)
        options->human = NO_SEAT;
    return TRUE;
}

void
options_clear(Options *options)
{
    for (int seat = 0; seat < N_SEATS; seat++)
        g_clear_pointer(&options->scripts[seat], g_free);
}

Game *
options_new_game(const Options *options, GameListener listener, gpointer data)
{
    Game *game = game_new(&options->settings, listener, data);
    for (int seat = 0; seat < N_SEATS; seat++) {
        game_set_human(game, seat, seat == options->human);
        game_set_script(game, seat, options->scripts[seat]);
    }
    return game;
}

/* Attach, with real games, each on a port of the case's own. */
#include "../attach/ports.h"
#include "driver/driver.h"
#include "games/games.h"

#include <string.h>

static const char *
start_attached_editor(const char *machine)
{
    const char *port = format_text("%u", reserve_ports(1));
    write_file("m.ksm", read_file(source_path("%s", machine)));
    START_EDITOR(.file = "m.ksm", .debug_ports = port);
    expect_shown("KkSurface");
    click("Attach");
    expect_shown("Waiting for a game that runs*");
    return port;
}

static void
watch_guard(const char *name)
{
    expect_shown("Pause All");
    click("Instance to Watch");
    click(format_text("GtkPopover > %s (?)", name));
    expect_gone("GtkPopover");
    expect_text("KkAttachBar > instances", name);
}

/* The editor has gone, so the driver's own waiting would give up. */
static void
expect_game_to_print_more(void)
{
    gsize known = strlen(read_file(GAME_LOG));
    gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
    while (!strstr(read_file(GAME_LOG) + known, "gate: look")) {
        REQUIRE(g_get_monotonic_time() < deadline);
        g_usleep(G_USEC_PER_SEC / 20);
    }
}

static void
tune_and_die(gconstpointer target)
{
    const char *const *game = build_guards(target);
    if (!game)
        return;
    start_game(game, start_attached_editor(GUARD_MACHINE));
    watch_guard("gate");
    expect_shown("Settings change the game at once.");
    expect_answer("marked", "current", "Patrol");
    CHECK_STR(read_file(GAME_LOG), "gate: walk\ntower: walk\n");

    slide("slider", 100);
    expect_file(GAME_LOG, "gate: look");
    click("KkPlayPanel > Pause");
    expect_shown("Paused*");
    kill_program();
    expect_game_to_print_more();
    CHECK_LACKS(read_file(GAME_LOG), "tower: look");
    stop_game();
}

TEST_CASES(targets)
{
    const char *targets[] = {"c", "csharp", "lua"};
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
        add_case(format_text("a_slider_changes_a_game_that_outlives_the_editor/%s", targets[i]),
                 tune_and_die, targets[i], NULL);
}

static const char *
play_daifugo_to_the_end(void)
{
    /* In one piece, because the game ends before it has read them all. */
    g_autoptr(GString) turns = g_string_new(NULL);
    for (int turn = 0; turn < 100; turn++)
        g_string_append(turns, "auto\n");
    type_into_game(turns->str);
    CHECK_INT(finish_game(), 0);
    return read_file(GAME_LOG);
}

TEST(a_slider_brings_a_revolution_to_daifugo)
{
    const char *game[] = {build_path("daifugo-debug"), "--seed", "1", "--rounds", "1", NULL};
    start_game(game, "off");
    CHECK_LACKS(play_daifugo_to_the_end(), "Revolution!");

    start_game(game, start_attached_editor("examples/daifugo/daifugo.ksm"));
    expect_text("KkAttachBar", "In the game, rounds is 1.");
    expect_shown("KkPlayPanel > Match › * › AskHuman");
    slide("KkSettingRow #7 > slider", -100);
    expect_xml("\"revolution_size\" type=\"int\" value=\"2\"");
    click("KkPlayPanel > Pause");
    expect_shown("Paused*");
    kill_program();
    const char *match = play_daifugo_to_the_end();
    CHECK_CONTAINS(match, "Revolution!");
    CHECK_CONTAINS(match, "wins");
}

TEST(steers_the_chosen_instance_and_follows_a_restart)
{
    const char *const *game = build_guards("c");
    const char *port = start_attached_editor(GUARD_MACHINE);
    start_game(game, port);
    watch_guard("tower");
    expect_shown("Value of hits");
    CHECK_STR(ask("unnamed", NULL), "");
    right_click("item:Search");
    click("GtkPopoverMenu > Breakpoint");
    click("KkInputs > alarm");
    expect_shown("At a breakpoint*");
    expect_answer("marked", "current", "Search");
    expect_file(GAME_LOG, "tower: look");
    click("Trace");
    expect_shown("KkTracePage > Patrol → Search");
    fill("Value of hits", "41");
    press("Return F7");
    expect_shown("Paused*");
    expect_text("Value of hits", "41");
    click("Resume All");
    expect_answer("marked", "current", "Patrol");

    stop_game();
    expect_shown("The game has gone*");
    slide("slider", 100);
    start_game(game, port);
    expect_shown("At a breakpoint*");
    expect_text("KkAttachBar > instances", "gate");

    click("item:Asleep");
    fill("wait > view", "alarm");
    expect_shown("The game was built from another version of this file.");
    click("Detach");
    expect_gone("KkPlayPanel");
    expect_game_to_print_more();
    press("ctrl+shift+a");
    expect_shown("KkPlayPanel");
    quit_without_saving();
    stop_game();
}

static GSocket *
greet_next_caller(GSocket *listener)
{
    GSocket *caller = NULL;
    for (Wait wait = {.what = "a call"}; !(caller = g_socket_accept(listener, NULL, NULL));)
        keep_waiting(&wait);
    char handshake[64];
    g_socket_receive(caller, handshake, sizeof handshake, NULL, NULL);
    send_text(caller, "hello 1 Guard <b> ../c\n");
    return caller;
}

TEST(bears_a_crowd_and_nonsense)
{
    const char *port = start_attached_editor(GUARD_MACHINE);
    g_autoptr(GSocket) listener = listen_at((guint16)g_ascii_strtoull(port, NULL, 10));
    g_object_unref(greet_next_caller(listener));
    g_autoptr(GSocket) editor = greet_next_caller(listener);
    g_autoptr(GString) flood = g_string_new(NULL);
    for (int id = 1; id <= 3000; id++)
        g_string_append_printf(flood, "instance %d running Nowhere \"%d<i>%%FF&\"\n\xff\x01 end\n",
                               id, id);
    send_text(editor, flood->str);
    send_text(editor, "error \"<b>%0A\"\n");
    expect_shown("The game refused a change: <b>*");
    CHECK_STR(ask("unnamed", NULL), "");
    click("Instance to Watch");
    fill("search_entry", "2999");
    expect_gone("GtkPopover > GtkListView > *(1)");
    click("GtkPopover > GtkListView > *(2999)");
    expect_text("KkAttachBar > instances", "<i>\uFFFD& (2999)");
    send_text(editor, "view 2999 paused 5\nframe Nowhere - -\nvar hits \"x\"\nend\n");
    expect_shown("Paused · tick 5");
    click("Choose a Game");
    expect_shown("GtkPopoverMenu > ? game on port*");
    g_socket_close(listener, NULL);
    g_socket_close(editor, NULL);
    expect_shown("The game has gone*");
    click("play_button");
    expect_gone("KkAttachBar");
    quit_program();
}

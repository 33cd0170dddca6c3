#include "player.h"

enum {
    MAX_TURNS = 1000
};

void
start_game(const char *options, gboolean dark)
{
    g_auto(GStrv) argv = g_strsplit(format_text("program %s", options), " ", -1);
    g_free(argv[0]);
    argv[0] = g_strdup(build_path("tests/examples/daifugo/window/probed-daifugo"));
    start_program((Program){.argv = (const char *const *)argv, .dark = dark});
    expect_title("Daifugō");
}

void
click_cards(const char *cards)
{
    g_auto(GStrv) names = g_strsplit(cards, " ", -1);
    for (char **name = names; *name; name++)
        click(format_text("card:%s", *name));
}

void
play_cards(const char *cards)
{
    click_cards(cards);
    click("play");
}

void
choose_from_menu(const char *item)
{
    right_click("pile");
    click(format_text("context_menu > %s", item));
}

void
make_computers_wait(void)
{
    choose_from_menu("Wait for Auto");
    expect_gone("context_menu");
}

void
press_auto_until(const char *spot)
{
    for (int turns = 0; !*ask("shown", spot); turns++) {
        REQUIRE(turns < MAX_TURNS);
        press("a");
    }
}

void
expect_latest(const char *lines)
{
    expect_answer("text", "log", format_text("*%s", lines));
}

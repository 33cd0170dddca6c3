/* Takes screenshots into the folder that SCREENSHOT_FOLDER names. `./dev screenshots` runs it. */
#include "player.h"

static void
shoot(const char *name, gconstpointer dark)
{
    const char *folder = g_getenv("SCREENSHOT_FOLDER");
    REQUIRE(folder);
    send_input("mousemove 1599 999");
    save_screenshot(format_text("%s/%s%s.png", folder, name, dark ? "-dark" : ""));
}

static void
reach_a_lock(gconstpointer dark)
{
    start_game(WINNING_DEAL " --rounds=2", dark != NULL);
    play_cards("3♦");
    expect_text("prompt", "Your turn: beat");
    click_cards("Q♦");
}

static void
take_guide(gconstpointer unused G_GNUC_UNUSED)
{
    reach_a_lock(NULL);
    shoot("window", NULL);
    kill_program();
}

static void
take_phases(gconstpointer dark)
{
    reach_a_lock(dark);
    play_cards("K♠");
    shoot("daifugo-refusal", dark);
    resize_window(640, 520);
    shoot("daifugo-small", dark);
    resize_window(1600, 600);
    shoot("daifugo-wide", dark);
    resize_window(1120, 760);
    press_auto_until("results");
    shoot("daifugo-results", dark);
    click("Next round");
    expect_shown("Give back");
    shoot("daifugo-exchange", dark);
    press_auto_until("results");
    click("Final standings");
    expect_shown("Play again");
    right_click("far_plate");
    shoot("daifugo-end", dark);
    kill_program();
}

static void
take_dialogs(gconstpointer dark)
{
    static const char *const DIALOGS[] = {"AI settings", "New match", "How to play"};
    start_game("--seed=423 --show-hands --ai=2=sly.py", dark != NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(DIALOGS); i++) {
        choose_from_menu(DIALOGS[i]);
        switch_to_window(DIALOGS[i]);
        shoot(format_text("daifugo-dialog-%zu", i), dark);
        close_window(DIALOGS[i]);
    }
    resize_window(1600, 1000);
    play_cards("3♠ 4♠ 5♠ 6♠");
    expect_shown("AdwToastWidget");
    shoot("daifugo-large", dark);
    kill_program();
}

TEST_CASES(shots)
{
    add_case("guide/window", take_guide, NULL, NULL);
    add_case("review/phases-light", take_phases, NULL, NULL);
    add_case("review/phases-dark", take_phases, "dark", NULL);
    add_case("review/dialogs-light", take_dialogs, NULL, NULL);
    add_case("review/dialogs-dark", take_dialogs, "dark", NULL);
}

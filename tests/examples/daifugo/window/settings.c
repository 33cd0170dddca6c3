/* The window's options, menus and dialogs. */
#include "player.h"

#define BACKS "# # # # # # # # # # # # #"

TEST(hides_the_other_hands_until_asked)
{
    start_game(WINNING_DEAL, FALSE);
    expect_answer("cards", "left_hand", BACKS);
    expect_answer("cards", "far_hand", BACKS);
    expect_answer("cards", "right_hand", BACKS);
    expect_gone("3 of spades");

    choose_from_menu("Show all hands");
    expect_answer("cards", "right_hand", "3♠ 4♠ 5♠ 7♣ 8♠ 8♥ 8♦ 9♥ 9♦ 10♣ Q♠ K♣ 2♣");
    expect_shown("3 of spades");

    choose_from_menu("Show all hands");
    expect_answer("cards", "right_hand", BACKS);
    quit_program();
}

static void
open_ai_settings(void)
{
    choose_from_menu("AI settings");
    switch_to_window("AI settings");
}

TEST(attaches_and_removes_a_script)
{
    if (!need_program("python3"))
        return;
    write_file("<shy> & co.py", "result = []\n");
    start_game(WINNING_DEAL, FALSE);
    make_computers_wait();
    open_ai_settings();
    expect_answer("unnamed", NULL, "");
    click("DfScriptRow #2 > Attach…");
    choose_file("Script for seat 1", "<shy> & co.py");
    expect_text("DfScriptRow #2", "Seat 1\n<shy> & co.py");
    expect_text("DfScriptRow #3", "Seat 2\nDefault AI");
    close_window("AI settings");

    expect_text("left_plate", "<shy> & co.py");
    play_cards("3♦");
    click("auto");
    expect_latest("Seat 0 plays 3♦\nSeat 1 passes");

    open_ai_settings();
    click("DfScriptRow #2 > Remove");
    expect_text("DfScriptRow #2", "Default AI");
    press("Escape");
    expect_title("Daifugō");
    press_auto_until("left_plate > Played*");
    expect_answer("text", "left_plate", "Seat 1\n12 cards\n*");
    quit_program();
}

TEST(reports_a_failing_script_and_plays_on)
{
    if (!need_program("python3"))
        return;
    write_file("broken.py", "raise ValueError('<b>&')\n");
    start_game(WINNING_DEAL " --ai=1=broken.py", FALSE);
    play_cards("3♦");
    expect_text("log", "The script of seat 1 failed: *ValueError*<b>&*\nSeat 1 plays 4♦");
    expect_text("prompt", "Your turn");
    quit_program();
}

TEST(begins_a_new_match_while_a_script_runs)
{
    if (!need_program("python3"))
        return;
    write_file("slow.py", "while True: pass\n");
    start_game(WINNING_DEAL " --ai=1=slow.py --no-fouls", FALSE);
    play_cards("3♦");
    click("New match");
    switch_to_window("New match");
    expect_answer("unnamed", NULL, "");
    fill("rounds", "7");
    click("Deal");
    expect_title("Daifugō");
    expect_answer("text", "log", "Round 1 of 7*");
    expect_text("left_plate", "slow.py");
    quit_program();
}

TEST(takes_the_seat_and_the_rules_from_its_options)
{
    start_game("--seed=1 --seat=3 --rounds=9 --show-hands --no-revolution", FALSE);
    expect_text("heading", "Round 1 of 9 · seed 1");
    expect_text("near_plate", "Seat 3 (you)");
    expect_text("left_plate", "Seat 0\n14 cards");
    expect_answer("cards", "left_hand", "3♥ 4♠ *");
    play_cards("10♠ 10♥ 10♦ JK");
    expect_text("log", "Seat 3 plays 10♠ 10♥ 10♦ JK\nSeat 0 passes");
    expect_gone("revolution");
    quit_program();
}

TEST(lets_one_watch_four_computers)
{
    start_game(WINNING_DEAL " --auto", FALSE);
    expect_text("log", "Seat 0 plays 3♦\nSeat 1 plays 4♦");
    expect_answer("cards", "near_hand", "# # *");
    press("F1");
    switch_to_window("How to play");
    press("Escape");
    expect_title("Daifugō");
    quit_program();
}

TEST(opens_from_the_terminal_program)
{
    start_program((Program){.argv = (const char *const[]){build_path("daifugo"), "--window", NULL},
                            .unprobed = TRUE});
    expect_title("Daifugō");
    close_window("Daifugō");
    expect_exit();
}

TEST(refuses_a_bad_option_or_no_display)
{
    Outcome outcome = RUN("daifugo-window", "--rounds=0");
    CHECK_STATUS(outcome, 2);
    CHECK_CONTAINS(outcome.err, "--rounds takes a number");
    outcome =
        RUN("GDK_BACKEND=x11", "DISPLAY=", "DBUS_SESSION_BUS_ADDRESS=disabled:", "daifugo-window");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "there is no display");
}

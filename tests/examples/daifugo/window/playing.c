/* Matches in the real window. The computers' moves follow from the deal and the default AI. */
#include "player.h"

TEST(plays_a_whole_trick_with_the_mouse)
{
    start_game(WINNING_DEAL, FALSE);
    expect_answer("cards", "near_hand", WINNING_HAND);
    expect_text("near_plate", "Seat 0 (you)\n14 cards\nNo move yet\nTurn");

    play_cards("3♦");
    expect_text("prompt", "Your turn: beat 10♦ from seat 2");
    expect_shown("On the table: 10 of diamonds");
    expect_text("suit_lock", "♦");
    expect_answer("text", "left_plate", "Seat 1\n12 cards\nPlayed 4♦");
    expect_answer("text", "right_plate", "Seat 3\n13 cards\nPassed");
    expect_answer("playable", NULL, "J♦ Q♦ JK");

    play_cards("Q♦");
    expect_text("prompt", "Your turn: beat 2♦ from seat 1");
    play_cards("JK");
    expect_latest("Seat 0 plays JK\nSeat 1 passes\nSeat 2 passes\nSeat 3 passes\nThe trick clears");
    expect_shown("The table is empty");
    expect_gone("suit_lock");
    expect_text("prompt", "Your turn: lead");
    expect_answer("cards", "near_hand", "5♦ 5♣ 6♦ 6♣ 7♦ 9♠ J♦ K♠ A♠ A♥ 2♥");
    quit_program();
}

static void
expect_refusal(const char *part)
{
    expect_text("prompt", part);
    expect_answer("cards", "near_hand", WINNING_HAND);
    expect_shown("The table is empty");
    expect_answer("text", "log", "Round 1 of 5");
    expect_shown("near_plate > turn");
}

TEST(explains_an_illegal_choice_and_changes_nothing)
{
    start_game(WINNING_DEAL, FALSE);
    click("pass");
    expect_refusal("The leader must play.");
    play_cards("5♣ 6♦");
    expect_refusal("neither a group of one value nor a run");
    expect_answer("selected", NULL, "5♣ 6♦");

    click_cards("5♣");
    expect_text("prompt", "Your turn");
    play_cards("5♦");
    expect_text("log", "Seat 0 plays 5♦ 6♦");
    quit_program();
}

TEST(auto_takes_one_turn_and_pass_gives_one_up)
{
    start_game(WINNING_DEAL, FALSE);
    make_computers_wait();
    click("auto");
    expect_text("prompt", "Seat 1’s turn: press Auto");
    expect_latest("Seat 0 plays 3♦");
    expect_shown("left_plate > turn");
    expect_gone("near_plate > turn");

    click("auto");
    expect_latest("Seat 1 plays 4♦\nSuit lock: only ♦");
    click("auto");
    click("auto");
    expect_text("prompt", "Your turn");
    click_cards("J♦");
    click("pass");
    expect_latest("Seat 3 passes\nSeat 0 passes");
    expect_answer("text", "near_plate", "Seat 0 (you)\n13 cards\nPassed");
    expect_answer("selected", NULL, "");

    choose_from_menu("Fast");
    expect_text("log", "Seat 0 passes\nSeat 1 plays 2♦");
    quit_program();
}

TEST(plays_with_the_keyboard)
{
    start_game(WINNING_DEAL, FALSE);
    make_computers_wait();
    press("End space Left Up");
    expect_answer("selected", NULL, "2♥ JK");
    press("Down");
    expect_answer("selected", NULL, "JK");
    press("Escape Home Right space Right space Return");
    expect_latest("Seat 0 plays 5♦ 5♣");
    press("a a a p");
    expect_latest("Seat 0 passes");
    expect_focus("near_hand");
    press("Tab");
    expect_focus("auto");
    press("shift+F10");
    expect_shown("context_menu");
    press("Escape");
    expect_answer("unnamed", NULL, "");
    quit_program();
}

TEST(shows_a_revolution_and_reorders_the_hand)
{
    start_game("--seed=423", TRUE);
    make_computers_wait();
    expect_gone("revolution");
    play_cards("3♠ 4♠ 5♠ 6♠");
    expect_shown("revolution");
    expect_answer("cards", "near_hand", "2♦ A♥ K♠ J♥ J♦ 7♦ 7♣ 3♦ 3♣ JK");
    quit_program();
}

TEST(shows_a_sequence_lock_in_a_small_window)
{
    start_game("--seed=1051", FALSE);
    resize_window(640, 520);
    expect_gone("sidebar");
    make_computers_wait();
    play_cards("10♦ J♦");
    expect_gone("sequence_lock");
    click("auto");
    expect_shown("sequence_lock");
    expect_gone("suit_lock");
    click("Standings and latest actions");
    expect_text("log", "Seat 1 plays Q♥ K♥");
    quit_program();
}

TEST(shows_the_results_and_lets_the_winner_choose_what_to_give_back)
{
    start_game(WINNING_DEAL " --rounds=2", FALSE);
    press_auto_until("results");
    expect_text("results", "Round 1 is over");
    expect_text("results", "Daifugō\nSeat 0 (you)\n+3\n3");
    expect_text("results", "Daihinmin\nSeat 2\n+0\n0");
    expect_text("standings",
                "1st\nSeat 0 (you)\n3\n2nd\nSeat 1\n2\n3rd\nSeat 3\n1\n4th\nSeat 2\n0");
    expect_focus("Next round");
    press("Return");

    expect_text("prompt", "You get A♠ 2♥. Choose 2 cards to give back");
    expect_focus("near_hand");
    make_computers_wait();
    play_cards("Q♣");
    expect_answer("text", "prompt", "Choose 2 cards to give back.");
    click_cards("7♦");
    click("Give back");
    expect_text("log", "Seat 0 gives 7♦ Q♣ to seat 2\nSeat 3 gives 1 card to seat 1");
    expect_answer("cards", "near_hand", "5♠ 6♥ 6♦ 8♠ 9♠ 10♠ 10♥ J♠ K♠ A♠ A♥ 2♥ JK");
    expect_answer("selected", NULL, "");
    quit_program();
}

TEST(shows_a_foul_and_ends_the_match)
{
    start_game("--seed=4 --rounds=1", FALSE);
    press_auto_until("results");
    expect_text("results", "Daihinmin (foul)\nSeat 3");
    expect_text("right_plate", "Foul: Daihinmin");
    click("Final standings");
    expect_text("results", "You win the match!");

    expect_focus("Play again");
    click("Play again");
    switch_to_window("New match");
    click("Deal");
    expect_title("Daifugō");
    expect_gone("results");
    expect_text("standings", "–\nSeat 0 (you)\n0");
    quit_program();
}

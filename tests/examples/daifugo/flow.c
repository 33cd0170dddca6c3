/* What the machine decides: turns, places, the exchange, its switches, and failing scripts. */
#include "rig.h"

#include "support/harness.h"

/* The seat that is @steps after @seat. */
static int
after(int seat, int steps)
{
    return (seat + steps) % N_SEATS;
}

/* Three seats go out in turn, from the leader. */
static void
finish_round(Rig *rig)
{
    rig_go_out(rig, "4♠");
    rig_go_out(rig, "5♥");
    rig_go_out(rig, "6♠");
    REQUIRE(game_awaits(rig->game) == AWAIT_PROCEED);
}

static void
proceed(Rig *rig)
{
    game_proceed(rig->game);
    rig_settle(rig);
}

TEST(a_seat_that_passed_may_play_again)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int first = rig->state->seat;
    rig_play(rig, "4♠, pass, 5♥, pass, pass, 6♦, pass, pass");
    CHECK_LACKS(rig->news->str, "clears");
    rig_play(rig, "pass");
    CHECK_CONTAINS(rig->news->str, "clears");
    CHECK_INT(rig->state->seat, after(first, 1));
}

TEST(the_next_seat_leads_after_one_that_has_finished)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int first = rig->state->seat;
    rig_go_out(rig, "4♠");
    rig_go_out(rig, "5♥");
    rig_play(rig, "pass, pass");
    CHECK_INT(rig->state->table.play.shape, SHAPE_NONE);
    CHECK_INT(rig->state->seat, after(first, 2));
}

static gboolean
is_foul(const GameSettings *settings, gboolean revolution, const char *cards)
{
    g_autoptr(Rig) rig = rig_new(settings);
    const Seat *seat = &rig->state->seats[rig->state->seat];
    if (revolution)
        rig_revolt(rig);
    rig_go_out(rig, cards);
    CHECK_INT(seat->place, seat->fouled ? 3 : 0);
    CHECK(rig->state->table.play.cards == cards_from(cards));
    return seat->fouled;
}

TEST(going_out_on_the_joker_or_the_strongest_value_is_a_foul)
{
    CHECK(is_foul(NULL, FALSE, "A♠ 2♠"));
    CHECK(is_foul(NULL, FALSE, "5♠ JK"));
    CHECK(!is_foul(NULL, FALSE, "3♠"));
    CHECK(is_foul(NULL, TRUE, "3♠"));
    CHECK(is_foul(NULL, TRUE, "JK"));
    CHECK(!is_foul(NULL, TRUE, "2♠"));
}

TEST(a_foul_is_judged_before_the_order_flips)
{
    CHECK(is_foul(NULL, FALSE, "2♠ 2♥ 2♦ 2♣"));
    CHECK(!is_foul(NULL, FALSE, "3♠ 3♥ 3♦ 3♣"));
}

TEST(the_first_to_foul_is_last)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int first = rig->state->seat;
    rig_go_out(rig, "2♠");
    rig_go_out(rig, "JK");
    rig_play(rig, "pass, pass");
    rig_go_out(rig, "4♠");
    static const int PLACES[] = {3, 2, 0, 1};
    for (int i = 0; i < N_SEATS; i++) {
        CHECK_INT(rig->state->seats[after(first, i)].place, PLACES[i]);
        CHECK_INT(rig->state->seats[after(first, i)].total, 3 - PLACES[i]);
    }
}

TEST(a_human_chooses_what_to_give_back)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int winner = rig->state->seat;
    finish_round(rig);
    proceed(rig);
    CHECK_INT(game_awaits(rig->game), AWAIT_RETURN);
    CHECK_INT(rig->state->seat, winner);

    Cards hand = rig->state->seats[winner].hand;
    Cards best = cards_last(hand, 2, FALSE);
    const Cards wrong[] = {0, cards_last(hand, 3, FALSE),
                           cards_first(WHOLE_DECK & ~hand, 2, FALSE)};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        game_choose(rig->game, wrong[i]);
        rig_settle(rig);
        CHECK(rig->state->seats[winner].hand == hand);
    }
    CHECK_CONTAINS(rig->news->str, "Choose 2 cards to give back.");

    game_choose(rig->game, best);
    rig_settle(rig);
    CHECK((rig->state->seats[after(winner, 3)].hand & best) == best);
    CHECK_INT(rig->state->seat, after(winner, 1));
    CHECK_INT(rig->state->owed, 1);
}

TEST(answers_that_are_not_awaited_change_nothing)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    game_proceed(rig->game);
    for (int i = 0; i < 5; i++)
        game_tick(rig->game);
    CHECK_INT(game_awaits(rig->game), AWAIT_PLAY);
    CHECK_INT(rig->state->turn, 1);

    finish_round(rig);
    game_choose(rig->game, cards_from("3♠"));
    game_auto(rig->game);
    game_tick(rig->game);
    CHECK_STR(game_machine_state(rig->game), "Results");
}

TEST(a_seat_that_a_human_leaves_plays_on)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int first = rig->state->seat;
    game_set_human(rig->game, first, FALSE);
    rig_settle(rig);
    CHECK_INT(rig->state->seats[first].deed, DEED_PLAYED);
}

/* Switches. Each leaves the others alone. */

TEST(revolution_can_be_switched_off)
{
    GameSettings settings = game_default_settings();
    settings.revolution = FALSE;
    g_autoptr(Rig) rig = rig_new(&settings);
    rig_play(rig, "8♠ 8♥ 8♦ 8♣");
    CHECK(!rig->state->table.revolution);
    CHECK(rig_try(rig, "9♠ 9♥ 9♦ 9♣"));
}

TEST(the_suit_lock_can_be_switched_off)
{
    GameSettings settings = game_default_settings();
    settings.suit_lock = FALSE;
    g_autoptr(Rig) rig = rig_new(&settings);
    rig_play(rig, "3♠ 4♠, 5♠ 6♠");
    CHECK(!rig_try(rig, "8♠ 9♠"));
    CHECK(rig_try(rig, "7♥ 8♥"));
}

TEST(the_sequence_lock_can_be_switched_off)
{
    GameSettings settings = game_default_settings();
    settings.sequence_lock = FALSE;
    g_autoptr(Rig) rig = rig_new(&settings);
    rig_play(rig, "3♠ 4♠, 5♠ 6♠");
    CHECK(!rig_try(rig, "7♥ 8♥"));
    CHECK(rig_try(rig, "8♠ 9♠"));
}

TEST(fouls_can_be_switched_off)
{
    GameSettings settings = game_default_settings();
    settings.fouls = FALSE;
    CHECK(!is_foul(&settings, FALSE, "2♠ JK"));
}

TEST(the_exchange_can_be_switched_off)
{
    GameSettings settings = game_default_settings();
    settings.exchange = FALSE;
    g_autoptr(Rig) rig = rig_new(&settings);
    int first = rig->state->seat;
    finish_round(rig);
    proceed(rig);
    CHECK_LACKS(rig->news->str, "gives");
    CHECK_INT(game_awaits(rig->game), AWAIT_PLAY);
    CHECK_INT(rig->state->seat, after(first, 3));
}

TEST(a_match_has_as_many_rounds_as_are_set)
{
    GameSettings settings = game_default_settings();
    CHECK_INT(settings.rounds, 5);
    settings.rounds = 1;
    g_autoptr(Rig) rig = rig_new(&settings);
    finish_round(rig);
    proceed(rig);
    CHECK_INT(game_awaits(rig->game), AWAIT_NOTHING);
}

/* Scripts. The leader has one, and leads each trick. */

static const char GOOD[] = "result = [hand[0]]\n";
static const char BROKEN[] = "1 / 0\n";
static const char CHEAT[] = "result = []\n";

static void
lead_by_script(Rig *rig, const char *code)
{
    int seat = rig->state->seat;
    write_file("ai.py", code);
    game_auto(rig->game);
    rig_settle(rig);
    CHECK_INT(rig->state->table_seat, seat);
    rig_play(rig, "pass, pass, pass");
}

TEST(only_three_failures_in_a_row_detach_a_script)
{
    if (!need_program("python3"))
        return;
    g_autoptr(Rig) rig = rig_new(NULL);
    Seat *seat = &rig->state->seats[rig->state->seat];
    seat->hand = cards_from("3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠");
    game_set_script(rig->game, rig->state->seat, "ai.py");

    const char *const turns[] = {BROKEN, CHEAT, GOOD, CHEAT, BROKEN};
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++)
        lead_by_script(rig, turns[i]);
    CHECK_STR(seat->script, "ai.py");
    CHECK_CONTAINS(rig->news->str, "ZeroDivisionError");
    CHECK_CONTAINS(rig->news->str, "illegal result (pass): The leader must play.");

    lead_by_script(rig, BROKEN);
    CHECK(seat->script == NULL);
    CHECK_CONTAINS(rig->news->str, "ai.py, is detached");
}

TEST(attaching_a_script_again_forgives_its_failures)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    const Seat *seat = &rig->state->seats[rig->state->seat];
    game_set_script(rig->game, rig->state->seat, "missing.py");
    lead_by_script(rig, GOOD);
    lead_by_script(rig, GOOD);
    game_set_script(rig->game, rig->state->seat, seat->script);
    lead_by_script(rig, GOOD);
    CHECK_STR(seat->script, "missing.py");
}

static void
remove_script(gboolean once_answered)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    int seat = rig->state->seat;
    write_file("ai.py", BROKEN);
    game_set_script(rig->game, seat, "ai.py");
    game_auto(rig->game);
    game_tick(rig->game);
    CHECK_INT(game_awaits(rig->game), AWAIT_SCRIPT);
    while (once_answered && game_awaits(rig->game) == AWAIT_SCRIPT)
        g_main_context_iteration(NULL, TRUE);

    game_set_script(rig->game, seat, NULL);
    rig_settle(rig);
    CHECK_INT(rig->state->table_seat, seat);
    CHECK_LACKS(rig->news->str, "failed");
}

TEST(a_script_can_be_removed_on_its_own_turn)
{
    remove_script(FALSE);
    remove_script(TRUE);
}

/* The shuffle, and the default AI's choices. */
#include "rig.h"

#include "game/deck.h"
#include "support/harness.h"

typedef struct {
    const char *name;
    gboolean revolution;
    const char *trick;
    const char *hand;
    const char *choice;
} Row;

static const Row ROWS[] = {
    {"leads_all_of_its_weakest_value", FALSE, "", "4♠ 4♦ 4♣ 5♠ JK", "4♠ 4♦ 4♣"},
    {"never_leads_a_run", FALSE, "", "3♠ 4♠ 5♠", "3♠"},
    {"leads_high_in_a_revolution", TRUE, "", "3♠ 2♥ 2♣ JK", "2♥ 2♣"},
    {"keeps_the_joker_back", FALSE, "", "2♠ JK", "2♠"},
    {"leads_the_joker_last", FALSE, "", "JK", "JK"},
    {"follows_as_weakly_as_it_can", FALSE, "7♠", "5♠ 9♣ 9♥ K♠ JK", "9♥"},
    {"follows_low_in_a_revolution", TRUE, "7♠", "3♠ 5♣ 9♥", "5♣"},
    {"spends_the_joker_on_a_weaker_group", FALSE, "5♠ 5♥", "6♦ 7♠ 7♥ JK", "6♦ JK"},
    {"spares_the_joker_in_a_tie", FALSE, "5♠ 5♥", "7♠ 7♦ 7♣ JK", "7♠ 7♦"},
    {"spares_the_joker_though_it_comes_first", FALSE, "3♦ 4♦", "6♠ 6♣ 7♣ JK", "6♣ 7♣"},
    {"takes_the_earliest_of_equal_runs", FALSE, "3♦ 4♦", "6♥ 7♥ 6♣ 7♣", "6♥ 7♥"},
    {"compares_card_by_card", FALSE, "3♦ 4♦ 5♦", "7♥ 9♥ 7♣ 8♣ JK", "7♥ 9♥ JK"},
    {"obeys_the_suit_lock", FALSE, "4♥, 7♥", "8♠ Q♥", "Q♥"},
    {"obeys_the_sequence_lock", FALSE, "3♠ 4♠, 5♥ 6♥", "8♦ 9♦ JK", "8♦ JK"},
    {"plays_even_a_foul", FALSE, "A♠", "2♥", "2♥"},
    {"passes_when_it_must", FALSE, "A♠ A♥", "3♠ 3♥ 2♦", ""},
};

static void
check_row(gconstpointer data)
{
    const Row *row = data;
    g_autoptr(Rig) rig = rig_new(NULL);
    if (row->revolution)
        rig_revolt(rig);
    rig_play(rig, row->trick);

    Seat *seat = &rig->state->seats[rig->state->seat];
    seat->hand = cards_from(row->hand);
    game_auto(rig->game);
    rig_settle(rig);
    CHECK_INT(seat->deed, *row->choice == '\0' ? DEED_PASSED : DEED_PLAYED);
    CHECK_STR(text_of(seat->previous), row->choice);
}

TEST_CASES(rows)
{
    for (const Row *row = ROWS; row < ROWS + G_N_ELEMENTS(ROWS); row++)
        add_case(row->name, check_row, row, NULL);
}

TEST(splitmix64_gives_its_known_numbers)
{
    guint64 stream = 0;
    CHECK(splitmix64_next(&stream) == 0xe220a8397b1dcdaf);
    CHECK(splitmix64_next(&stream) == 0x6e789e6aa1b965f4);
    CHECK(splitmix64_next(&stream) == 0x06c45d188009454f);
}

TEST(seed_1_deals_the_same_on_every_machine)
{
    GameSettings settings = game_default_settings();
    settings.seed = 1;
    g_autoptr(Rig) rig = rig_new(&settings);
    CHECK_STR(text_of(rig->state->seats[0].hand), "3♥ 4♠ 4♥ 4♦ 5♥ 5♣ 6♠ 8♦ 8♣ 9♥ 9♣ 10♣ 2♥ 2♦");
    CHECK_STR(text_of(rig->state->seats[3].hand), "3♦ 4♣ 7♣ 8♠ 10♠ 10♥ 10♦ J♠ Q♣ K♥ K♣ A♣ JK");
    CHECK_INT(rig->state->seat, 3);
}

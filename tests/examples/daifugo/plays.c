/* Which plays are legal. Each is put to the real machine, after the trick that comes before it. */
#include "rig.h"

#include "support/harness.h"

typedef struct {
    const char *trick; /* "R " first starts it in a revolution */
    const char *play;
    const char *refusal; /* a part of the reason, or NULL if the play is legal */
} Row;

static const Row ROWS[] = {
    {"", "", "leader must play"},
    {"", "3♠ 4♠", NULL},
    {"", "3♠ 4♥", "neither a group"},
    {"", "K♦ A♦ 2♦", NULL},
    {"", "2♦ 3♦", "neither a group"},
    {"", "5♣ JK 7♣", NULL},
    {"9♠", "9♥", "stronger than the 9"},
    {"A♠", "2♥", NULL},
    {"2♠", "JK", NULL},
    {"JK", "3♠", "Nothing beats"},
    {"5♠", "6♠ 6♥", "takes 1 card at"},
    {"5♠ 5♥", "6♦ JK", NULL},
    {"5♠ 5♥", "6♦ 7♦", "Only a group"},
    {"2♠ 2♥", "2♦ JK", "stronger than the 2"},
    {"3♠ 4♠", "4♥ 5♥", "stronger than the 4"},
    {"3♠ 4♠", "5♥ JK", NULL},
    {"4♥, 7♥", "9♠", "only ♥"},
    {"4♥, 7♥", "JK", NULL},
    {"4♠, 7♥, 8♥", "9♣", NULL},
    {"4♠ 4♥, 6♠ 6♥", "9♠ 9♦", "only ♠♥"},
    {"4♠ 4♥, 6♠ 6♥", "9♥ JK", NULL},
    {"4♠ 4♥, 6♠ JK", "9♦ 9♣", NULL},
    {"3♠ 4♠, 5♥ 6♥", "8♦ 9♦", "begin at 7"},
    {"3♠ 4♠, 5♥ 6♥", "8♦ JK", NULL},
    {"3♠ 4♠, 5♠ 6♠", "7♥ 8♥", "only ♠"},
    {"R 5♠", "4♥", NULL},
    {"8♠ 8♥ 8♦ JK", "9♠ 9♥ 9♦ 9♣", "lower is stronger"},

    /* Shapes, and where the Joker goes. */
    {"", "7♠ 7♥ 7♦ 7♣ JK", NULL},
    {"", "5♣ JK 8♣", "neither a group"},
    {"", "3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠ JK", NULL},
    {"", "3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠ 2♠ JK", "neither a group"},
    {"5♠ JK", "6♦ 7♦", "Only a group"},
    {"3♠ 4♠", "6♦ 6♣", "Only a run"},
    {"5♠ 6♠ JK", "7♥ 8♥ 9♥", "stronger than the 7"},
    {"Q♠ K♠", "2♥ JK", NULL},
    {"K♠ A♠", "2♥ JK", "stronger than the A"},
    {"R 9♠ 8♠ JK", "7♥ 6♥ 5♥", "stronger than the 7"},
    {"R 6♠ 5♠", "3♥ JK", NULL},
    {"R 3♠", "JK", NULL},
    {"R JK", "3♠", "Nothing beats"},

    /* Locks. */
    {"4♥, pass, 7♥", "9♠", "only ♥"},
    {"4♠ JK, 6♠ 6♥", "9♦ 9♣", NULL},
    {"3♠ 4♠, 7♠ JK", "10♥ J♥", "only ♠"},
    {"3♠ 4♠, 6♥ 7♥, 8♦ 9♦", "K♣ A♣", NULL},
    {"3♠ 4♠, 5♥ 6♥, 8♦ JK", "9♣ 10♣", NULL},
    {"3♠ 4♠, 5♥ 6♥, 7♦ JK", "10♣ J♣", "begin at 9"},
    {"R K♠ Q♠, J♥ 10♥", "8♦ 7♦", "begin at 9"},
    {"R K♠ Q♠, J♥ 10♥", "8♦ JK", NULL},
    {"4♥, 7♥, pass, pass, pass, 3♣", "9♠", NULL},
    {"3♠ 4♠, 5♥ 6♥, pass, pass, pass, 3♣ 4♣", "9♦ 10♦", NULL},

    /* The first play flips the order, the second joins up in that order, and flips it back. */
    {"J♠ Q♠ K♠ A♠, 7♥ 8♥ 9♥ 10♥", "J♦ Q♦ K♦ A♦", NULL},
    {"J♠ Q♠ K♠ A♠, 7♥ 8♥ 9♥ 10♥", "Q♦ K♦ A♦ 2♦", "begin at J"},
};

static void
check_row(gconstpointer data)
{
    const Row *row = data;
    g_autoptr(Rig) rig = rig_new(NULL);
    gboolean revolution = g_str_has_prefix(row->trick, "R ");
    if (revolution)
        rig_revolt(rig);
    rig_play(rig, row->trick + (revolution ? 2 : 0));

    Cards table = rig->state->table.play.cards;
    int seat = rig->state->seat;
    Cards hand = rig->state->seats[seat].hand | cards_from(row->play);
    g_string_truncate(rig->news, 0);

    CHECK_INT(rig_try(rig, row->play), row->refusal == NULL);
    if (row->refusal == NULL) {
        CHECK_STR(text_of(rig->state->table.play.cards), text_of(cards_from(row->play)));
        return;
    }
    CHECK_CONTAINS(rig->news->str, row->refusal);
    CHECK_INT(rig->state->seat, seat);
    CHECK(rig->state->seats[seat].hand == hand);
    CHECK(rig->state->table.play.cards == table);
}

TEST_CASES(rows)
{
    for (const Row *row = ROWS; row < ROWS + G_N_ELEMENTS(ROWS); row++) {
        add_case(format_text("%s %s after [%s]", row->refusal == NULL ? "allows" : "refuses",
                             *row->play == '\0' ? "a pass" : row->play, row->trick),
                 check_row, row, NULL);
    }
}

TEST(refuses_cards_that_are_not_held)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    rig->state->seats[rig->state->seat].hand = cards_from("3♠ 5♥");
    g_autofree char *reason = game_explain(rig->game, cards_from("3♠ 3♥"));
    CHECK_STR(reason, "The hand does not hold 3♥.");
}

TEST(shows_the_joker_where_it_stands_in_a_run)
{
    g_autoptr(Rig) rig = rig_new(NULL);
    rig_play(rig, "3♣ 5♣ JK, 7♦ 8♦ JK, A♥ 2♥ JK");
    CHECK_CONTAINS(rig->news->str, "plays 3♣ JK 5♣\n");
    CHECK_CONTAINS(rig->news->str, "plays 7♦ 8♦ JK\n");
    CHECK_CONTAINS(rig->news->str, "plays JK A♥ 2♥\n");
}

/* Whole matches, under the eye of the referee. */
#include "referee.h"
#include "rig.h"

#include "support/harness.h"

/* Far more ticks than any round needs. */
enum {
    TICKS_PER_ROUND = 1000
};

/* Some of @hand, at random. */
static Cards
pick_cards(GRand *random, Cards hand, int count)
{
    CardList list = cards_in_order(hand, FALSE);
    Cards cards = 0;
    while (cards_count(cards) < MIN(count, list.length))
        cards |= CARD_BIT(list.at[g_rand_int_range(random, 0, list.length)]);
    return cards;
}

/* Plays for a human, who unlike the default AI leads runs, and passes when there is no need. */
static void
play_at_random(Game *game, Referee *referee, GRand *random)
{
    Cards hand = referee->hands[game_state(game)->seat];
    Cards guess = pick_cards(random, hand, MAX(referee->pile.top.size, 2));
    g_autofree char *refusal = game_explain(game, guess);
    if ((refusal == NULL) != (pile_read(&referee->pile, guess).size > 0))
        referee->objection = format_text("the game misjudges %s", text_of(guess));

    g_autoptr(GArray) plays = pile_list_plays(&referee->pile, hand);
    int pick = g_rand_int_range(random, 0, (int)plays->len + (referee->plays > 0));
    Cards cards = pick < (int)plays->len ? g_array_index(plays, Cards, pick) : 0;
    game_choose(game, cards);
}

/* @humans has a bit for each seat that plays at random. */
static gboolean
play_match(const GameSettings *settings, guint humans, Tally *tally)
{
    Referee referee = referee_for(settings, tally);
    g_autoptr(Game) game = game_new(settings, referee_listen, &referee);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)settings->seed);
    const GameState *state = game_state(game);
    for (int seat = 0; seat < N_SEATS; seat++)
        game_set_human(game, seat, humans >> seat & 1);

    int ticks = settings->rounds * TICKS_PER_ROUND;
    while (game_awaits(game) != AWAIT_NOTHING && referee.objection == NULL && ticks-- > 0) {
        if (game_awaits(game) == AWAIT_PLAY)
            play_at_random(game, &referee, random);
        else if (game_awaits(game) == AWAIT_RETURN)
            game_choose(game, pick_cards(random, referee.hands[state->seat], state->owed));
        game_proceed(game);

        int turn = state->turn;
        gboolean chose = state->seat != NO_SEAT && state->seats[state->seat].human;
        game_tick(game);
        if (chose && game_awaits(game) == AWAIT_PLAY && state->turn == turn)
            referee.objection = "a legal play was refused";
        referee_inspect(&referee, state);
    }

    if (referee.objection == NULL && referee.match_over)
        return TRUE;
    return FAIL("seed %" G_GUINT64_FORMAT ", turn %d: %s", settings->seed, state->turn,
                referee.objection != NULL ? referee.objection : "the match does not end");
}

TEST(ten_thousand_matches_of_the_default_ai_keep_the_rules)
{
    GameSettings settings = game_default_settings();
    Tally tally = {0};
    while (settings.seed < 10000 && play_match(&settings, 0, &tally))
        settings.seed++;
    CHECK_INT(tally.rounds, 50000);
    CHECK(tally.suit_locks > 0 && tally.revolutions > 0 && tally.fouls > 0 && tally.ties > 0);
}

TEST(random_players_keep_the_rules_under_every_set_of_switches)
{
    enum {
        N_SWITCH_SETS = 32,
        N_SEATINGS = 15,
        N_MATCHES = 6 * N_SWITCH_SETS * N_SEATINGS
    };
    Tally tally = {0};
    for (guint i = 0; i < N_MATCHES; i++) {
        const GameSettings settings = {
            .seed = G_MAXUINT64 - i,
            .rounds = 3,
            .revolution = i & 1,
            .suit_lock = i >> 1 & 1,
            .sequence_lock = i >> 2 & 1,
            .fouls = i >> 3 & 1,
            .exchange = i >> 4 & 1,
        };
        if (!play_match(&settings, 1 + i % N_SEATINGS, &tally))
            return;
    }
    CHECK_INT(tally.rounds, 3 * N_MATCHES);
    CHECK(tally.runs > 1000);
    CHECK(tally.sequence_locks > 100);
    CHECK(tally.revolutions > 100);
}

#include "referee.h"

#include "game/deck.h"

#define EXPECT(condition)                                                                          \
    (void)((condition) || referee->objection != NULL || (referee->objection = #condition))

Referee
referee_for(const GameSettings *settings, Tally *tally)
{
    return (Referee){.settings = *settings, .tally = tally, .stream = settings->seed};
}

static guint
seats_with_cards(const Referee *referee)
{
    guint seats = 0;
    for (int seat = 0; seat < N_SEATS; seat++)
        seats |= referee->hands[seat] != 0 ? 1U << seat : 0;
    return seats;
}

static int
first_with_cards(const Referee *referee, int from)
{
    while (referee->hands[from % N_SEATS] == 0)
        from++;
    return from % N_SEATS;
}

static void
deal(Referee *referee)
{
    int deck[N_CARDS];
    for (int i = 0; i < N_CARDS; i++)
        deck[i] = i;
    for (guint i = 52; i >= 1; i--) {
        guint64 j = splitmix64_next(&referee->stream) % (i + 1);
        int swapped = deck[j];
        deck[j] = deck[i];
        deck[i] = swapped;
    }

    for (int i = 0; i < N_SEATS; i++) {
        referee->last_placed[i] = referee->placed[i];
        referee->placed[i] = NO_SEAT;
        referee->hands[i] = 0;
        referee->fouled[i] = FALSE;
    }
    referee->turn = referee->last_placed[3];
    for (int i = 0; i < N_CARDS; i++) {
        int seat = (referee->round + i) % N_SEATS;
        referee->hands[seat] |= CARD_BIT(deck[i]);
        if (referee->round == 0 && deck[i] == 2)
            referee->turn = seat;
    }
    referee->round++;
    referee->pile = (Pile){0};
    referee->plays = referee->gifts = 0;
}

static void
give(Referee *referee, const GameState *state, const News *news)
{
    int rich_place = referee->gifts / 2 % 2;
    int rich = referee->last_placed[rich_place];
    int poor = referee->last_placed[3 - rich_place];
    int count = 2 - rich_place;
    Cards hand = referee->hands[news->seat];

    if (referee->gifts++ % 2 == 0) {
        EXPECT(news->seat == poor && news->other == rich);
        EXPECT(news->cards == (hand & ~weakest_cards(hand, __builtin_popcountll(hand) - count)));
    } else {
        EXPECT(news->seat == rich && news->other == poor);
        EXPECT(__builtin_popcountll(news->cards & hand) == count);
        EXPECT(state->seats[rich].human || news->cards == weakest_cards(hand, count));
    }
    referee->hands[news->seat] &= ~news->cards;
    referee->hands[news->other] |= news->cards;
}

static void
lock(Referee *referee, const Reading *first, const Reading *second)
{
    if (referee->settings.suit_lock && first->suits == second->suits &&
        (first->is_run || (!first->wild && !second->wild))) {
        referee->pile.suit_lock = first->suits;
        referee->tally->suit_locks++;
    }
    if (referee->settings.sequence_lock && first->is_run &&
        second->weakest == first->strongest + 1) {
        referee->pile.sequence_lock = TRUE;
        referee->tally->sequence_locks++;
    }
}

static void
take_free_place(Referee *referee, int seat, gboolean foul)
{
    int place = foul ? 3 : 0;
    while (referee->placed[place] != NO_SEAT)
        place += foul ? -1 : 1;
    referee->placed[place] = seat;
    referee->fouled[seat] = foul;
    referee->tally->fouls += foul;
}

static void
play(Referee *referee, int seat, Cards cards)
{
    Pile *pile = &referee->pile;
    Reading reading = pile_read(pile, cards);
    EXPECT(reading.size > 0 && (cards & ~referee->hands[seat]) == 0);

    if (++referee->plays == 2)
        lock(referee, &pile->top, &reading);
    referee->hands[seat] &= ~cards;
    if (referee->hands[seat] == 0)
        take_free_place(referee, seat,
                        referee->settings.fouls && (reading.wild || reading.strongest == 15));

    pile->top = reading;
    if (referee->settings.revolution && reading.size >= 4) {
        pile->revolution = !pile->revolution;
        pile->top.weakest = 18 - reading.strongest;
        pile->top.strongest = 18 - reading.weakest;
        referee->tally->revolutions++;
    }
    referee->tally->runs += reading.is_run;
    referee->last_player = seat;
    referee->passed = 0;
}

static void
move(Referee *referee, const GameState *state, int seat, Cards cards)
{
    EXPECT(seat == referee->turn && !referee->must_clear);
    EXPECT(__builtin_popcount(seats_with_cards(referee)) > 1);
    EXPECT(referee->gifts == (referee->round > 1 && referee->settings.exchange ? 4 : 0));
    EXPECT(state->seats[seat].human || cards == pile_predict(&referee->pile, referee->hands[seat]));
    EXPECT(cards != 0 || referee->plays > 0);
    if (referee->objection != NULL)
        return;

    if (cards != 0)
        play(referee, seat, cards);
    else
        referee->passed |= 1U << seat;
    guint yet_to_pass =
        seats_with_cards(referee) & ~referee->passed & ~(1U << referee->last_player);
    referee->must_clear = yet_to_pass == 0;
    referee->turn =
        first_with_cards(referee, referee->must_clear ? referee->last_player : seat + 1);
}

static void
end_round(Referee *referee, const GameState *state)
{
    EXPECT(__builtin_popcount(seats_with_cards(referee)) == 1);
    if (referee->objection != NULL)
        return;

    take_free_place(referee, first_with_cards(referee, 0), FALSE);
    for (int place = 0; place < N_SEATS; place++) {
        int who = referee->placed[place];
        referee->totals[who] += 3 - place;
        EXPECT(state->seats[who].place == place && state->seats[who].points == 3 - place);
        EXPECT(state->seats[who].total == referee->totals[who]);
        EXPECT(state->seats[who].fouled == referee->fouled[who]);
    }
    for (int rank = 1; rank < N_SEATS; rank++) {
        const Seat *above = &state->seats[state->standings[rank - 1]];
        const Seat *below = &state->seats[state->standings[rank]];
        EXPECT(above->total == below->total ? above->place < below->place
                                            : above->total > below->total);
        referee->tally->ties += above->total == below->total;
    }
    referee->tally->rounds++;
}

void
referee_listen(const Game *game, const News *news, gpointer data)
{
    Referee *referee = data;
    switch (news->kind) {
    case NEWS_DEALT:
        deal(referee);
        break;
    case NEWS_GAVE:
        give(referee, game_state(game), news);
        break;
    case NEWS_PLAYED:
    case NEWS_PASSED:
        move(referee, game_state(game), news->seat, news->cards);
        break;
    case NEWS_CLEARED:
        EXPECT(referee->must_clear);
        referee->must_clear = FALSE;
        referee->pile = (Pile){.revolution = referee->pile.revolution};
        referee->plays = 0;
        break;
    case NEWS_ROUND_OVER:
        end_round(referee, game_state(game));
        break;
    case NEWS_MATCH_OVER:
        EXPECT(referee->round == referee->settings.rounds);
        referee->match_over = TRUE;
        break;
    default:
        break;
    }
}

void
referee_inspect(Referee *referee, const GameState *state)
{
    Cards all = state->discards | state->table.play.cards;
    int count =
        __builtin_popcountll(state->discards) + __builtin_popcountll(state->table.play.cards);
    for (int seat = 0; seat < N_SEATS; seat++) {
        EXPECT(state->seats[seat].hand == referee->hands[seat]);
        all |= state->seats[seat].hand;
        count += __builtin_popcountll(state->seats[seat].hand);
    }
    EXPECT(count == 53 && all == WHOLE_DECK);
    EXPECT(state->round == referee->round);
    EXPECT(state->table.revolution == referee->pile.revolution);
    EXPECT(state->table.suit_lock == referee->pile.suit_lock);
    EXPECT(state->table.sequence_lock == referee->pile.sequence_lock);
}

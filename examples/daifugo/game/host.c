/* The actions and queries of daifugo.ksm, whose help says what each is for. They move cards and
 * report facts. None of them chooses what happens next. */
#include "game-private.h"

#include "../script/script.h"
#include "deck.h"
#include "default-ai.h"

/* The reason given when a machine refuses cards that rules.c allows. */
static const char HOUSE_RULE[] = "A house rule forbids that.";

/* Seats and places wrap round, so that no sum in a cell can reach outside an array. */
static int
wrap(int number)
{
    return (number % N_SEATS + N_SEATS) % N_SEATS;
}

static GameState *
state_of(Daifugo *m)
{
    return &((Game *)m->user)->state;
}

static Seat *
seat_at(Daifugo *m, int who)
{
    return &state_of(m)->seats[wrap(who)];
}

static int
current_seat(Daifugo *m)
{
    return wrap(state_of(m)->seat);
}

static void
tell(Daifugo *m, News news)
{
    Game *game = m->user;
    if (game->listener != NULL)
        game->listener(game, &news, game->listener_data);
}

static void
tell_all(Daifugo *m, NewsKind kind)
{
    tell(m, (News){.kind = kind, .seat = NO_SEAT});
}

static void
await(Daifugo *m, Await what)
{
    ((Game *)m->user)->awaits = what;
}

/* The deal and the exchange */

void
daifugo_host_deal(Daifugo *m, int32_t number, int32_t first_seat)
{
    Game *game = m->user;
    GameState *state = &game->state;
    state->round = number;
    state->seat = state->table_seat = NO_SEAT;
    state->table = (Table){0};
    state->discards = 0;
    for (Seat *seat = state->seats; seat < state->seats + N_SEATS; seat++) {
        seat->hand = seat->previous = 0;
        seat->deed = DEED_NONE;
        seat->place = NO_PLACE;
        seat->fouled = FALSE;
    }

    CardList deck = shuffled_deck(&game->shuffle_stream);
    for (int i = 0; i < deck.length; i++)
        seat_at(m, wrap(first_seat) + i)->hand |= CARD_BIT(deck.at[i]);
    tell_all(m, NEWS_DEALT);
}

static void
give(Daifugo *m, int giver, int taker, Cards cards)
{
    cards &= seat_at(m, giver)->hand;
    seat_at(m, giver)->hand &= ~cards;
    seat_at(m, taker)->hand |= cards;
    state_of(m)->seat = NO_SEAT;
    state_of(m)->owed = 0;
    tell(m, (News){.kind = NEWS_GAVE, .seat = wrap(giver), .other = wrap(taker), .cards = cards});
}

void
daifugo_host_give_last(Daifugo *m, int32_t giver, int32_t taker, int32_t count)
{
    Cards hand = seat_at(m, giver)->hand;
    give(m, giver, taker, cards_last(hand, count, state_of(m)->table.revolution));
}

void
daifugo_host_give_first(Daifugo *m, int32_t giver, int32_t taker, int32_t count)
{
    Cards hand = seat_at(m, giver)->hand;
    give(m, giver, taker, cards_first(hand, count, state_of(m)->table.revolution));
}

void
daifugo_host_give_choice(Daifugo *m, int32_t giver, int32_t taker)
{
    give(m, giver, taker, ((Game *)m->user)->choice);
}

void
daifugo_host_ask_for_cards(Daifugo *m, int32_t who, int32_t count)
{
    state_of(m)->seat = wrap(who);
    state_of(m)->owed = count;
    await(m, AWAIT_RETURN);
}

/* Choosing */

void
daifugo_host_begin_turn(Daifugo *m, int32_t who)
{
    state_of(m)->seat = wrap(who);
    state_of(m)->turn++;
    tell(m, (News){.kind = NEWS_TURN, .seat = wrap(who)});
}

void
daifugo_host_ask_for_play(Daifugo *m)
{
    await(m, AWAIT_PLAY);
}

void
daifugo_host_refuse_choice(Daifugo *m)
{
    Game *game = m->user;
    g_autofree char *fault = game_find_fault(game, game->choice);
    tell(m, (News){.kind = NEWS_REFUSED,
                   .seat = current_seat(m),
                   .text = fault != NULL ? fault : HOUSE_RULE});
}

void
daifugo_host_choose_by_default(Daifugo *m)
{
    Game *game = m->user;
    game->choice = default_ai_choose(&game->state.table, seat_at(m, current_seat(m))->hand);
}

int32_t
daifugo_host_choice_size(Daifugo *m)
{
    return cards_count(((Game *)m->user)->choice);
}

bool
daifugo_host_choice_is_legal(Daifugo *m)
{
    Game *game = m->user;
    g_autofree char *fault = game_find_fault(game, game->choice);
    return fault == NULL;
}

/* Scripts */

static void
on_script_done(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    Cards cards = 0;
    gboolean answered = script_run_finish(result, &cards, &error);

    /* The game may have been freed. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    Game *game = data;
    game->choice = cards;
    g_free(game->script_error);
    game->script_error = answered ? NULL : g_strdup(error->message);
    game_answer(game, answered ? DAIFUGO_EVENT_SCRIPT_ANSWERED : DAIFUGO_EVENT_SCRIPT_BROKE);
}

void
daifugo_host_run_script(Daifugo *m, int32_t step)
{
    Game *game = m->user;
    int who = current_seat(m);
    g_return_if_fail(seat_at(m, who)->script != NULL);

    ScriptView view = {
        .seat = who,
        .hand = seat_at(m, who)->hand,
        .table = game->state.table,
        .match_seed = game->seed,
        .turn = game->state.turn,
    };
    for (int i = 0; i < SCRIPT_N_OTHERS; i++) {
        const Seat *other = seat_at(m, who + (i + 1) * wrap(step));
        view.others[i].count = cards_count(other->hand);
        view.others[i].previous = other->previous;
    }

    g_cancellable_cancel(game->script_run);
    g_clear_object(&game->script_run);
    game->script_run = g_cancellable_new();
    await(m, AWAIT_SCRIPT);
    script_run_async(seat_at(m, who)->script, &view, game->script_run, on_script_done, game);
}

static char *
describe_illegal_result(const Game *game)
{
    g_autofree char *cards = cards_to_text(game->choice, game->state.table.revolution);
    g_autofree char *fault = game_find_fault(game, game->choice);
    return g_strdup_printf("illegal result (%s): %s", game->choice == 0 ? "pass" : cards,
                           fault != NULL ? fault : HOUSE_RULE);
}

void
daifugo_host_report_failure(Daifugo *m)
{
    Game *game = m->user;
    g_autofree char *cause = g_steal_pointer(&game->script_error);
    if (cause == NULL)
        cause = describe_illegal_result(game);
    game->failures[current_seat(m)]++;
    tell(m, (News){.kind = NEWS_SCRIPT_FAILED, .seat = current_seat(m), .text = cause});
}

void
daifugo_host_forget_failures(Daifugo *m)
{
    ((Game *)m->user)->failures[current_seat(m)] = 0;
}

void
daifugo_host_detach_script(Daifugo *m)
{
    g_autofree char *path = g_steal_pointer(&seat_at(m, current_seat(m))->script);
    if (path != NULL)
        tell(m, (News){.kind = NEWS_SCRIPT_DETACHED, .seat = current_seat(m), .text = path});
}

bool
daifugo_host_has_script(Daifugo *m, int32_t who)
{
    return seat_at(m, who)->script != NULL;
}

int32_t
daifugo_host_failures(Daifugo *m, int32_t who)
{
    return ((Game *)m->user)->failures[wrap(who)];
}

/* The table */

void
daifugo_host_pass(Daifugo *m)
{
    Seat *seat = seat_at(m, current_seat(m));
    seat->deed = DEED_PASSED;
    seat->previous = 0;
    tell(m, (News){.kind = NEWS_PASSED, .seat = current_seat(m)});
}

void
daifugo_host_play_choice(Daifugo *m)
{
    Game *game = m->user;
    GameState *state = &game->state;
    Seat *seat = seat_at(m, current_seat(m));
    Play play;
    Verdict verdict = judge_play(&state->table, seat->hand, game->choice, &play);
    g_return_if_fail(verdict == VERDICT_LEGAL);

    game->beaten = state->table.play;
    state->discards |= game->beaten.cards;
    state->table.play = play;
    state->table_seat = current_seat(m);
    seat->hand &= ~play.cards;
    seat->deed = DEED_PLAYED;
    seat->previous = play.cards;
    tell(m, (News){.kind = NEWS_PLAYED, .seat = current_seat(m), .cards = play.cards});
}

void
daifugo_host_lock_suits(Daifugo *m, int32_t suits)
{
    state_of(m)->table.suit_lock = (guint)suits;
    if (suits != 0)
        tell_all(m, NEWS_SUIT_LOCK);
}

void
daifugo_host_lock_sequence(Daifugo *m, bool locked)
{
    state_of(m)->table.sequence_lock = locked;
    if (locked)
        tell_all(m, NEWS_SEQUENCE_LOCK);
}

void
daifugo_host_set_revolution(Daifugo *m, bool reversed)
{
    if (state_of(m)->table.revolution == reversed)
        return;
    state_of(m)->table.revolution = reversed;
    tell_all(m, NEWS_REVOLUTION);
}

void
daifugo_host_clear_table(Daifugo *m)
{
    Game *game = m->user;
    game->state.discards |= game->state.table.play.cards;
    game->state.table.play = game->beaten = (Play){0};
    game->state.table_seat = NO_SEAT;
    tell_all(m, NEWS_CLEARED);
}

int32_t
daifugo_host_play_size(Daifugo *m)
{
    return cards_count(state_of(m)->table.play.cards);
}

bool
daifugo_host_play_holds(Daifugo *m, int32_t value)
{
    return (state_of(m)->table.play.cards & cards_of_value(value)) != 0;
}

bool
daifugo_host_play_is_run(Daifugo *m)
{
    return state_of(m)->table.play.shape == SHAPE_RUN;
}

int32_t
daifugo_host_play_suits(Daifugo *m)
{
    return (int32_t)cards_suits(state_of(m)->table.play.cards);
}

int32_t
daifugo_host_play_weakest(Daifugo *m)
{
    const Table *table = &state_of(m)->table;
    return play_weakest(&table->play, table->revolution);
}

int32_t
daifugo_host_beaten_suits(Daifugo *m)
{
    return (int32_t)cards_suits(((Game *)m->user)->beaten.cards);
}

int32_t
daifugo_host_beaten_strongest(Daifugo *m)
{
    Game *game = m->user;
    return play_strongest(&game->beaten, game->state.table.revolution);
}

/* Seats, places and scores */

bool
daifugo_host_is_human(Daifugo *m, int32_t who)
{
    return seat_at(m, who)->human;
}

int32_t
daifugo_host_cards_left(Daifugo *m, int32_t who)
{
    return cards_count(seat_at(m, who)->hand);
}

int32_t
daifugo_host_holder_of(Daifugo *m, int32_t value, int32_t suit)
{
    Card card = card_from(value, suit);
    for (int who = 0; card >= 0 && who < N_SEATS; who++) {
        if (cards_hold(seat_at(m, who)->hand, card))
            return who;
    }
    return NO_SEAT;
}

void
daifugo_host_take_place(Daifugo *m, int32_t who, int32_t place, bool foul)
{
    ((Game *)m->user)->seat_in_place[wrap(place)] = wrap(who);
    seat_at(m, who)->place = wrap(place);
    seat_at(m, who)->fouled = foul;
    tell(m, (News){.kind = NEWS_FINISHED, .seat = wrap(who)});
}

int32_t
daifugo_host_seat_in_place(Daifugo *m, int32_t place)
{
    return ((Game *)m->user)->seat_in_place[wrap(place)];
}

void
daifugo_host_score(Daifugo *m, int32_t who, int32_t points)
{
    seat_at(m, who)->points = points;
    seat_at(m, who)->total += points;
}

/* By total. The sort starts from the latest round's order, and is stable, so that breaks ties. */
static void
sort_standings(Game *game)
{
    int *standings = game->state.standings;
    const Seat *seats = game->state.seats;
    for (int place = 0; place < N_SEATS; place++) {
        int who = game->seat_in_place[place];
        int at = place;
        for (; at > 0 && seats[standings[at - 1]].total < seats[who].total; at--)
            standings[at] = standings[at - 1];
        standings[at] = who;
    }
}

void
daifugo_host_show_results(Daifugo *m)
{
    state_of(m)->seat = NO_SEAT;
    sort_standings(m->user);
    await(m, AWAIT_PROCEED);
    tell_all(m, NEWS_ROUND_OVER);
}

void
daifugo_host_show_winner(Daifugo *m)
{
    tell_all(m, NEWS_MATCH_OVER);
}

void
daifugo_host_say(Daifugo *m, const char *remark)
{
    tell(m, (News){.kind = NEWS_REMARK, .seat = NO_SEAT, .text = remark});
}

#include "game-private.h"

GameSettings
game_default_settings(void)
{
    Daifugo machine;
    daifugo_start(&machine, NULL);
    return (GameSettings){
        .rounds = machine.params.rounds,
        .revolution = machine.params.use_revolution,
        .suit_lock = machine.params.use_suit_lock,
        .sequence_lock = machine.params.use_sequence_lock,
        .fouls = machine.params.use_fouls,
        .exchange = machine.params.use_exchange,
    };
}

#ifdef DAIFUGO_HAS_DEBUG_LINK
enum {
    LINK_POLL_MS = 20
};

/* The machine is not ticked while a human thinks, and the editor still wants answers. */
static gboolean
poll_link(gpointer data)
{
    Game *game = data;
    daifugo_debug_poll(&game->machine);
    game->state.rounds = game->machine.params.rounds;
    return G_SOURCE_CONTINUE;
}
#endif

Game *
game_new(const GameSettings *settings, GameListener listener, gpointer data)
{
    Game *game = g_new0(Game, 1);
    game->seed = game->shuffle_stream = settings->seed;
    game->listener = listener;
    game->listener_data = data;

    game->state.rounds = settings->rounds;
    game->state.seat = game->state.table_seat = NO_SEAT;
    for (int seat = 0; seat < N_SEATS; seat++) {
        game->state.seats[seat].place = NO_PLACE;
        game->state.standings[seat] = game->seat_in_place[seat] = seat;
    }

    daifugo_start(&game->machine, game);
    game->machine.params.rounds = settings->rounds;
    game->machine.params.use_revolution = settings->revolution;
    game->machine.params.use_suit_lock = settings->suit_lock;
    game->machine.params.use_sequence_lock = settings->sequence_lock;
    game->machine.params.use_fouls = settings->fouls;
    game->machine.params.use_exchange = settings->exchange;
#ifdef DAIFUGO_HAS_DEBUG_LINK
    game->link_timer = g_timeout_add(LINK_POLL_MS, poll_link, game);
#endif
    return game;
}

static void
cancel_script(Game *game)
{
    g_cancellable_cancel(game->script_run);
    g_clear_object(&game->script_run);
}

void
game_free(Game *game)
{
    g_clear_handle_id(&game->link_timer, g_source_remove);
    cancel_script(game);
    for (int seat = 0; seat < N_SEATS; seat++)
        g_free(game->state.seats[seat].script);
    g_free(game->script_error);
    g_free(game);
}

const GameState *
game_state(const Game *game)
{
    return &game->state;
}

Await
game_awaits(const Game *game)
{
    return daifugo_done(&game->machine) ? AWAIT_NOTHING : game->awaits;
}

void
game_tick(Game *game)
{
    /* This tick hears the script's answer, after which the run can no longer be taken back. */
    if (game->awaits != AWAIT_SCRIPT)
        g_clear_object(&game->script_run);
    daifugo_tick(&game->machine);
    game->state.rounds = game->machine.params.rounds; /* the editor may have changed it */
}

const char *
game_machine_state(const Game *game)
{
    return daifugo_state_name(&game->machine);
}

void
game_answer(Game *game, DaifugoEvent event)
{
    game->awaits = AWAIT_TICK;
    daifugo_raise(&game->machine, event);
}

char *
game_find_fault(const Game *game, Cards cards)
{
    const GameState *state = &game->state;
    if (state->seat == NO_SEAT)
        return g_strdup("It is nobody's turn.");

    Cards hand = state->seats[state->seat].hand;
    if (state->owed == 0 || (cards & ~hand) != 0)
        return explain_refusal(&state->table, hand, cards);
    if (cards_count(cards) == state->owed)
        return NULL;
    return g_strdup_printf("Choose %d card%s to give back.", state->owed,
                           state->owed == 1 ? "" : "s");
}

static gboolean
awaits_human(const Game *game)
{
    return game->awaits == AWAIT_PLAY || game->awaits == AWAIT_RETURN;
}

char *
game_explain(const Game *game, Cards cards)
{
    return awaits_human(game) ? game_find_fault(game, cards) : g_strdup("It is not your turn.");
}

void
game_choose(Game *game, Cards cards)
{
    if (!awaits_human(game))
        return;
    game->choice = cards;
    game_answer(game, DAIFUGO_EVENT_CHOSE);
}

void
game_auto(Game *game)
{
    if (awaits_human(game))
        game_answer(game, DAIFUGO_EVENT_DELEGATED);
}

void
game_proceed(Game *game)
{
    if (game->awaits == AWAIT_PROCEED)
        game_answer(game, DAIFUGO_EVENT_PROCEED);
}

void
game_set_human(Game *game, int seat, gboolean human)
{
    g_return_if_fail(seat >= 0 && seat < N_SEATS);

    game->state.seats[seat].human = human;
    if (!human && seat == game->state.seat)
        game_auto(game);
}

void
game_set_script(Game *game, int seat, const char *path)
{
    g_return_if_fail(seat >= 0 && seat < N_SEATS);

    /* @path may be the very string that it replaces. */
    char *copy = g_strdup(path);
    g_free(game->state.seats[seat].script);
    game->state.seats[seat].script = copy;
    game->failures[seat] = 0;

    /* Also if the old script has answered, and the machine has yet to hear of it. */
    if (seat == game->state.seat && game->script_run != NULL) {
        cancel_script(game);
        game_answer(game, DAIFUGO_EVENT_SCRIPT_CHANGED);
    }
}

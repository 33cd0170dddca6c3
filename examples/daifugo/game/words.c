#include "words.h"

const char *
place_name(int place)
{
    static const char *const NAMES[N_SEATS] = {"Daifugō", "Fugō", "Hinmin", "Daihinmin"};
    g_return_val_if_fail(place >= 0 && place < N_SEATS, "");
    return NAMES[place];
}

static char *
describe_gift(const GameState *state, const News *news, gboolean open_hands)
{
    int count = cards_count(news->cards);
    g_autofree char *cards =
        open_hands || state->seats[news->seat].human || state->seats[news->other].human
            ? cards_to_text(news->cards, state->table.revolution)
            : g_strdup_printf("%d card%s", count, count == 1 ? "" : "s");
    return g_strdup_printf("Seat %d gives %s to seat %d", news->seat, cards, news->other);
}

static char *
describe_play(const GameState *state, int seat)
{
    CardList list = play_in_order(&state->table.play, state->table.revolution);
    g_autofree char *cards = card_list_to_text(&list);
    return g_strdup_printf("Seat %d plays %s", seat, cards);
}

static char *
describe_finish(const GameState *state, int who)
{
    const Seat *seat = &state->seats[who];
    const char *how = seat->fouled ? "fouls" : seat->hand == 0 ? "goes out" : "is left with cards";
    return g_strdup_printf("Seat %d %s, and is %s", who, how, place_name(seat->place));
}

char *
describe_news(const Game *game, const News *news, gboolean open_hands)
{
    const GameState *state = game_state(game);
    g_autofree char *detail = NULL;

    switch (news->kind) {
    case NEWS_DEALT:
        return g_strdup_printf("Round %d of %d", state->round, state->rounds);
    case NEWS_GAVE:
        return describe_gift(state, news, open_hands);
    case NEWS_TURN:
        break;
    case NEWS_PLAYED:
        return describe_play(state, news->seat);
    case NEWS_PASSED:
        return g_strdup_printf("Seat %d passes", news->seat);
    case NEWS_REFUSED:
    case NEWS_REMARK:
        return g_strdup(news->text);
    case NEWS_SUIT_LOCK:
        detail = suits_to_text(state->table.suit_lock);
        return g_strdup_printf("Suit lock: only %s", detail);
    case NEWS_SEQUENCE_LOCK:
        return g_strdup("Sequence lock: each run must join the last");
    case NEWS_REVOLUTION:
        return g_strdup(state->table.revolution ? "Revolution! Low cards are strong"
                                                : "The revolution is over: high cards are strong");
    case NEWS_FINISHED:
        return describe_finish(state, news->seat);
    case NEWS_CLEARED:
        return g_strdup("The trick clears");
    case NEWS_SCRIPT_FAILED:
        return g_strdup_printf("The script of seat %d failed: %s", news->seat, news->text);
    case NEWS_SCRIPT_DETACHED:
        detail = g_filename_display_basename(news->text);
        return g_strdup_printf("The script of seat %d, %s, is detached", news->seat, detail);
    case NEWS_ROUND_OVER:
        return g_strdup_printf("Round %d is over", state->round);
    case NEWS_MATCH_OVER:
        return g_strdup_printf("Seat %d wins the match", state->standings[0]);
    }
    return NULL;
}

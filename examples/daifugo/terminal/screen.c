#include "screen.h"

#include "../game/words.h"

#include <stdio.h>

#define BOLD "\033[1m"
#define RED "\033[31m"
#define PLAIN "\033[0m"

void
screen_print(const Screen *screen, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);

    if (!screen->colour) {
        fputs(text, stdout);
        return;
    }
    g_autoptr(GRegex) red_card = g_regex_new("(10|[2-9JQKA])?[♥♦]", 0, 0, NULL);
    g_autofree char *coloured = g_regex_replace(red_card, text, -1, 0, RED "\\0" PLAIN, 0, NULL);
    fputs(coloured != NULL ? coloured : text, stdout);
}

static void
show_heading(const Screen *screen, const char *text)
{
    printf(screen->colour ? "\n" BOLD "%s" PLAIN "\n" : "\n%s\n", text);
}

static void
show_cards(const Screen *screen, const char *label, CardList list)
{
    g_autofree char *text = card_list_to_text(&list);
    screen_print(screen, "  %-9s%s\n", label, text);
}

/* Shows the hands that may be seen, or with @others_only just those that are not the human's. */
static void
show_hands(const Screen *screen, const GameState *state, gboolean others_only)
{
    for (int who = 0; who < N_SEATS; who++) {
        const Seat *seat = &state->seats[who];
        if (seat->hand == 0 || (seat->human ? others_only : !screen->open_hands))
            continue;
        g_autofree char *label = seat->human ? g_strdup("Hand:") : g_strdup_printf("Seat %d:", who);
        show_cards(screen, label, cards_in_order(seat->hand, state->table.revolution));
    }
}

static void
show_results(const GameState *state)
{
    for (int place = 0; place < N_SEATS; place++) {
        for (int who = 0; who < N_SEATS; who++) {
            const Seat *seat = &state->seats[who];
            if (seat->place != place)
                continue;
            int padding = 11 - (int)g_utf8_strlen(place_name(place), -1);
            printf("  %s%*sseat %d  %+d  total %d%s%s\n", place_name(place), padding, "", who,
                   seat->points, seat->total, seat->fouled ? "  (foul)" : "",
                   seat->human ? "  (you)" : "");
        }
    }
}

void
screen_show_standings(const Game *game)
{
    const GameState *state = game_state(game);
    for (int rank = 0; rank < N_SEATS; rank++) {
        const Seat *seat = &state->seats[state->standings[rank]];
        printf("  %d. seat %d  total %d%s\n", rank + 1, state->standings[rank], seat->total,
               seat->human ? "  (you)" : "");
    }
}

void
screen_show_news(const Game *game, const News *news, gpointer data)
{
    const Screen *screen = data;
    g_autofree char *line = describe_news(game, news, screen->open_hands);
    if (line == NULL)
        return;

    switch (news->kind) {
    case NEWS_SCRIPT_FAILED:
    case NEWS_SCRIPT_DETACHED:
        fflush(stdout);
        fprintf(stderr, "daifugo: %s\n", line);
        break;
    case NEWS_DEALT:
        show_heading(screen, line);
        show_hands(screen, game_state(game), FALSE);
        break;
    case NEWS_ROUND_OVER:
        show_heading(screen, line);
        show_results(game_state(game));
        break;
    case NEWS_MATCH_OVER:
        show_heading(screen, line);
        screen_show_standings(game);
        break;
    case NEWS_CLEARED:
        screen_print(screen, "%s\n\n", line);
        break;
    default:
        screen_print(screen, "%s\n", line);
    }
}

static void
show_others(const GameState *state)
{
    printf("  %-9s", "Others:");
    for (int i = 1; i < N_SEATS; i++) {
        int who = (state->seat + i) % N_SEATS;
        const Seat *seat = &state->seats[who];
        if (seat->place != NO_PLACE)
            printf("seat %d is %s", who, place_name(seat->place));
        else
            printf("seat %d has %d", who, cards_count(seat->hand));
        fputs(i < N_SEATS - 1 ? ", " : "\n", stdout);
    }
}

static void
show_table(const Screen *screen, const GameState *state)
{
    const Table *table = &state->table;
    g_autoptr(GString) text = g_string_new(NULL);
    if (table->play.shape == SHAPE_NONE) {
        g_string_append(text, "empty, so you lead");
    } else {
        CardList list = play_in_order(&table->play, table->revolution);
        g_autofree char *cards = card_list_to_text(&list);
        g_string_printf(text, "%s, from seat %d", cards, state->table_seat);
    }
    if (table->suit_lock != 0) {
        g_autofree char *suits = suits_to_text(table->suit_lock);
        g_string_append_printf(text, "  [only %s]", suits);
    }
    if (table->sequence_lock)
        g_string_append(text, "  [sequence lock]");
    if (table->revolution)
        g_string_append(text, "  [revolution]");
    screen_print(screen, "  %-9s%s\n", "Table:", text->str);
}

void
screen_show_position(const Screen *screen, const Game *game)
{
    const GameState *state = game_state(game);
    fputs("\n", stdout);
    if (game_awaits(game) == AWAIT_PLAY) {
        show_others(state);
        show_hands(screen, state, TRUE);
        show_table(screen, state);
    }
    show_cards(screen,
               "Hand:", cards_in_order(state->seats[state->seat].hand, state->table.revolution));
}

#include "prompt.h"

#include "../game/default-ai.h"
#include "typed-cards.h"

#include <glib-unix.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char HELP[] =
    "  Name cards by value and suit (s, h, d, c), or by value alone:\n"
    "    7h          a single          7 7         a group\n"
    "    4s 5s 6s    a run             10d jk      with the Joker\n"
    "  Follow with as many cards, in the same shape, all stronger than the table's.\n"
    "  From weak to strong: 3 4 5 6 7 8 9 10 J Q K A 2 JK. A revolution reverses all but JK.\n"
    "\n"
    "  pass (p)    auto: let the computer choose    hint: see what it would play\n"
    "  score       look: show the table again       quit\n";

static gboolean
note_input(int fd G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED, gpointer is_ready)
{
    *(gboolean *)is_ready = TRUE;
    return G_SOURCE_REMOVE;
}

/* Timers run meanwhile, such as the debug link's. */
static void
wait_for_input(void)
{
    gboolean is_ready = FALSE;
    g_unix_fd_add(STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, note_input, &is_ready);
    while (!is_ready)
        g_main_context_iteration(NULL, TRUE);
}

/* The next line, as trimmed lower-case UTF-8. NULL at the end of the input, and for "quit". */
static char *
read_line(const char *prompt)
{
    printf("%s> ", prompt);
    fflush(stdout);
    wait_for_input();

    char *bytes = NULL;
    size_t size = 0;
    ssize_t length = getline(&bytes, &size, stdin);
    g_autofree char *text = length < 0 ? NULL : g_utf8_make_valid(bytes, length);
    free(bytes);
    if (text == NULL) {
        fputs("\n", stdout);
        return NULL;
    }

    /* A Japanese input method types full-width letters and spaces, which NFKC makes plain. */
    const char *start = g_str_has_prefix(text, "\uFEFF") ? g_utf8_next_char(text) : text;
    g_autofree char *plain = g_utf8_normalize(start, -1, G_NORMALIZE_NFKC);
    g_autofree char *line = g_ascii_strdown(g_strstrip(plain), -1);
    return g_str_equal(line, "quit") || g_str_equal(line, "exit") ? NULL : g_steal_pointer(&line);
}

static void
show_hint(const Screen *screen, const GameState *state)
{
    Cards hand = state->seats[state->seat].hand;
    Cards cards = state->owed > 0 ? cards_first(hand, state->owed, state->table.revolution)
                                  : default_ai_choose(&state->table, hand);
    g_autofree char *text = cards_to_text(cards, state->table.revolution);
    if (cards == 0)
        puts("  You can only pass.");
    else
        screen_print(screen, "  Try %s.\n", text);
}

/* Gives TRUE if @line has answered the game. */
static gboolean
obey(const Screen *screen, Game *game, const char *line)
{
    if (g_str_equal(line, "auto")) {
        game_auto(game);
    } else if (g_str_equal(line, "pass") || g_str_equal(line, "p")) {
        game_choose(game, 0);
    } else if (g_str_equal(line, "hint")) {
        show_hint(screen, game_state(game));
    } else if (g_str_equal(line, "score")) {
        screen_show_standings(game);
    } else if (g_str_equal(line, "look")) {
        screen_show_position(screen, game);
    } else if (g_str_equal(line, "help") || g_str_equal(line, "?")) {
        fputs(HELP, stdout);
    } else {
        g_autofree char *problem = NULL;
        Cards cards = read_typed_cards(game, line, &problem);
        if (problem == NULL)
            game_choose(game, cards);
        else
            screen_print(screen, "%s\n", problem);
    }
    return game_awaits(game) == AWAIT_TICK;
}

gboolean
prompt_for_choice(const Screen *screen, Game *game)
{
    const GameState *state = game_state(game);
    g_autofree char *prompt = NULL;
    if (state->owed > 0)
        prompt = g_strdup_printf("Give back %d card%s", state->owed, state->owed == 1 ? "" : "s");
    else
        prompt = g_strdup(state->table.play.shape == SHAPE_NONE ? "Lead" : "Play or pass");

    screen_show_position(screen, game);
    for (;;) {
        g_autofree char *line = read_line(prompt);
        if (line == NULL)
            return FALSE;
        if (obey(screen, game, line))
            return TRUE;
    }
}

gboolean
prompt_to_go_on(void)
{
    g_autofree char *line = read_line("\nPress Return for the next round");
    return line != NULL;
}

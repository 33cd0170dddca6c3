/* `daifugo`: the game in a terminal. */
#include "../options.h"
#include "prompt.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    EXIT_USAGE = 2,
    PAUSE_MICROSECONDS = 350 * 1000, /* between moves, so that a human can follow them */
};

/* Becomes the window's program, which lies beside this one. Returns only if that fails. */
static int
open_window(char **argv)
{
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(self != NULL ? self : argv[0]);
    gboolean has_link = self != NULL && g_str_has_suffix(self, "-debug");
    g_autofree char *program =
        g_build_filename(folder, has_link ? "daifugo-debug-window" : "daifugo-window", NULL);
    argv[0] = program;
    execv(program, argv);
    fprintf(stderr, "daifugo: cannot start %s: %s\nIt is built only where GTK 4 is installed.\n",
            program, g_strerror(errno));
    return EXIT_FAILURE;
}

/* Gives the game what it awaits. FALSE once the match is over, or the human has left. */
static gboolean
serve(Game *game, const Screen *screen, gboolean has_human)
{
    const GameState *state = game_state(game);
    switch (game_awaits(game)) {
    case AWAIT_TICK:
        if (has_human && isatty(STDIN_FILENO) && fflush(stdout) == 0)
            g_usleep(PAUSE_MICROSECONDS);
        return TRUE;
    case AWAIT_PLAY:
    case AWAIT_RETURN:
        return prompt_for_choice(screen, game);
    case AWAIT_SCRIPT:
        fflush(stdout);
        g_main_context_iteration(NULL, TRUE);
        return TRUE;
    case AWAIT_PROCEED:
        game_proceed(game);
        return !has_human || state->round >= state->rounds || prompt_to_go_on();
    case AWAIT_NOTHING:
        break;
    }
    return FALSE;
}

static gboolean
wants_colour(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return (refusal == NULL || *refusal == '\0') && g_log_writer_supports_color(STDOUT_FILENO);
}

int
main(G_GNUC_UNUSED int argc, char **argv)
{
    setlocale(LC_ALL, "");
    setvbuf(stdin, NULL, _IONBF,
            0); /* a prompt waits on the descriptor, so no line may lie unseen */

    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    if (!options_parse(&options, argv, &error)) {
        fprintf(stderr, "daifugo: %s\nTry 'daifugo --help'.\n", error->message);
        return EXIT_USAGE;
    }
    if (options.window)
        return open_window(argv);

    gboolean has_human = options.human != NO_SEAT;
    Screen screen = {.colour = wants_colour(), .open_hands = options.show_hands || !has_human};
    printf("Daifugō, seed %" G_GUINT64_FORMAT "\n", options.settings.seed);
    if (has_human)
        printf("You are seat %d. Type help at any turn.\n", options.human);

    g_autoptr(Game) game = options_new_game(&options, screen_show_news, &screen);
    do
        game_tick(game);
    while (serve(game, &screen, has_human));

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("daifugo: cannot write to standard output\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

#include "cli/prompt.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    EXIT_USAGE = 2
};

typedef struct {
    gboolean is_json;
    gboolean lists_systems;
    char *system;
    char *seed;
    char *rands;
    char **input;
} Options;

static void
options_clear(Options *options)
{
    g_free(options->system);
    g_free(options->seed);
    g_free(options->rands);
    g_strfreev(options->input);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool
parse_options(int argc, char **argv, Options *options, GError **error)
{
    /* As file names, the arguments come as they are, and not converted from the locale. */
    const GOptionEntry entries[] = {
        {"system", 0, 0, G_OPTION_ARG_FILENAME, &options->system, "The game system", "ID"},
        {"list-systems", 0, 0, G_OPTION_ARG_NONE, &options->lists_systems, "List them", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options->is_json, "Answer in JSON, with flags", NULL},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed, "Roll repeatably", "N"},
        {"rands", 0, 0, G_OPTION_ARG_FILENAME, &options->rands, "Draw these dice, in order",
         "SIDES:VALUE,..."},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->input, NULL,
         "[-- INPUT]"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(
        context, "Rolls dice for tabletop games. Answers INPUT, such as 2D6+1, or else each line\n"
                 "of standard input. On a terminal it is a prompt, where `help` lists commands.");
    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse(context, &argc, &argv, error);
}

static Dice *
make_dice(const Options *options, GError **error)
{
    guint64 seed = 0;
    if (options->seed &&
        !g_ascii_string_to_unsigned(options->seed, 10, 0, G_MAXUINT64, &seed, NULL)) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--seed takes a whole number from 0, not '%s'", options->seed);
        return NULL;
    }
    if (options->rands)
        return dice_new_listed(options->rands, error);
    return options->seed ? dice_new_seeded(seed) : dice_new_random();
}

static int
answer_and_flush(const Session *session, const char *text, gsize length)
{
    g_autoptr(Reply) reply = session_answer(session, text, length);
    if (!reply)
        return EXIT_FAILURE;
    session_print(session, reply);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    fprintf(stderr, "dicebot: cannot write: %s\n", g_strerror(errno));
    return EXIT_FAILURE;
}

static int
run_filter(const Session *session)
{
    int status = EXIT_SUCCESS;
    char *line = NULL;
    size_t size = 0;
    ssize_t length = 0;
    while (status == EXIT_SUCCESS && (length = getline(&line, &size, stdin)) >= 0) {
        /* On any line, as files may have been joined. */
        ssize_t start = g_str_has_prefix(line, BYTE_ORDER_MARK) ? sizeof BYTE_ORDER_MARK - 1 : 0;
        while (length > start && (line[length - 1] == '\n' || line[length - 1] == '\r'))
            length--;
        status = answer_and_flush(session, line + start, length - start);
    }
    if (length < 0 && !feof(stdin)) {
        fprintf(stderr, "dicebot: cannot read: %s\n", g_strerror(errno));
        status = EXIT_FAILURE;
    }
    free(line);
    return status;
}

int
main(int argc, char **argv)
{
    g_auto(Options) options = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(Dice) dice =
        parse_options(argc, argv, &options, &error) ? make_dice(&options, &error) : NULL;
    if (!dice) {
        fprintf(stderr, "dicebot: %s\n", error->message);
        return EXIT_USAGE;
    }
    Session session = {
        .system = options.system ? system_find(options.system) : system_get_default(),
        .dice = dice,
        .is_json = options.is_json,
    };
    if (!session.system) {
        fprintf(stderr, "dicebot: there is no system '%s'; try --list-systems\n", options.system);
        return EXIT_USAGE;
    }

    if (options.lists_systems) {
        print_systems();
        return EXIT_SUCCESS;
    }
    if (options.input) {
        g_autofree char *text = g_strjoinv(" ", options.input);
        return answer_and_flush(&session, text, strlen(text));
    }
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? run_prompt(&session)
                                                         : run_filter(&session);
}

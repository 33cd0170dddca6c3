#include "cli/prompt.h"

#include <errno.h>
#include <locale.h>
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

/* A line ends at LF, CR or both. The LF of a CRLF is skipped by the next call, so none waits. */
static bool
read_line(GString *line, int *last)
{
    g_string_truncate(line, 0);
    int c = getchar();
    if (c == '\n' && *last == '\r')
        c = getchar();
    for (; c != EOF && c != '\n' && c != '\r'; c = getchar())
        g_string_append_c(line, (char)c);
    *last = c;
    return c != EOF || line->len > 0;
}

static int
run_filter(const Session *session)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int last = 0; read_line(line, &last);) {
        if (g_str_has_prefix(line->str, "\xFF\xFE") || g_str_has_prefix(line->str, "\xFE\xFF"))
            fputs("dicebot: the input seems to be UTF-16; save it as UTF-8\n", stderr);
        /* On any line, as files may have been joined. */
        if (g_str_has_prefix(line->str, BYTE_ORDER_MARK))
            g_string_erase(line, 0, strlen(BYTE_ORDER_MARK));
        if (answer_and_flush(session, line->str, line->len) != EXIT_SUCCESS)
            return EXIT_FAILURE;
    }
    if (!ferror(stdin))
        return EXIT_SUCCESS;
    fprintf(stderr, "dicebot: cannot read: %s\n", g_strerror(errno));
    return EXIT_FAILURE;
}

int
main(int argc, char **argv)
{
    /* Only for GLib's --help. No answer depends on the locale. */
    setlocale(LC_CTYPE, "");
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

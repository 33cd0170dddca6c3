#include "cli/prompt.h"

#include "cli/line.h"
#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOLD "1"
#define DIM "2"
#define RED "31"
#define GREEN "32"

static void
print_styled(const char *style, const char *text)
{
    const char *no_color = g_getenv("NO_COLOR");
    if (!style || (no_color && *no_color) || g_strcmp0(g_getenv("TERM"), "dumb") == 0)
        puts(text);
    else
        printf("\033[%sm%s\033[0m\n", style, text);
}

static void
print_section(const char *title, const char *text)
{
    print_styled(BOLD, title);
    printf("%s\n", text);
}

static void
print_help(const GameSystem *system)
{
    const GameSystem *common = system_get_default();
    if (system != common)
        print_section(system->name, system->help);
    if (!system->lacks_common_commands)
        print_section("Common commands", common->help);
    print_section("This prompt", "systems         List the game systems\n"
                                 "system ID       Switch to one\n"
                                 "help            Show this\n"
                                 "quit            Leave, as Ctrl+D does\n");
}

static void
switch_system(Session *session, const char *id)
{
    const GameSystem *system = system_find(id);
    if (system) {
        session->system = system;
        print_section(system->name, system->help);
    } else {
        printf("There is no system '%s'. These are the ones:\n", id);
        print_systems();
    }
}

static const char *
style_of(const Reply *reply)
{
    if (reply->flags.success)
        return reply->flags.critical ? BOLD ";" GREEN : GREEN;
    if (reply->flags.failure || reply->error)
        return reply->flags.fumble ? BOLD ";" RED : RED;
    return NULL;
}

static bool
answer(const Session *session, const char *line)
{
    g_autoptr(Reply) reply = session_answer(session, line, strlen(line));
    if (!reply)
        return false;
    if (session->is_json) {
        session_print(session, reply);
    } else if (reply->text->len == 0) {
        print_styled(DIM, "That is not a command here. Type help to see some.");
    } else {
        if (reply->secret)
            print_styled(DIM, "Secret");
        print_styled(style_of(reply), reply->text->str);
    }
    return true;
}

/* If the line is the prompt's own command `name`, returns what follows it. */
static const char *
match_command(const char *line, const char *name)
{
    /* Other prompts and chat rooms teach people to type these. */
    line += *line == '/' || *line == ':';
    if (!scan_word(&line, name) || !is_command_end(line))
        return NULL;
    scan_spaces(&line);
    return line;
}

static GPtrArray *
list_completions(void)
{
    g_autoptr(GPtrArray) systems = system_list();
    GPtrArray *words = g_ptr_array_new();
    for (guint i = 0; i < systems->len; i++)
        g_ptr_array_add(words, (gpointer)((const GameSystem *)systems->pdata[i])->id);
    for (const char *const *word = STRINGS("system", "help", "quit", "choice"); *word; word++)
        g_ptr_array_add(words, (gpointer)*word);
    g_ptr_array_add(words, NULL);
    return words;
}

int
run_prompt(Session *session)
{
    g_autoptr(GPtrArray) completions = list_completions();
    line_start((const char *const *)completions->pdata);
    print_styled(DIM, "Type a roll such as 2D6+1, or help, systems or quit.");
    for (;;) {
        g_autofree char *prompt = g_strconcat(session->system->id, "> ", NULL);
        g_autofree char *line = line_read(prompt);
        if (!line) {
            putchar('\n');
            return EXIT_SUCCESS;
        }
        const char *id = match_command(g_strstrip(line), "system");
        if (match_command(line, "quit") || match_command(line, "exit"))
            return EXIT_SUCCESS;
        if (match_command(line, "help") || match_command(line, "?"))
            print_help(session->system);
        else if (id && *id)
            switch_system(session, id);
        else if (id || match_command(line, "systems"))
            print_systems();
        else if (*line && !answer(session, line))
            return EXIT_FAILURE;
    }
}

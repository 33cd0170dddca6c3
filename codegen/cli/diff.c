#include "team/diff.h"

#include "cli/versions.h"

/* What git gives to an external diff program. It stops at the path for a file in conflict, and
 * after the new mode for one that has kept its path. */
enum {
    GIT_PATH,
    GIT_OLD_FILE,
    GIT_NEW_FILE = 4,
    GIT_NEW_PATH = 7,
    GIT_MOST_OPERANDS = 9,
};

/* @name may be NULL. Returns whether the two differ. */
static gboolean
print_changes(KkCli *cli, const char *old, const char *new, const char *name, gboolean with_layout)
{
    g_autoptr(KkMachine) before = kk_cli_load_version(cli, old, name, "old");
    g_autoptr(KkMachine) after = kk_cli_load_version(cli, new, name, "new");
    if (cli->diagnostics->n_errors > 0)
        return FALSE;
    g_autoptr(GString) changes = g_string_new(NULL);
    kk_diff(changes, before, after, with_layout);
    if (name && changes->len > 0)
        g_print("=== %s\n", name);
    g_print("%s", changes->str);
    return changes->len > 0;
}

/* A failure would end the whole of `git diff`, so a version that cannot be read is only reported.
 */
static KkExit
serve_git(KkCli *cli, gboolean with_layout)
{
    char **words = cli->arguments;
    guint count = g_strv_length(words);
    if (count == 1) {
        g_print("=== %s is not merged yet\n", words[GIT_PATH]);
        return KK_EXIT_OK;
    }
    if (count < GIT_NEW_PATH)
        return kk_cli_usage_error(cli, "--git takes the 1, 7 or 9 arguments that git gives");
    if (count > GIT_NEW_PATH)
        g_print("=== %s comes from %s\n", words[GIT_NEW_PATH], words[GIT_PATH]);
    print_changes(cli, words[GIT_OLD_FILE], words[GIT_NEW_FILE],
                  words[count > GIT_NEW_PATH ? GIT_NEW_PATH : GIT_PATH], with_layout);
    return KK_EXIT_OK;
}

KkExit
kk_cli_diff(KkCli *cli)
{
    gboolean with_layout = FALSE;
    gboolean check = FALSE;
    gboolean for_git = FALSE;
    const GOptionEntry entries[] = {
        {"layout", 0, 0, G_OPTION_ARG_NONE, &with_layout, "List changes to the drawing too", NULL},
        {"check", 0, 0, G_OPTION_ARG_NONE, &check, "Fail if anything changed", NULL},
        {"git", 0, 0, G_OPTION_ARG_NONE, &for_git,
         "Take the arguments that git gives a diff driver", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, GIT_MOST_OPERANDS))
        return KK_EXIT_USAGE;
    if (for_git)
        return serve_git(cli, with_layout);
    if (!cli->arguments[1])
        return kk_cli_usage_error(cli, "'diff' needs %s", cli->command->operands);
    if (cli->arguments[2])
        return kk_cli_usage_error(cli, "unexpected argument '%s'", cli->arguments[2]);

    gboolean differ = print_changes(cli, cli->arguments[0], cli->arguments[1], NULL, with_layout);
    return check && differ ? KK_EXIT_FAULT : kk_cli_status(cli);
}

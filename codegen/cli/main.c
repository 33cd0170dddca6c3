#include "base/text.h"
#include "cli/cli.h"
#include "config.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static const KkSubcommand SUBCOMMANDS[] = {
    {"new", "NAME", "Write a starter machine and its scenario", kk_cli_new},
    {"check", "FILE...", "Report the errors and warnings of machines", kk_cli_check},
    {"run", "FILE", "Play a scenario and print the trace", kk_cli_run},
    {"gen", "FILE...", "Generate source code from machines", kk_cli_gen},
    {"fmt", "FILE...", "Rewrite machines in the canonical form", kk_cli_fmt},
    {"diff", "FILE FILE", "List what changed between two machines", kk_cli_diff},
    {"merge", "BASE OURS THEIRS", "Merge two edits of a machine into ours", kk_cli_merge},
    {"render", "FILE", "Draw a machine as SVG, PNG or PDF", kk_cli_render},
    {"export", "FILE", "Write a machine in another tool's format", kk_cli_export},
    {"import", "INPUT", "Make or change a machine from another tool's file", kk_cli_import},
    {"expand", "TEMPLATE", "Fill in one template and print it", kk_cli_expand},
    {"targets", NULL, "List the built-in target languages", kk_cli_targets},
};

/* All text is UTF-8, whatever the locale, so GLib must not convert it. */
static void
print_plainly(const char *text)
{
    (void)fputs(text, stdout);
}

static void
print_error_plainly(const char *text)
{
    (void)fflush(stdout);
    (void)fputs(text, stderr);
}

static void
print_help(GPrintFunc print)
{
    g_autoptr(GString) help =
        g_string_new("Usage: karakuri COMMAND [OPTION...] [ARGUMENT...]\n\nTurns drawn state "
                     "machines (.ksm) into source code.\n\nCommands:\n");
    for (gsize i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++)
        g_string_append_printf(help, "  %-11s %s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].summary);
    g_string_append(help, "\nOptions:\n  -h, --help  Show this help; after a command, show that "
                          "command's\n  --version   Show the version\n");
    print(help->str);
}

static KkExit
dispatch(KkCli *cli)
{
    const char *word = cli->arguments[0];
    if (!word) {
        print_help(print_error_plainly);
        return KK_EXIT_USAGE;
    }
    if (g_str_equal(word, "help") && cli->arguments[1]) {
        g_free(cli->arguments[0]);
        cli->arguments[0] = cli->arguments[1];
        cli->arguments[1] = g_strdup("--help");
        word = cli->arguments[0];
    }
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        print_help(print_plainly);
        return KK_EXIT_OK;
    }
    if (g_str_equal(word, "--version")) {
        g_print("karakuri %s\n", KK_VERSION);
        return KK_EXIT_OK;
    }

    KkSpeller speller = kk_speller_start(word);
    for (gsize i = 0; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        if (g_str_equal(word, SUBCOMMANDS[i].name)) {
            cli->command = &SUBCOMMANDS[i];
            return cli->command->run(cli);
        }
        kk_speller_offer(&speller, SUBCOMMANDS[i].name);
    }
    if (speller.best)
        return kk_cli_usage_error(cli, "unknown command '%s'; did you mean '%s'?", word,
                                  speller.best);
    return kk_cli_usage_error(cli, "unknown command '%s'", word);
}

int
main(int argc, char **argv)
{
    g_set_print_handler(print_plainly);
    g_set_printerr_handler(print_error_plainly);
    /* A file size limit should fail the write, and so let it clean up. */
    (void)signal(SIGXFSZ, SIG_IGN);

    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkCli cli = {.arguments = g_strdupv(argv + (argc > 0)), .diagnostics = diagnostics};
    KkExit status = dispatch(&cli);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        kk_error_in_file(diagnostics, "karakuri", "cannot write to standard output: %s",
                         g_strerror(errno));
        status = KK_EXIT_FAULT;
    }
    kk_cli_print_diagnostics(&cli);
    g_strfreev(cli.arguments);
    return (int)status;
}

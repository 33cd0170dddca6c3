/* What the subcommands of `karakuri` share. */
#pragma once

#include "check/program.h"

typedef enum {
    KK_EXIT_OK,
    KK_EXIT_FAULT, /* in the input, or a failed check */
    KK_EXIT_USAGE,
} KkExit;

typedef struct KkCli KkCli;

typedef struct {
    const char *name;
    const char *operands; /* for the usage line */
    const char *summary;
    KkExit (*run)(KkCli *cli);
} KkSubcommand;

struct KkCli {
    const KkSubcommand *command;
    GStrv arguments;            /* after kk_cli_parse(), only the operands */
    KkDiagnostics *diagnostics; /* printed when the subcommand returns */
    gboolean for_msbuild;       /* the form that they are printed in */
};

KkExit kk_cli_check(KkCli *cli);
KkExit kk_cli_diff(KkCli *cli);
KkExit kk_cli_expand(KkCli *cli);
KkExit kk_cli_export(KkCli *cli);
KkExit kk_cli_fmt(KkCli *cli);
KkExit kk_cli_gen(KkCli *cli);
KkExit kk_cli_import(KkCli *cli);
KkExit kk_cli_merge(KkCli *cli);
KkExit kk_cli_new(KkCli *cli);
KkExit kk_cli_render(KkCli *cli);
KkExit kk_cli_run(KkCli *cli);
KkExit kk_cli_targets(KkCli *cli);

/* Reads the options, and counts the operands. Returns FALSE after saying what is wrong. Options
 * that take text should be G_OPTION_ARG_FILENAME, which no locale converts. */
gboolean kk_cli_parse(KkCli *cli, const GOptionEntry *entries, guint min_operands,
                      guint max_operands);

KkExit kk_cli_usage_error(const KkCli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A misspelt built-in target is a wrong call. Returns FALSE after saying so. */
gboolean kk_cli_check_target(const KkCli *cli, const char *target);

/* KK_EXIT_FAULT if there has been an error. */
KkExit kk_cli_status(const KkCli *cli);

void kk_cli_print_diagnostics(KkCli *cli);

/* A machine and its checked form. */
typedef struct {
    KkMachine *machine;
    KkProgram *program;
} KkChecked;

/* Loads and checks. Returns whether the machine has no errors. */
gboolean kk_checked_open(KkChecked *checked, const char *path, KkDiagnostics *diagnostics);
void kk_checked_clear(KkChecked *checked);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkChecked, kk_checked_clear)

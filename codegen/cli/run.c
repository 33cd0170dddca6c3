#include "base/input.h"
#include "base/output.h"
#include "base/paths.h"
#include "cli/cli.h"
#include "cli/coverage.h"
#include "runner/runner.h"
#include "sim/play.h"
#include "sim/save.h"

#include <sys/stat.h>

typedef struct {
    GStrv scenarios;
    gboolean coverage;
    char *target;
    char *state_template;
    char *keep;
    char *restore;
    char *save;
} Options;

static void
clear_options(Options *options)
{
    g_strfreev(options->scenarios);
    g_free(options->target);
    g_free(options->state_template);
    g_free(options->keep);
    g_free(options->restore);
    g_free(options->save);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static void
play(const KkScenario *scenario, const Options *options, KkTrace *trace, KkDiagnostics *diagnostics)
{
    const KkProgram *program = scenario->program;
    if (options->target) {
        kk_add_toolchains_to_path();
        const char *features[] = {options->restore || options->save ? KK_SAVE_FEATURE : NULL, NULL};
        KkPackOptions wanted = {.state_template = options->state_template, .features = features};
        g_autoptr(KkPack) pack = kk_pack_load(options->target, &wanted, diagnostics);
        if (pack)
            kk_runner_play(scenario, pack, options->keep, trace, diagnostics);
    } else if (program->lang) {
        KkReporter reporter = {.machine = program->machine, .diagnostics = diagnostics};
        kk_report_error(&reporter, kk_place_of(program->machine->root, KK_ATTR_LANG),
                        "the interpreter cannot run a native machine; add '-t %s'", program->lang);
    } else {
        kk_scenario_play(scenario, trace, diagnostics);
    }
}

static void
play_between_saves(KkScenario *scenario, const Options *options, KkDiagnostics *diagnostics)
{
    g_autoptr(KkSource) restored =
        options->restore ? kk_input_read(options->restore, KK_INPUT_PLAIN, diagnostics) : NULL;
    if (options->restore && !restored)
        return;
    if (restored)
        g_array_prepend_vals(scenario->commands,
                             &(KkCommand){.kind = KK_COMMAND_RESTORE, .save = restored}, 1);
    if (options->save)
        g_array_append_vals(scenario->commands, &(KkCommand){.kind = KK_COMMAND_SAVE}, 1);
    g_autoptr(KkTrace) trace = kk_trace_new(stdout);
    play(scenario, options, trace, diagnostics);
    if (options->save && trace->saves->len > 0)
        kk_write_file(options->save, trace->saves->pdata[0], strlen(trace->saves->pdata[0]),
                      diagnostics);
}

static gboolean
is_same_file(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

KkExit
kk_cli_run(KkCli *cli)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"scenario", 's', 0, G_OPTION_ARG_FILENAME_ARRAY, &options.scenarios,
         "The scenario to play", "FILE"},
        {"coverage", 0, 0, G_OPTION_ARG_NONE, &options.coverage,
         "List the states and arrows that none of several scenarios reaches", NULL},
        {"restore", 0, 0, G_OPTION_ARG_FILENAME, &options.restore,
         "Start from this save, before the scenario", "FILE"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &options.save,
         "Write a save here, after the scenario", "FILE"},
        {"target", 't', 0, G_OPTION_ARG_FILENAME, &options.target,
         "Compile and run generated code instead of interpreting", "TARGET"},
        {"state-template", 0, 0, G_OPTION_ARG_FILENAME, &options.state_template,
         "With -t: replace the state function's template", "FILE"},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME, &options.keep,
         "With -t: build in this folder, and leave the files there", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, G_MAXUINT))
        return KK_EXIT_USAGE;
    if (options.coverage && (options.target || options.state_template || options.keep ||
                             options.restore || options.save))
        return kk_cli_usage_error(cli, "--coverage takes only a machine and its scenarios");
    if (options.coverage)
        return kk_cli_report_coverage(cli, options.scenarios);
    if (cli->arguments[1])
        return kk_cli_usage_error(cli, "unexpected argument '%s'", cli->arguments[1]);
    if (!options.scenarios)
        return kk_cli_usage_error(cli, "'run' needs --scenario FILE");
    if (options.scenarios[1])
        return kk_cli_usage_error(cli, "only --coverage takes several scenarios");
    if (!options.target && (options.state_template || options.keep))
        return kk_cli_usage_error(cli, "--state-template and --keep need -t TARGET");
    if (options.save && (is_same_file(options.save, cli->arguments[0]) ||
                         is_same_file(options.save, options.scenarios[0])))
        return kk_cli_usage_error(cli, "--save would overwrite the input '%s'", options.save);
    if (options.target && !kk_cli_check_target(cli, options.target))
        return KK_EXIT_USAGE;

    g_auto(KkChecked) checked = {0};
    if (!kk_checked_open(&checked, cli->arguments[0], cli->diagnostics))
        return KK_EXIT_FAULT;
    /* Warnings are for `check` and `gen`; here they would bury a failed expectation. */
    kk_diagnostics_clear(cli->diagnostics);
    g_autoptr(KkScenario) scenario =
        kk_scenario_load(options.scenarios[0], checked.program, cli->diagnostics);
    if (scenario)
        play_between_saves(scenario, &options, cli->diagnostics);
    return kk_cli_status(cli);
}

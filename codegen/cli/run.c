#include "base/paths.h"
#include "cli/cli.h"
#include "cli/coverage.h"
#include "runner/runner.h"
#include "sim/play.h"

typedef struct {
    GStrv scenarios;
    gboolean coverage;
    char *target;
    char *state_template;
    char *keep;
} Options;

static void
clear_options(Options *options)
{
    g_strfreev(options->scenarios);
    g_free(options->target);
    g_free(options->state_template);
    g_free(options->keep);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static void
play(const KkScenario *scenario, const Options *options, KkDiagnostics *diagnostics)
{
    const KkProgram *program = scenario->program;
    g_autoptr(KkTrace) trace = kk_trace_new(stdout);
    if (options->target) {
        kk_add_toolchains_to_path();
        g_autoptr(KkPack) pack =
            kk_pack_load(options->target,
                         &(KkPackOptions){.state_template = options->state_template}, diagnostics);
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

KkExit
kk_cli_run(KkCli *cli)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"scenario", 's', 0, G_OPTION_ARG_FILENAME_ARRAY, &options.scenarios,
         "The scenario to play", "FILE"},
        {"coverage", 0, 0, G_OPTION_ARG_NONE, &options.coverage,
         "List the states and arrows that none of several scenarios reaches", NULL},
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
    if (options.coverage && (options.target || options.state_template || options.keep))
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
        play(scenario, &options, cli->diagnostics);
    return kk_cli_status(cli);
}

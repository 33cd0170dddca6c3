#include "base/paths.h"
#include "cli/cli.h"
#include "runner/runner.h"
#include "sim/play.h"

typedef struct {
    char *scenario;
    char *target;
    char *state_template;
    char *keep;
} Options;

static void
clear_options(Options *options)
{
    g_free(options->scenario);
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
        {"scenario", 's', 0, G_OPTION_ARG_FILENAME, &options.scenario, "The scenario to play",
         "FILE"},
        {"target", 't', 0, G_OPTION_ARG_FILENAME, &options.target,
         "Compile and run generated code instead of interpreting", "TARGET"},
        {"state-template", 0, 0, G_OPTION_ARG_FILENAME, &options.state_template,
         "With -t: replace the state function's template", "FILE"},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME, &options.keep,
         "With -t: build in this folder, and leave the files there", "DIR"},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, 1))
        return KK_EXIT_USAGE;
    if (!options.scenario)
        return kk_cli_usage_error(cli, "'run' needs --scenario FILE");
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
        kk_scenario_load(options.scenario, checked.program, cli->diagnostics);
    if (scenario)
        play(scenario, &options, cli->diagnostics);
    return kk_cli_status(cli);
}

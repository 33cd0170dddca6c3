#include "cli/coverage.h"

#include "sim/coverage.h"
#include "sim/scenario.h"

#include <stdio.h>

static void
load_all(GPtrArray *scenarios, GStrv paths, const KkProgram *program, KkDiagnostics *diagnostics)
{
    for (char **path = paths; path && *path; path++) {
        KkScenario *scenario = kk_scenario_load(*path, program, diagnostics);
        if (scenario)
            g_ptr_array_add(scenarios, scenario);
    }
}

static void
print_missed(const KkMachine *machine, const KkElement *element)
{
    printf("%s:%u: ", kk_machine_get_path(machine),
           kk_place_get_line(machine, kk_place_of(element, KK_PART_TAG)));
    if (element->tag == KK_TAG_STATE) {
        printf("never entered: state %s\n", kk_element_get(element, KK_ATTR_NAME));
        return;
    }
    const char *to = kk_element_get(element, KK_ATTR_TO);
    printf("never taken: %s %s -> %s\n", kk_tag_name(element->tag),
           kk_element_get(element->parent, KK_ATTR_NAME),
           to ? to : kk_element_get(element, KK_ATTR_CALL));
}

static void
report(const KkProgram *program, const GPtrArray *scenarios, KkDiagnostics *diagnostics)
{
    g_autoptr(KkCoverage) coverage = kk_coverage_measure(program, scenarios, 0, diagnostics);
    for (guint i = 0; i < coverage->missed->len; i++)
        print_missed(program->machine, coverage->missed->pdata[i]);
    printf("reached %u/%u states, %u/%u arrows\n", coverage->n_states - coverage->n_missed_states,
           coverage->n_states, coverage->n_arrows - coverage->n_missed_arrows, coverage->n_arrows);
}

KkExit
kk_cli_report_coverage(KkCli *cli, GStrv scenarios)
{
    if (!scenarios && !cli->arguments[1])
        return kk_cli_usage_error(cli, "--coverage needs at least one scenario");
    g_auto(KkChecked) checked = {0};
    if (!kk_checked_open(&checked, cli->arguments[0], cli->diagnostics))
        return KK_EXIT_FAULT;
    kk_diagnostics_clear(cli->diagnostics);
    if (checked.program->lang) {
        KkReporter reporter = {.machine = checked.machine, .diagnostics = cli->diagnostics};
        kk_report_error(&reporter, kk_place_of(checked.machine->root, KK_ATTR_LANG),
                        "--coverage uses the interpreter, which cannot run a native machine");
        return KK_EXIT_FAULT;
    }

    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func((GDestroyNotify)kk_scenario_free);
    load_all(loaded, scenarios, checked.program, cli->diagnostics);
    load_all(loaded, cli->arguments + 1, checked.program, cli->diagnostics);
    if (cli->diagnostics->n_errors == 0)
        report(checked.program, loaded, cli->diagnostics);
    return kk_cli_status(cli);
}

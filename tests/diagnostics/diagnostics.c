/* What the command says of each file in these folders must be the NAME.expected beside it. */
#include "support/harness.h"

#include <string.h>

/* Runs from the input's own folder, so that messages name it without a path. */
static Outcome
diagnose(const char *stem, gboolean is_scenario)
{
    g_autofree char *folder = g_path_get_dirname(stem);
    g_autofree char *name = g_path_get_basename(stem);
    if (is_scenario)
        return RUN_IN(folder, "karakuri", "run", "machine.ksm", "--scenario",
                      format_text("%s.scenario", name));
    return RUN_IN(folder, "karakuri", "check", format_text("%s.ksm", name));
}

static void
gives_errors(gconstpointer stem)
{
    Outcome outcome = diagnose(stem, FALSE);
    CHECK_STATUS(outcome, 1);
    CHECK_FILE(outcome.err, format_text("%s.expected", (const char *)stem));
}

static void
gives_warnings(gconstpointer stem)
{
    Outcome outcome = diagnose(stem, FALSE);
    CHECK_STATUS(outcome, 0);
    CHECK_CONTAINS(outcome.err, ": warning: ");
    CHECK_FILE(outcome.err, format_text("%s.expected", (const char *)stem));
}

static void
is_silent(gconstpointer stem)
{
    Outcome outcome = diagnose(stem, FALSE);
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.err, "");
}

static void
faults_the_scenario(gconstpointer stem)
{
    Outcome outcome = diagnose(stem, TRUE);
    CHECK_STATUS(outcome, strstr(outcome.err, ": error: ") ? 1 : 0);
    CHECK_FILE(outcome.err, format_text("%s.expected", (const char *)stem));
}

TEST_CASES(diagnostics)
{
    add_file_cases("tests/diagnostics/errors", ".ksm", gives_errors);
    add_file_cases("tests/diagnostics/warnings", ".ksm", gives_warnings);
    add_file_cases("tests/diagnostics/silent", ".ksm", is_silent);
    add_file_cases("tests/diagnostics/scenarios", ".scenario", faults_the_scenario);
}

/* Each NAME.ksm here, run under NAME.scenario, must print NAME.trace. This is the interpreter's
 * test; tests/targets/ holds generated code to the same traces. */
#include "support/harness.h"

static void
gives_its_trace(gconstpointer data)
{
    const char *stem = data;
    Outcome outcome = KARAKURI("run", format_text("%s.ksm", stem), "--scenario",
                               format_text("%s.scenario", stem));
    /* A trace is worked out from the rules of the tick, so it is never updated from a run. */
    if (CHECK_STATUS(outcome, 0))
        CHECK_STR(outcome.out, read_file(format_text("%s.trace", stem)));
}

TEST_CASES(conformance)
{
    add_file_cases("tests/conformance", ".ksm", gives_its_trace);
}

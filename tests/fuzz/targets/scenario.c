/* The input is a scenario. A first line such as "# pause" names its conformance machine. */
#include "fuzz/fuzz.h"

#include "base/input.h"
#include "sim/play.h"
#include "support/test-paths.h"

enum {
    MOST_TICKS = 8 /* for one command, which may ask for billions */
};

static const KkProgram *
pick_machine(const char *text)
{
    const char *name = g_str_has_prefix(text, "# ") ? text + 2 : "";
    int length = (int)strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-");
    g_autofree char *path = g_strdup_printf("tests/conformance/%.*s.ksm", length, name);
    g_autofree char *full_path = g_build_filename(TEST_SOURCE_DIR, path, NULL);
    return get_fixture(g_file_test(full_path, G_FILE_TEST_EXISTS)
                           ? path
                           : "tests/diagnostics/scenarios/machine.ksm");
}

static char *
dup_trace(const KkScenario *scenario)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    expect_verdict(kk_scenario_play(scenario, trace, diagnostics), diagnostics);
    expect_utf8(trace->text->str);
    return g_strdup(trace->text->str);
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSource) source =
        kk_input_decode("a.scenario", bytes, length, KK_INPUT_PLAIN, diagnostics);
    g_autoptr(KkScenario) scenario =
        source ? kk_scenario_parse(source, pick_machine(source->text), diagnostics) : NULL;
    expect_verdict(scenario != NULL, diagnostics);
    if (!scenario)
        return FALSE;

    for (guint i = 0; i < scenario->commands->len; i++) {
        KkCommand *command = &g_array_index(scenario->commands, KkCommand, i);
        EXPECT(command->start <= command->end && command->end <= source->length);
        EXPECT(command->count >= 0);
        command->count = MIN(command->count, MOST_TICKS);
    }
    g_autofree char *once = dup_trace(scenario);
    g_autofree char *twice = dup_trace(scenario);
    EXPECT_SAME(once, twice);
    return TRUE;
}

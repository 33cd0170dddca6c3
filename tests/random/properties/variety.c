/* The random machines are worth running: they do things, and a small fault shows in the trace. */
#include "model/load.h"
#include "random/sample.h"
#include "sim/play.h"
#include "support/harness.h"

enum {
    N_SAMPLES = 400
};

static const GPtrArray *
get_samples(void)
{
    static GPtrArray *samples;
    if (!samples)
        samples = g_ptr_array_new();
    while (samples->len < N_SAMPLES)
        g_ptr_array_add(samples, random_sample_new(samples->len + 1));
    return samples;
}

static void
check_share(const char *what, guint count, guint total, guint least_percent)
{
    guint percent = total > 0 ? 100 * count / total : 0;
    g_print("# %3u%% (%u of %u) %s\n", percent, count, total, what);
    if (!CHECK(percent >= least_percent))
        FAIL("only %u%% %s", percent, what);
}

TEST(a_seed_always_gives_the_same_sample)
{
    g_autoptr(RandomSample) one = random_sample_new(7);
    g_autoptr(RandomSample) other = random_sample_new(8);
    g_autoptr(RandomSample) again = random_sample_new(7);
    CHECK_STR(again->xml->str, one->xml->str);
    CHECK_STR(again->scenario->str, one->scenario->str);
    CHECK(!g_string_equal(other->xml, one->xml));
}

TEST(runs_do_everything_that_a_machine_can)
{
    static const struct {
        const char *what;
        RandomDeed deed;
        guint least_percent;
    } deeds[] = {
        {"take a branch", RANDOM_DID_BRANCH, 60},
        {"take a nowait branch", RANDOM_DID_NOWAIT, 10},
        {"leave by an interrupt", RANDOM_DID_INTERRUPT, 10},
        {"pause", RANDOM_DID_PAUSE, 10},
        {"call", RANDOM_DID_CALL, 15},
        {"are three frames deep", RANDOM_DID_NEST, 8},
        {"return", RANDOM_DID_RETURN, 15},
        {"end", RANDOM_DID_END, 10},
        {"stall", RANDOM_DID_STALL, 2},
        {"are stopped", RANDOM_DID_STOP, 10},
        {"call the host", RANDOM_DID_ASK_HOST, 30},
    };
    const GPtrArray *samples = get_samples();
    for (gsize d = 0; d < G_N_ELEMENTS(deeds); d++) {
        guint count = 0;
        for (guint i = 0; i < samples->len; i++)
            count += (((RandomSample *)samples->pdata[i])->activity.deeds & deeds[d].deed) != 0;
        check_share(deeds[d].what, count, samples->len, deeds[d].least_percent);
    }
}

TEST(runs_reach_most_states_and_every_operator)
{
    const GPtrArray *samples = get_samples();
    guint n_states = 0;
    guint n_entered = 0;
    guint n_using[KK_N_OPS] = {0};
    for (guint i = 0; i < samples->len; i++) {
        const RandomSample *sample = samples->pdata[i];
        n_states += sample->program->n_states;
        n_entered += sample->activity.n_entered;
        for (KkOp op = 0; op < KK_N_OPS; op++)
            n_using[op] += (sample->activity.operators >> op) & 1U;
    }
    guint rarest = samples->len;
    for (KkOp op = 0; op < KK_N_OPS; op++)
        rarest = MIN(rarest, n_using[op]);
    check_share("of states are entered", n_entered, n_states, 45);
    check_share("evaluate the rarest operator", rarest, samples->len, 10);
}

static gboolean
behaves_differently(const RandomSample *sample, const GString *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("a.ksm", xml->str, xml->len, diagnostics);
    g_autoptr(KkProgram) program = machine ? kk_program_check(machine, diagnostics) : NULL;
    if (diagnostics->n_errors > 0)
        return FALSE;
    g_autoptr(KkSource) source = kk_source_new("a.scenario", sample->scenario->str);
    g_autoptr(KkScenario) scenario = kk_scenario_parse(source, program, diagnostics);
    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    return scenario && (kk_scenario_play(scenario, trace, diagnostics) != sample->passes ||
                        !g_string_equal(trace->text, sample->trace));
}

/* Each stands for a target that gets one thing wrong throughout. */
TEST(a_small_mistranslation_shows)
{
    static const char *const slips[][2] = {
        {" >= ", " > "},        {" - ", " + "},
        {" % ", " / "},         {" and ", " or "},
        {"min(", "max("},       {"abs(", "("},
        {" -= ", " += "},       {"(ticks", "(1 + ticks"},
        {"elapsed >", "0.0 >"}, {"nowait=\"true\"", "nowait=\"false\""},
    };
    const GPtrArray *samples = get_samples();
    for (gsize s = 0; s < G_N_ELEMENTS(slips); s++) {
        guint n_changed = 0;
        guint n_caught = 0;
        for (guint i = 0; i < samples->len; i++) {
            const RandomSample *sample = samples->pdata[i];
            g_autoptr(GString) xml = g_string_new(sample->xml->str);
            if (g_string_replace(xml, slips[s][0], slips[s][1], 0) == 0)
                continue;
            n_changed++;
            n_caught += behaves_differently(sample, xml) ? 1 : 0;
        }
        check_share(format_text("show '%s' read as '%s'", slips[s][0], slips[s][1]), n_caught,
                    n_changed, 5);
    }
}

/* The interpreter's own interface. tests/conformance has the tick. */
#include "sim/sim.h"
#include "sim/play.h"
#include "unit/fixture.h"

#include <float.h>
#include <math.h>

typedef struct {
    KkSim *sim;
    GString *log;
    KkScalar answer;
    const KkDecl *event_to_raise;
} Host;

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments G_GNUC_UNUSED, gpointer data)
{
    Host *host = data;
    g_string_append_printf(host->log, "%s() ", decl->name);
    if (host->event_to_raise)
        kk_sim_raise(host->sim, host->event_to_raise);
    return host->answer;
}

static void
on_entered(const KkState *state, gpointer data)
{
    g_string_append_printf(((Host *)data)->log, "%s ", state->name);
}

static void
on_chose(const KkState *state, const KkArrow *arrow, gpointer data)
{
    g_string_append_printf(((Host *)data)->log, "%s>%s ", state->name, arrow->target->name);
}

static void
on_evaluated(const KkCode *code, const KkExpr *expr, KkScalar value, gpointer data)
{
    GString *log = ((Host *)data)->log;
    g_string_append_printf(log, "[%.*s: ", (int)(expr->end - expr->start),
                           code->text + expr->start);
    kk_scalar_append(log, value);
    g_string_append(log, "] ");
}

static const KkSimHost STEPS = {.call = on_call, .entered = on_entered, .chose = on_chose};
static const KkSimHost VALUES = {.call = on_call, .evaluated = on_evaluated};

static void
start(Host *host, const Fixture *fixture, const KkSimHost *callbacks)
{
    kk_diagnostics_clear(fixture->diagnostics);
    host->log = g_string_new(NULL);
    host->sim = kk_sim_new(fixture->program, callbacks, host, fixture->diagnostics);
}

static void
host_clear(Host *host)
{
    kk_sim_free(host->sim);
    g_string_free(host->log, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Host, host_clear)

/* Returns what the host heard. */
static const char *
advance(Host *host, KkSim *sim, double dt)
{
    g_string_truncate(host->log, 0);
    kk_sim_advance(sim, dt);
    return format_text("%s", g_strchomp(host->log->str));
}

static const char *
tick(Host *host)
{
    return advance(host, host->sim, 0);
}

TEST(a_copy_goes_its_own_way)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='n' type='int'/><event name='e'/>"
        "<state name='A' call='Sub'><update>n += 1</update><branch to='End'/></state>"
        "<state name='Sub'><branch to='Back'>e</branch></state>"
        "<state name='Back' kind='return'/><state name='End' kind='end'/>");
    g_auto(Host) host = {0};
    start(&host, &fixture, &STEPS);
    CHECK_STR(tick(&host), "A Sub");
    kk_sim_raise(host.sim, decl_named(&fixture, "e"));

    g_autoptr(KkSim) copy = kk_sim_copy(host.sim);
    const char *future[] = {"Sub>Back", "Back A>End", "End"};
    for (gsize i = 0; i < G_N_ELEMENTS(future); i++)
        CHECK_STR(tick(&host), future[i]);
    CHECK(host.sim->done && !copy->done);
    CHECK_INT(copy->values[0].integer, 1);
    CHECK(kk_sim_is_in(copy, state_named(&fixture, "A")));
    CHECK_STR(kk_sim_get_state(copy)->name, "Sub");
    for (gsize i = 0; i < G_N_ELEMENTS(future); i++)
        CHECK_STR(advance(&host, copy, 0), future[i]);
    CHECK_INT(copy->values[0].integer, 3);
}

TEST(frames_can_be_rebuilt_by_name)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<state name='A' call='Sub'><branch to='A'/></state>"
        "<state name='Sub'><branch to='Back' nowait='true'>ticks == 5</branch></state>"
        "<state name='Back' kind='return'/>");
    g_auto(Host) host = {0};
    start(&host, &fixture, &STEPS);
    host.sim->frames[0] = (KkFrame){.state = state_named(&fixture, "A"), .has_called = TRUE};
    host.sim->frames[1] = (KkFrame){.state = state_named(&fixture, "Sub"), .ticks = 4};
    host.sim->n_frames = 2;
    CHECK_STR(tick(&host), "Sub>Back Back A>A");
}

TEST(each_evaluated_part_is_reported_innermost_first)
{
    g_auto(Fixture) fixture =
        sound_fixture_new("<query name='q' type='float'/><event name='e'/>"
                          "<state name='A'><wait>(q() + 1) * 2 > 3 or e</wait></state>");
    g_auto(Host) host = {.answer = kk_float(1.5)};
    start(&host, &fixture, &VALUES);
    CHECK_STR(tick(&host), "q() [q(): 1.5] [1: 1] [q() + 1: 2.5] [2: 2] [(q() + 1) * 2: 5] [3: 3] "
                           "[(q() + 1) * 2 > 3: true] [(q() + 1) * 2 > 3 or e: true]");
}

TEST(an_event_raised_by_a_host_function_is_for_the_next_tick)
{
    g_auto(Fixture) fixture =
        sound_fixture_new("<event name='e'/><action name='ring'/>"
                          "<state name='A'><init>ring()</init><branch to='A'>e</branch></state>");
    g_auto(Host) host = {.event_to_raise = decl_named(&fixture, "e")};
    start(&host, &fixture, &STEPS);
    CHECK_STR(tick(&host), "A ring()");
    CHECK_STR(tick(&host), "A>A");
}

TEST(an_overflow_stops_the_machine_at_once)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='n' type='int' value='2147483646'/><action name='say' args='int n'/>\n"
        "<state name='A'><update>n += 1; say(n)</update><exit>say(0)</exit></state>");
    g_auto(Host) host = {0};
    start(&host, &fixture, &STEPS);
    CHECK_STR(tick(&host), "A say()");
    CHECK_STR(tick(&host), "");
    CHECK_STR(tick(&host), "");
    kk_sim_stop(host.sim);
    CHECK_STR(host.log->str, "");
    CHECK(host.sim->failed && !host.sim->stalled);
    CHECK_INT(host.sim->values[0].integer, G_MAXINT32);
    CHECK_STR(messages_of(fixture.diagnostics),
              "int overflow: the result is too large for a whole number");
    CHECK_STR(first_position(fixture.diagnostics), "3:25");
}

TEST(an_overflow_leaves_the_machine_in_the_state_that_failed)
{
    const char *places[] = {"<exit>n += 1</exit><branch to='B' nowait='true'/>",
                            "<exit>n += 1</exit><interrupt to='B'>true</interrupt>",
                            "<branch to='B' nowait='true' do='n += 1'/>"};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_auto(Fixture) fixture =
            sound_fixture_new("<var name='n' type='int' value='2147483647'/>"
                              "<state name='A'>%s</state><state name='B' kind='end'/>",
                              places[i]);
        g_auto(Host) host = {0};
        start(&host, &fixture, &STEPS);
        CHECK_STR(tick(&host), "A A>B");
        CHECK(host.sim->failed && !host.sim->done);
        CHECK_STR(kk_sim_get_state(host.sim)->name, "A");
    }
}

TEST(a_clock_or_answer_that_is_not_finite_stops_the_machine)
{
    const char *conditions[] = {"elapsed > 0", "q() > 0"};
    for (gsize i = 0; i < G_N_ELEMENTS(conditions); i++) {
        g_auto(Fixture) fixture = sound_fixture_new(
            "<query name='q' type='float'/><state name='A'><wait>%s</wait></state>", conditions[i]);
        g_auto(Host) host = {.answer = kk_float(NAN)};
        start(&host, &fixture, &STEPS);
        for (int n = 0; n < 3; n++)
            advance(&host, host.sim, DBL_MAX);
        CHECK(host.sim->failed);
        CHECK_STR(messages_of(fixture.diagnostics),
                  "float overflow: the result is too large for a decimal number");
    }
}

TEST(division_by_zero_warns_once_for_each_place)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='n' type='int' value='0'/>\n"
        "<state name='A'><update>n = 7 / n + 7 %% n; if false and 1 / n > 0 {}</update></state>");
    g_auto(Host) host = {0};
    start(&host, &fixture, &STEPS);
    tick(&host);
    tick(&host);
    CHECK(!host.sim->failed);
    CHECK_STR(messages_of(fixture.diagnostics), "division by zero gives 0 [division-by-zero]\n"
                                                "division by zero gives 0 [division-by-zero]");
    CHECK_STR(first_position(fixture.diagnostics), "3:29");
}

TEST(ticks_stop_at_the_largest_int)
{
    g_auto(Fixture) fixture = sound_fixture_new("<state name='A'/>");
    g_auto(Host) host = {0};
    start(&host, &fixture, &STEPS);
    tick(&host);
    host.sim->frames[0].ticks = G_MAXINT32 - 1;
    tick(&host);
    tick(&host);
    CHECK_INT(host.sim->frames[0].ticks, G_MAXINT32);
}

TEST(a_host_may_leave_out_every_callback)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<query name='q' type='string'/><state name='A'>"
        "<branch to='B' nowait='true'>q() == \"\"</branch></state><state name='B' kind='end'/>");
    static const KkSimHost nobody = {0};
    g_autoptr(KkSim) sim = kk_sim_new(fixture.program, &nobody, NULL, fixture.diagnostics);
    kk_sim_advance(sim, 0);
    CHECK(sim->done);
}

TEST(a_scenario_goes_on_past_a_failed_expectation)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='state' type='float'/><query name='q' type='string'/>"
        "<state name='A'><update>if q() == \"#\" { state -= 1 }</update><branch to='A'/></state>");
    g_autoptr(KkSource) source =
        kk_source_new("s", "answer q \"#\" \"\" # two\nset state -0.5\nexpect state == 1\n"
                           "tick 2\nexpect state A\nexpect state == -1.5");
    g_autoptr(KkScenario) scenario =
        kk_scenario_parse(source, fixture.program, fixture.diagnostics);
    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    REQUIRE(scenario);
    CHECK(!kk_scenario_play(scenario, trace, fixture.diagnostics));
    CHECK_STR(messages_of(fixture.diagnostics), "expected 'state' to be 1.0, but it is -0.5");
    CHECK_STR(trace->text->str, "tick 1\nenter A\nask q() = \"#\"\ntick 2\nenter A\n"
                                "ask q() = \"\"\nstate A\nvar state = -1.5\n");
}

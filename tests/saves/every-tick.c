/* Saving at any tick, and restoring in any language, leaves the rest of the trace unchanged.
 *
 * Each language must write the interpreter's bytes at every tick, so to restore those is to restore
 * the save of any other. One program plays the whole scenario and then the rest of it from each
 * save, so a case is compiled once for each language. */
#include "random/properties/seeds.h"
#include "random/sample.h"
#include "support/harness.h"

#include "model/load.h"
#include "runner/runner.h"
#include "sim/perform.h"
#include "sim/play.h"
#include "sim/save.h"

#include <string.h>

enum {
    N_SEEDS = 4,
    CUTS_OF_A_SEED = 8,
};

/* The moment before a tick, or after the scenario. */
typedef struct {
    guint step; /* the index of the next */
    guint tick;
    KkSource *save;
    GArray *handover; /* of KkCommand: they set the params and the unused answers */
} Cut;

typedef struct {
    const KkScenario *scenario;
    GArray *steps; /* of KkCommand: the scenario's, one tick at a time and without expectations */
    GArray *cuts;
} Plan;

static void
clear_cut(gpointer data)
{
    Cut *cut = data;
    kk_source_unref(cut->save);
    g_array_unref(cut->handover);
}

static void
clear_plan(Plan *plan)
{
    g_array_unref(plan->steps);
    g_array_unref(plan->cuts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, clear_plan)

static void
add_cut(Plan *plan, const KkSim *sim, const KkAnswers *answers, guint tick)
{
    g_autofree char *text = kk_sim_dup_save(sim);
    CHECK(strlen(text) < kk_save_measure(sim->program));
    Cut cut = {plan->steps->len, tick, kk_source_new("save", text),
               g_array_new(FALSE, FALSE, sizeof(KkCommand))};
    for (guint i = 0; i < sim->program->decls->len; i++) {
        KkCommand command = {.decl = sim->program->decls->pdata[i]};
        if (command.decl->kind == KK_TAG_PARAM) {
            command.kind = KK_COMMAND_SET;
            command.values =
                kk_arena_copy(plan->scenario->arena, &sim->values[i], sizeof(KkScalar));
            command.n_values = 1;
        } else if (command.decl->kind == KK_TAG_QUERY) {
            command.kind = KK_COMMAND_ANSWER;
            command.values = answers[command.decl->index].next;
            command.n_values = answers[command.decl->index].left;
        } else {
            continue;
        }
        g_array_append_val(cut.handover, command);
    }
    g_array_append_val(plan->cuts, cut);
}

static KkScalar
answer(const KkDecl *decl, const KkScalar *arguments G_GNUC_UNUSED, gpointer answers)
{
    return kk_answers_take(answers, decl);
}

static Plan
make_plan(const KkScenario *scenario, guint stride)
{
    static const KkSimHost host = {.call = answer};
    Plan plan = {scenario, g_array_new(FALSE, FALSE, sizeof(KkCommand)),
                 g_array_new(FALSE, FALSE, sizeof(Cut))};
    g_array_set_clear_func(plan.cuts, clear_cut);
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autofree KkAnswers *answers = kk_answers_new(scenario->program);
    g_autoptr(KkSim) sim = kk_sim_new(scenario->program, &host, answers, ignored);
    guint tick = 0;
    for (guint i = 0; i < scenario->commands->len; i++) {
        KkCommand step = g_array_index(scenario->commands, KkCommand, i);
        gint32 n_ticks = kk_command_is_ticks(&step) ? step.count : 0;
        for (step.count = 1; n_ticks > 0; n_ticks--, tick++) {
            if (tick % stride == 0)
                add_cut(&plan, sim, answers, tick);
            kk_sim_advance(sim, kk_command_get_dt(&step));
            g_array_append_val(plan.steps, step);
        }
        if (!kk_command_is_ticks(&step) && step.kind < KK_COMMAND_EXPECT_STATE) {
            kk_command_perform(&step, scenario, sim, answers, ignored);
            g_array_append_val(plan.steps, step);
        }
    }
    add_cut(&plan, sim, answers, tick);
    return plan;
}

static void
append_steps(GArray *commands, const Plan *plan, guint first, guint end)
{
    for (guint i = first; i < end; i++)
        g_array_append_val(commands, g_array_index(plan->steps, KkCommand, i));
    g_array_append_vals(commands, &(KkCommand){.kind = KK_COMMAND_SAVE}, 1);
}

static GArray *
list_commands(const Plan *plan)
{
    GArray *commands = g_array_new(FALSE, FALSE, sizeof(KkCommand));
    const Cut *cuts = &g_array_index(plan->cuts, Cut, 0);
    for (guint i = 0; i < plan->cuts->len; i++)
        append_steps(commands, plan, i > 0 ? cuts[i - 1].step : 0, cuts[i].step);
    for (const Cut *cut = cuts; cut < cuts + plan->cuts->len; cut++) {
        g_array_append_vals(commands, &(KkCommand){.kind = KK_COMMAND_RESTORE, .save = cut->save},
                            1);
        g_array_append_vals(commands, cut->handover->data, cut->handover->len);
        append_steps(commands, plan, cut->step, plan->steps->len);
    }
    return commands;
}

static char *
dup_without_tick_numbers(const char *trace)
{
    g_autoptr(GRegex) number = g_regex_new("^tick \\d+$", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(number, trace, -1, 0, "tick", 0, NULL);
}

/* The whole of @trace, then its rest from each cut. The closing lines come once. */
static char *
dup_expected_trace(const Plan *plan, const char *trace)
{
    const char *lines = format_text("\n%s", trace);
    const char *closing = g_strrstr(lines, "\nstate ");
    g_autoptr(GString) expected = g_string_new_len(lines, closing - lines);
    for (guint i = 0; i + 1 < plan->cuts->len; i++) {
        const char *rest =
            strstr(lines, format_text("\ntick %u\n", g_array_index(plan->cuts, Cut, i).tick + 1));
        REQUIRE(rest);
        g_string_append_len(expected, rest, closing - rest);
    }
    return dup_without_tick_numbers(g_string_append(expected, closing)->str + 1);
}

static void
check_saves(const Plan *plan, const GPtrArray *saves)
{
    guint n_cuts = plan->cuts->len;
    REQUIRE(saves->len == 2 * n_cuts);
    for (guint i = 0; i < saves->len; i++)
        CHECK_STR(saves->pdata[i], g_array_index(plan->cuts, Cut, MIN(i, n_cuts - 1)).save->text);
}

static gboolean
play(const KkScenario *scenario, const char *target, KkTrace *trace)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    if (g_str_equal(target, "interpreter"))
        return kk_scenario_play(scenario, trace, diagnostics);
    const KkPackOptions options = {.features = (const char *const[]){KK_SAVE_FEATURE, NULL}};
    g_autoptr(KkPack) pack = kk_pack_load(target, &options, diagnostics);
    return pack && kk_runner_play(scenario, pack, NULL, trace, diagnostics);
}

/* A case is named "TARGET:what". */
static void
check_scenario(const KkProgram *program, const char *text, const char *expected_trace, guint stride)
{
    g_autofree char *target = g_strndup(get_case_name(), strcspn(get_case_name(), ":"));
    if (g_str_equal(target, "csharp") && !need_program("mcs"))
        return;
    g_setenv("KARAKURI_DATA_DIR", source_path("."), TRUE);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSource) source = kk_source_new("scenario", text);
    g_autoptr(KkScenario) scenario = kk_scenario_parse(source, program, diagnostics);
    REQUIRE(scenario);
    g_auto(Plan) plan = make_plan(scenario, stride);
    g_array_unref(scenario->commands);
    scenario->commands = list_commands(&plan);

    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    CHECK(play(scenario, target, trace));
    g_autofree char *found = dup_without_tick_numbers(trace->text->str);
    g_autofree char *expected = dup_expected_trace(&plan, expected_trace);
    CHECK_STR(found, expected);
    check_saves(&plan, trace->saves);
}

static void
check_conformance_case(gconstpointer stem)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine =
        kk_machine_load(format_text("%s.ksm", (const char *)stem), diagnostics);
    REQUIRE(machine);
    g_autoptr(KkProgram) program = kk_program_check(machine, diagnostics);
    check_scenario(program, read_file(format_text("%s.scenario", (const char *)stem)),
                   read_file(format_text("%s.trace", (const char *)stem)), 1);
}

static void
check_seed(gconstpointer seed)
{
    g_autoptr(RandomSample) sample = random_sample_new(GPOINTER_TO_UINT(seed));
    check_scenario(sample->program, sample->scenario->str, sample->trace->str,
                   1 + sample->activity.n_ticks / CUTS_OF_A_SEED);
}

TEST_CASES(every_tick)
{
    static const char *const targets[] = {"interpreter", "c", "csharp", "lua"};
    g_auto(GStrv) names = list_files(source_path("tests/conformance"), ".ksm");
    Seeds seeds = seeds_wanted(N_SEEDS);
    for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
        for (char **name = names; *name; name++)
            add_case(format_text("%s:conformance/%s", targets[i], *name), check_conformance_case,
                     source_path("tests/conformance/%s", *name), NULL);
        for (guint32 seed = seeds.first; seed < seeds.end; seed++)
            add_case(format_text("%s:seed %u", targets[i], seed), check_seed,
                     GUINT_TO_POINTER(seed), NULL);
    }
}

#include "sim/coverage.h"

#include "sim/perform.h"

typedef struct {
    GHashTable *reached; /* a set of KkState and KkArrow */
    KkAnswers *answers;
    gint64 deadline;
    gboolean is_late;
} Survey;

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments G_GNUC_UNUSED, gpointer survey)
{
    return kk_answers_take(((Survey *)survey)->answers, decl);
}

static void
on_entered(const KkState *state, gpointer survey)
{
    g_hash_table_add(((Survey *)survey)->reached, (gpointer)state);
}

static void
on_chose(const KkState *state G_GNUC_UNUSED, const KkArrow *arrow, gpointer survey)
{
    g_hash_table_add(((Survey *)survey)->reached, (gpointer)arrow);
}

static void
play_ticks(Survey *survey, KkSim *sim, const KkCommand *ticks)
{
    for (gint32 i = 0; i < ticks->count && !sim->done && !sim->failed && !survey->is_late; i++) {
        survey->is_late = survey->deadline && g_get_monotonic_time() > survey->deadline;
        kk_sim_advance(sim, kk_command_get_dt(ticks));
    }
}

static void
play(Survey *survey, const KkScenario *scenario, KkDiagnostics *diagnostics)
{
    static const KkSimHost host = {.call = on_call, .entered = on_entered, .chose = on_chose};
    g_autofree KkAnswers *answers = kk_answers_new(scenario->program);
    g_autoptr(KkSim) sim = kk_sim_new(scenario->program, &host, survey, diagnostics);
    survey->answers = answers;
    for (guint i = 0; i < scenario->commands->len && !sim->failed && !survey->is_late; i++) {
        const KkCommand *command = &g_array_index(scenario->commands, KkCommand, i);
        if (kk_command_is_ticks(command))
            play_ticks(survey, sim, command);
        else
            kk_command_perform(command, scenario, sim, answers, diagnostics);
    }
    survey->answers = NULL;
}

/* By the state's index: whether it is the start, or an arrow or a call names it. */
static gboolean *
find_targets(const KkProgram *program)
{
    gboolean *is_target = g_new0(gboolean, program->n_states);
    is_target[program->start->index] = TRUE;
    for (const KkState *state = program->states; state < program->states + program->n_states;
         state++) {
        if (state->call)
            is_target[state->call->index] = TRUE;
        for (guint i = 0; i < state->n_arrows; i++)
            is_target[state->arrows[i].target->index] = TRUE;
    }
    return is_target;
}

static void
count_state(KkCoverage *coverage, const KkState *state, GHashTable *reached)
{
    coverage->n_states++;
    if (!g_hash_table_contains(reached, state)) {
        coverage->n_missed_states++;
        g_ptr_array_add(coverage->missed, (gpointer)state->element);
    }
    coverage->n_arrows += state->n_arrows;
    for (guint i = 0; i < state->n_arrows; i++) {
        if (!g_hash_table_contains(reached, &state->arrows[i])) {
            coverage->n_missed_arrows++;
            g_ptr_array_add(coverage->missed, (gpointer)state->arrows[i].element);
        }
    }
}

KkCoverage *
kk_coverage_measure(const KkProgram *program, const GPtrArray *scenarios, gint64 deadline,
                    KkDiagnostics *diagnostics)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    Survey survey = {.reached = reached, .deadline = deadline};
    for (guint i = 0; i < scenarios->len; i++)
        play(&survey, scenarios->pdata[i], diagnostics);

    KkCoverage *coverage = g_new0(KkCoverage, 1);
    coverage->missed = g_ptr_array_new();
    coverage->ran_out_of_time = survey.is_late;
    g_autofree gboolean *is_target = find_targets(program);
    for (guint i = 0; i < program->n_states; i++) {
        if (is_target[i] || !program->states[i].is_base)
            count_state(coverage, &program->states[i], reached);
    }
    return coverage;
}

void
kk_coverage_free(KkCoverage *coverage)
{
    g_ptr_array_unref(coverage->missed);
    g_free(coverage);
}

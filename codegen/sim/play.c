#include "sim/play.h"

#include "sim/sim.h"

typedef struct {
    const KkScalar *next;
    guint left;
} Answers;

typedef struct {
    KkTrace *trace;
    Answers *answers; /* by the query's index */
} Player;

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments, gpointer data)
{
    Player *player = data;
    Answers *answers = decl->kind == KK_TAG_QUERY ? &player->answers[decl->index] : NULL;
    KkScalar answer = answers && answers->left > 0 ? *answers->next : kk_scalar_zero(decl->type);
    if (answers && answers->left > 1) {
        answers->next++;
        answers->left--;
    }
    kk_trace_call(player->trace, decl, arguments, answer);
    return answer;
}

static void
on_entered(const KkState *state, gpointer data)
{
    kk_trace_enter(((Player *)data)->trace, state->name);
}

static void
play_ticks(Player *player, KkSim *sim, const KkCommand *command)
{
    for (gint32 i = 0; i < command->count && !sim->failed; i++) {
        kk_trace_tick(player->trace);
        kk_sim_advance(sim, command->kind == KK_COMMAND_ADVANCE ? command->values[0].real : 0.0);
        if (sim->stalled)
            kk_trace_stalled(player->trace);
    }
}

static KkScalar
observe(const KkSim *sim, const KkCommand *expectation)
{
    switch (expectation->kind) {
    case KK_COMMAND_EXPECT_STATE:
        return kk_string(kk_sim_get_state(sim)->name);
    case KK_COMMAND_EXPECT_IN:
        return kk_bool(kk_sim_is_in(sim, expectation->state));
    case KK_COMMAND_EXPECT_DONE:
        return kk_bool(sim->done);
    default:
        return sim->values[expectation->decl->position];
    }
}

gboolean
kk_scenario_play(const KkScenario *scenario, KkTrace *trace, KkDiagnostics *diagnostics)
{
    static const KkSimHost host = {.call = on_call, .entered = on_entered};
    const KkProgram *program = scenario->program;
    guint earlier_errors = diagnostics->n_errors;
    g_autofree Answers *answers = g_new0(Answers, kk_program_get_decls(program, KK_TAG_QUERY)->len);
    Player player = {.trace = trace, .answers = answers};
    g_autoptr(KkSim) sim = kk_sim_new(program, &host, &player, diagnostics);

    for (guint i = 0; i < scenario->commands->len && !sim->failed; i++) {
        const KkCommand *command = &g_array_index(scenario->commands, KkCommand, i);
        switch (command->kind) {
        case KK_COMMAND_ANSWER:
            answers[command->decl->index] = (Answers){command->values, command->n_values};
            break;
        case KK_COMMAND_SET:
            kk_sim_set(sim, command->decl, command->values[0]);
            break;
        case KK_COMMAND_RAISE:
            kk_sim_raise(sim, command->decl);
            break;
        case KK_COMMAND_TICK:
        case KK_COMMAND_ADVANCE:
            play_ticks(&player, sim, command);
            break;
        case KK_COMMAND_STOP:
            kk_sim_stop(sim);
            break;
        default:
            kk_scenario_judge(scenario, command, observe(sim, command), diagnostics);
        }
    }
    if (sim->failed)
        return FALSE;

    kk_trace_final_state(trace, kk_sim_get_state(sim)->name, sim->done);
    const GPtrArray *vars = kk_program_get_decls(program, KK_TAG_VAR);
    for (guint i = 0; i < vars->len; i++) {
        const KkDecl *var = vars->pdata[i];
        kk_trace_final_var(trace, var, sim->values[var->position]);
    }
    return diagnostics->n_errors == earlier_errors;
}

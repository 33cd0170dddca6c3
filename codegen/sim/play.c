#include "sim/play.h"

#include "sim/perform.h"
#include "sim/save.h"

typedef struct {
    KkTrace *trace;
    KkAnswers *answers;
} Player;

static KkScalar
on_call(const KkDecl *decl, const KkScalar *arguments, gpointer data)
{
    Player *player = data;
    KkScalar answer = kk_answers_take(player->answers, decl);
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
        kk_sim_advance(sim, kk_command_get_dt(command));
        if (sim->stalled)
            kk_trace_stalled(player->trace);
    }
}

/* A refusal ends the run. */
static void
restore(KkSim *sim, KkSource *save, KkDiagnostics *diagnostics)
{
    const GPtrArray *params = kk_program_get_decls(sim->program, KK_TAG_PARAM);
    for (guint i = 0; i < params->len; i++)
        kk_sim_set(sim, params->pdata[i], ((const KkDecl *)params->pdata[i])->value);
    g_autofree char *reason = NULL;
    sim->failed = !kk_sim_restore(sim, save->text, save->length, &reason);
    if (sim->failed)
        kk_save_report_refusal(save, reason, diagnostics);
}

gboolean
kk_scenario_play(const KkScenario *scenario, KkTrace *trace, KkDiagnostics *diagnostics)
{
    static const KkSimHost host = {.call = on_call, .entered = on_entered};
    const KkProgram *program = scenario->program;
    guint earlier_errors = diagnostics->n_errors;
    g_autofree KkAnswers *answers = kk_answers_new(program);
    Player player = {.trace = trace, .answers = answers};
    g_autoptr(KkSim) sim = kk_sim_new(program, &host, &player, diagnostics);

    for (guint i = 0; i < scenario->commands->len && !sim->failed; i++) {
        const KkCommand *command = &g_array_index(scenario->commands, KkCommand, i);
        if (kk_command_is_ticks(command))
            play_ticks(&player, sim, command);
        else if (command->kind == KK_COMMAND_RESTORE)
            restore(sim, command->save, diagnostics);
        else if (command->kind == KK_COMMAND_SAVE)
            g_ptr_array_add(trace->saves, kk_sim_dup_save(sim));
        else
            kk_command_perform(command, scenario, sim, answers, diagnostics);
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

#include "sim/perform.h"

KkAnswers *
kk_answers_new(const KkProgram *program)
{
    return g_new0(KkAnswers, kk_program_get_decls(program, KK_TAG_QUERY)->len);
}

KkScalar
kk_answers_peek(const KkAnswers *answers, const KkDecl *decl)
{
    return decl->kind == KK_TAG_QUERY && answers[decl->index].left > 0 ? *answers[decl->index].next
                                                                       : kk_scalar_zero(decl->type);
}

KkScalar
kk_answers_take(KkAnswers *answers, const KkDecl *decl)
{
    KkScalar answer = kk_answers_peek(answers, decl);
    if (decl->kind == KK_TAG_QUERY && answers[decl->index].left > 1) {
        answers[decl->index].next++;
        answers[decl->index].left--;
    }
    return answer;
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

void
kk_command_perform(const KkCommand *command, const KkScenario *scenario, KkSim *sim,
                   KkAnswers *answers, KkDiagnostics *diagnostics)
{
    g_return_if_fail(!kk_command_is_ticks(command));
    switch (command->kind) {
    case KK_COMMAND_ANSWER:
        answers[command->decl->index] = (KkAnswers){command->values, command->n_values};
        break;
    case KK_COMMAND_SET:
        kk_sim_set(sim, command->decl, command->values[0]);
        break;
    case KK_COMMAND_RAISE:
        kk_sim_raise(sim, command->decl);
        break;
    case KK_COMMAND_STOP:
        kk_sim_stop(sim);
        break;
    default:
        kk_scenario_judge(scenario, command, observe(sim, command), diagnostics);
    }
}

/* Carries out a scenario's commands on the interpreter. Whoever plays one runs the ticks itself. */
#pragma once

#include "sim/scenario.h"
#include "sim/sim.h"

/* What one query has yet to answer. The values are borrowed. */
typedef struct {
    const KkScalar *next;
    guint left;
} KkAnswers;

/* An array, by the query's index, to free with g_free(). */
KkAnswers *kk_answers_new(const KkProgram *program);
/* What a call of @decl, a query or an action, gives. The last answer repeats. */
KkScalar kk_answers_peek(const KkAnswers *answers, const KkDecl *decl);
KkScalar kk_answers_take(KkAnswers *answers, const KkDecl *decl);

static inline gboolean
kk_command_is_ticks(const KkCommand *command)
{
    return command->kind == KK_COMMAND_TICK || command->kind == KK_COMMAND_ADVANCE;
}

static inline double
kk_command_get_dt(const KkCommand *ticks)
{
    return ticks->kind == KK_COMMAND_ADVANCE ? ticks->values[0].real : 0.0;
}

/* Any command but ticks. Only an expectation needs @scenario and @diagnostics. */
void kk_command_perform(const KkCommand *command, const KkScenario *scenario, KkSim *sim,
                        KkAnswers *answers, KkDiagnostics *diagnostics);

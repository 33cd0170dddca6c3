#include "sim/evaluate.h"

#include "logic/operate.h"

#include <math.h>

typedef struct {
    KkSim *sim;
    const KkFrame *frame;
    const KkCode *code;
} Evaluation;

static KkScalar evaluate(const Evaluation *run, const KkExpr *expr);

static KkScalar
call_host(const Evaluation *run, const KkExpr *expr)
{
    KkSim *sim = run->sim;
    g_autofree KkScalar *arguments = g_new(KkScalar, expr->n_operands);
    for (guint i = 0; i < expr->n_operands; i++)
        arguments[i] =
            kk_scalar_widen(evaluate(run, expr->operands[i]), expr->decl->arguments[i].type);
    if (sim->failed || !sim->host->call)
        return kk_scalar_zero(expr->type);
    KkScalar answer = sim->host->call(expr->decl, arguments, sim->host_data);
    return expr->decl->kind == KK_TAG_QUERY ? answer : kk_scalar_zero(KK_TYPE_NONE);
}

static void
report_outcome(const Evaluation *run, const KkExpr *expr, KkOutcome outcome)
{
    KkSim *sim = run->sim;
    KkPlace place = kk_place_within(run->code->place, expr->start, expr->end);
    if (outcome != KK_OUTCOME_DIVIDED_BY_ZERO) {
        kk_report_error(&sim->reporter, place, "%s", kk_outcome_describe(outcome));
        sim->failed = TRUE;
    } else if (g_hash_table_add(sim->warned, (gpointer)expr)) {
        kk_report_warning(&sim->reporter, "division-by-zero", place, "%s",
                          kk_outcome_describe(outcome));
    }
}

static KkScalar
operate(const Evaluation *run, const KkExpr *expr)
{
    KkScalar a = evaluate(run, expr->operands[0]);
    if ((expr->op == KK_OP_AND && !a.integer) || (expr->op == KK_OP_OR && a.integer))
        return a;
    KkScalar b = expr->n_operands > 1 ? evaluate(run, expr->operands[1]) : a;
    KkScalar result;
    KkOutcome outcome = kk_operate(expr->op, a, b, &result);
    if (outcome != KK_OUTCOME_OK && !run->sim->failed)
        report_outcome(run, expr, outcome);
    return result;
}

static KkScalar
compute(const Evaluation *run, const KkExpr *expr)
{
    switch (expr->op) {
    case KK_OP_LITERAL:
        return expr->value;
    case KK_OP_READ:
        return run->sim->values[expr->decl->position];
    case KK_OP_TICKS:
        return kk_int(run->frame->ticks);
    case KK_OP_ELAPSED:
        return kk_float(run->frame->elapsed);
    case KK_OP_CALL:
        return call_host(run, expr);
    default:
        return operate(run, expr);
    }
}

static KkScalar
evaluate(const Evaluation *run, const KkExpr *expr)
{
    const KkSim *sim = run->sim;
    KkScalar value = compute(run, expr);
    /* An operation checks its own result, but a clock or the host's value may be anything. */
    if (value.type == KK_TYPE_FLOAT && !isfinite(value.real) && !sim->failed)
        report_outcome(run, expr, KK_OUTCOME_NOT_FINITE);
    if (sim->host->evaluated && !sim->failed && expr->type != KK_TYPE_NONE)
        sim->host->evaluated(run->code, expr, value, sim->host_data);
    return value;
}

static void
execute(const Evaluation *run, const KkStmt *statement)
{
    for (; statement && !run->sim->failed; statement = statement->next) {
        if (statement->kind == KK_STMT_IF) {
            const KkArm *arm = statement->arms;
            while (arm && arm->condition && !evaluate(run, arm->condition).integer)
                arm = arm->next;
            execute(run, arm ? arm->body : NULL);
        } else if (statement->kind != KK_STMT_COMMENT) {
            KkScalar value = evaluate(run, statement->value);
            if (statement->kind == KK_STMT_ASSIGN && !run->sim->failed)
                kk_sim_set(run->sim, statement->var, value);
        }
    }
}

void
kk_sim_run(KkSim *sim, const KkFrame *frame, const KkCode *code)
{
    if (code)
        execute(&(Evaluation){sim, frame, code}, code->body);
}

gboolean
kk_sim_holds(KkSim *sim, const KkFrame *frame, const KkCode *code)
{
    return code && !sim->failed &&
           evaluate(&(Evaluation){sim, frame, code}, code->condition).integer && !sim->failed;
}

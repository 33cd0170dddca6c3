#include "target/oddities.h"
#include "target/plan.h"
#include "target/repeats.h"

typedef struct {
    KkJob *job;
    const KkCode *code;
    gboolean refused; /* once is enough for a cell */
} Survey;

guint
kk_expr_choose_operator(const KkExpr *expr, KkType *operand_type)
{
    const KkExpr *last = expr->operands[expr->n_operands - 1];
    *operand_type = last->type == KK_TYPE_FLOAT ? KK_TYPE_FLOAT : expr->operands[0]->type;
    if (expr->op != KK_OP_DIVIDE && expr->op != KK_OP_REMAINDER)
        return expr->op;

    /* The smallest int `% -1` is 0, but traps on most processors. */
    double divisor = kk_expr_is_constant(last) ? kk_scalar_number(last->value) : 0;
    if (expr->op == KK_OP_REMAINDER)
        return divisor == 0 || divisor == -1 ? KK_OP_REMAINDER_OR_ZERO : KK_OP_REMAINDER;
    return divisor == 0 ? KK_OP_DIVIDE_OR_ZERO : KK_OP_DIVIDE;
}

gboolean
kk_expr_is_folded(const KkPack *pack, const KkExpr *expr)
{
    if (!kk_expr_is_constant(expr))
        return FALSE;
    if (expr->op == KK_OP_LITERAL ||
        (expr->op == KK_OP_TO_FLOAT && expr->operands[0]->op == KK_OP_LITERAL))
        return TRUE;
    if (expr->op == KK_OP_NEGATE && expr->operands[0]->op == KK_OP_LITERAL)
        return TRUE;
    /* `-int(0.5)` could come out as `-0`, which is no int in some languages. */
    if (expr->op == KK_OP_NEGATE && expr->type == KK_TYPE_INT && expr->value.integer == 0)
        return TRUE;
    /* Compilers reject this one as a constant, although its value is 0. */
    if (expr->op == KK_OP_REMAINDER && expr->operands[0]->value.integer == G_MININT32)
        return TRUE;
    if (pack->folds_ints && expr->type == KK_TYPE_INT)
        return TRUE;
    return pack->folds_floats &&
           (expr->type == KK_TYPE_FLOAT || expr->operands[0]->type == KK_TYPE_FLOAT ||
            expr->operands[expr->n_operands - 1]->type == KK_TYPE_FLOAT);
}

KkOperatorForm
kk_expr_get_form(const KkPack *pack, const KkExpr *expr)
{
    if (pack->temporaries != KK_TEMPORARIES_INLINE || expr->op < KK_OP_NEGATE ||
        kk_expr_is_folded(pack, expr))
        return KK_FORM_EXPRESSION;
    KkType type = KK_TYPE_NONE;
    guint op = kk_expr_choose_operator(expr, &type);
    return pack->operators[op][type].form;
}

static void
survey_expr(Survey *survey, const KkExpr *expr)
{
    KkJob *job = survey->job;
    if (job->pack->lacks[expr->type] && !survey->refused) {
        KkReporter reporter = {.machine = job->program->machine, .diagnostics = job->diagnostics};
        kk_report_error(&reporter, kk_place_within(survey->code->place, expr->start, expr->end),
                        _("the target '%s' has no type %s"), job->pack->name,
                        kk_type_name(expr->type));
        survey->refused = TRUE;
    }
    job->uses.oddities =
        job->uses.oddities || kk_expr_is_odd(expr) ||
        (job->pack->syntax[KK_SYNTAX_REPEATED_OPERAND] && kk_expr_repeats_a_test(expr));
    if (kk_expr_is_folded(job->pack, expr))
        return;

    job->uses.ticks = job->uses.ticks || expr->op == KK_OP_TICKS;
    job->uses.elapsed = job->uses.elapsed || expr->op == KK_OP_ELAPSED;
    if (expr->op >= KK_OP_NEGATE) {
        KkType type = KK_TYPE_NONE;
        guint op = kk_expr_choose_operator(expr, &type);
        job->uses.operators[op][type] = TRUE;
    }
    for (guint i = 0; i < expr->n_operands; i++)
        survey_expr(survey, expr->operands[i]);
}

static void
survey_condition(Survey *survey, const KkExpr *condition)
{
    if (!condition)
        return;
    survey->job->uses.oddities = survey->job->uses.oddities || kk_expr_is_constant(condition);
    survey_expr(survey, condition);
}

/* `n = n`, and `n = int(n)`, which is written the same. */
static gboolean
assigns_to_itself(const KkStmt *statement)
{
    const KkExpr *value = statement->value;
    while (value->op == KK_OP_TO_INT || value->op == KK_OP_TO_FLOAT)
        value = value->operands[0];
    return value->op == KK_OP_READ && value->decl == statement->var;
}

static void
survey_block(Survey *survey, const KkStmt *statement)
{
    for (; statement; statement = statement->next) {
        if (statement->kind == KK_STMT_IF) {
            for (const KkArm *arm = statement->arms; arm; arm = arm->next) {
                survey_condition(survey, arm->condition);
                survey_block(survey, arm->body);
            }
        } else if (statement->kind != KK_STMT_COMMENT) {
            survey->job->uses.oddities = survey->job->uses.oddities || assigns_to_itself(statement);
            survey_expr(survey, statement->value);
        }
    }
}

static void
survey_code(KkJob *job, const KkCode *code)
{
    if (!code)
        return;
    Survey survey = {.job = job, .code = code};
    survey_block(&survey, code->body);
    survey_condition(&survey, code->condition);
}

static gboolean *
use_of_arrow(KkUses *uses, const KkArrow *arrow)
{
    if (kk_arrow_is_branch(arrow))
        return arrow->nowait ? &uses->same_tick_branches : &uses->next_tick_branches;
    return arrow->pauses ? &uses->pauses : &uses->jumps;
}

void
kk_plan_survey(KkJob *job, const KkPlan *plan)
{
    KkUses *uses = &job->uses;
    uses->calls = uses->calls || plan->state->call;
    uses->returns = uses->returns || plan->state->kind == KK_STATE_RETURN;
    uses->ends = uses->ends || plan->state->kind == KK_STATE_END;
    uses->exits = uses->exits || plan->cells[KK_CELL_EXIT];
    uses->background = uses->background || kk_plan_has_background(plan);
    for (KkCell cell = 0; cell < KK_N_CELLS; cell++)
        survey_code(job, plan->cells[cell]);
    for (guint i = 0; i < plan->n_helpers; i++)
        survey_code(job, &plan->helpers[i]->code);
    for (guint i = 0; i < plan->n_arrows; i++) {
        *use_of_arrow(uses, &plan->arrows[i]) = TRUE;
        survey_code(job, plan->arrows[i].condition);
        survey_code(job, plan->arrows[i].action);
    }
}

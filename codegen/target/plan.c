/* Lowering, for languages that do not promise an order of evaluation. An operand that must come
 * first is put in a temporary. Where no statement can stand, as in a condition or after `and`, the
 * expression moves into a helper function, so that [[wait]] is always one expression. With `inline`
 * temporaries it becomes `if` statements instead, which stand ahead of the condition. */
#include "target/plan.h"

#include "target/naming.h"

typedef struct {
    KkJob *job;
    KkPlan *plan;
    GPtrArray *helpers;
    const KkCode *code; /* being lowered */
    const char *hint;   /* for a helper's name */
    KkStmt **link;      /* where the next statement goes */
} Lowering;

static gboolean
order_matters(guint earlier, guint later)
{
    guint sensitive = KK_CALLS_HOST | KK_READS_DATA;
    return ((earlier & KK_CALLS_HOST) && (later & sensitive)) ||
           ((earlier & sensitive) && (later & KK_CALLS_HOST));
}

static gboolean
is_lazy(const KkExpr *expr)
{
    return expr->op == KK_OP_AND || expr->op == KK_OP_OR;
}

static gboolean
stands_alone(const KkPack *pack, const KkExpr *expr)
{
    gboolean always =
        pack->temporaries == KK_TEMPORARIES_ALWAYS || pack->temporaries == KK_TEMPORARIES_INLINE;
    return always && expr->op == KK_OP_CALL && expr->decl->kind == KK_TAG_QUERY;
}

/* Evaluating it needlessly could show if it calls the host, or its arithmetic overflows. */
static gboolean
must_be_skipped(const KkExpr *expr)
{
    if (kk_expr_is_constant(expr))
        return FALSE;
    gboolean shows = (expr->effects & KK_CALLS_HOST) ||
                     (expr->op >= KK_OP_NEGATE && kk_type_is_number(expr->type));
    for (guint i = 0; i < expr->n_operands && !shows; i++)
        shows = must_be_skipped(expr->operands[i]);
    return shows;
}

static gboolean
needs_guard(const KkPack *pack, const KkExpr *expr)
{
    return pack->eager_logic && is_lazy(expr) && must_be_skipped(expr->operands[1]);
}

static gboolean
nests_a_call(const KkPack *pack, const KkExpr *expr, const KkExpr *operand)
{
    return pack->temporaries == KK_TEMPORARIES_NESTED && expr->op == KK_OP_CALL &&
           (operand->effects & KK_CALLS_HOST);
}

static gboolean
needs_statements(const KkPack *pack, const KkExpr *expr)
{
    if (!expr || pack->temporaries == KK_TEMPORARIES_NEVER ||
        !((expr->effects & KK_CALLS_HOST) || pack->eager_logic ||
          pack->temporaries == KK_TEMPORARIES_INLINE))
        return FALSE;
    if (needs_guard(pack, expr) || kk_expr_get_form(pack, expr) != KK_FORM_EXPRESSION)
        return TRUE;
    gboolean keeps_order = is_lazy(expr) || pack->temporaries == KK_TEMPORARIES_NESTED;
    guint earlier = 0;
    for (guint i = 0; i < expr->n_operands; i++) {
        const KkExpr *operand = expr->operands[i];
        if (needs_statements(pack, operand) || nests_a_call(pack, expr, operand) ||
            (!keeps_order && order_matters(earlier, operand->effects)))
            return TRUE;
        earlier |= operand->effects;
    }
    return stands_alone(pack, expr);
}

static gboolean
block_needs_lowering(const KkPack *pack, const KkStmt *statement)
{
    for (; statement; statement = statement->next) {
        if (statement->kind == KK_STMT_IF) {
            for (const KkArm *arm = statement->arms; arm; arm = arm->next) {
                if (needs_statements(pack, arm->condition) || block_needs_lowering(pack, arm->body))
                    return TRUE;
            }
        } else if (statement->kind != KK_STMT_COMMENT && needs_statements(pack, statement->value)) {
            return TRUE;
        }
    }
    return FALSE;
}

static KkStmt *
add_statement(Lowering *lowering, KkStmt model)
{
    KkStmt *statement = kk_arena_copy(lowering->job->arena, &model, sizeof model);
    statement->next = NULL;
    *lowering->link = statement;
    lowering->link = &statement->next;
    return statement;
}

static KkSynthetic *
new_synthetic(Lowering *lowering, KkSubject subject, const char *hint, KkType type)
{
    KkSynthetic *synthetic = kk_arena_new0(lowering->job->arena, KkSynthetic, 1);
    synthetic->decl = (KkDecl){.kind = KK_TAG_UNKNOWN, .name = hint, .type = type};
    synthetic->named = (KkNamed){.subject = subject, .name = hint};
    kk_namer_name_synthetic(lowering->job->namer, synthetic, lowering->plan);
    return synthetic;
}

/* It keeps the effects of what it replaces, so that it is never taken for a constant. */
static KkExpr *
refer_to(Lowering *lowering, const KkSynthetic *synthetic, KkOp op, const KkExpr *replaced)
{
    KkExpr *reference = kk_arena_copy(lowering->job->arena, replaced, sizeof *replaced);
    reference->op = op;
    reference->decl = &synthetic->decl;
    reference->n_operands = 0;
    return reference;
}

static KkExpr *
put_in_temporary(Lowering *lowering, KkExpr *expr)
{
    gboolean named = expr->op == KK_OP_CALL || expr->op == KK_OP_READ;
    if (expr->op == KK_OP_READ && kk_decl_is_synthetic(expr->decl))
        return expr;
    KkSynthetic *temporary = new_synthetic(lowering, KK_SUBJECT_TEMPORARY,
                                           named ? expr->decl->name : "value", expr->type);
    add_statement(lowering,
                  (KkStmt){.kind = KK_STMT_ASSIGN, .var = &temporary->decl, .value = expr});
    return refer_to(lowering, temporary, KK_OP_READ, expr);
}

static KkExpr *lower_expr(Lowering *lowering, KkExpr *expr);

static KkExpr *
put_in_helper(Lowering *lowering, KkExpr *condition)
{
    /* The right side of `and` and `or` gets a helper of its own. */
    const KkExpr *first = condition;
    while (first && is_lazy(first) && !lowering->job->pack->eager_logic)
        first = first->operands[0];
    if (!needs_statements(lowering->job->pack, first))
        return lower_expr(lowering, condition);

    KkSynthetic *helper = new_synthetic(lowering, KK_SUBJECT_HELPER, lowering->hint, KK_TYPE_BOOL);
    helper->code = (KkCode){.place = lowering->code->place, .text = lowering->code->text};

    KkStmt **outer = lowering->link;
    lowering->link = &helper->code.body;
    kk_namer_open_function(lowering->job->namer);
    helper->code.condition = lower_expr(lowering, condition);
    kk_namer_close_function(lowering->job->namer);
    lowering->link = outer;

    if (!lowering->helpers)
        lowering->helpers = g_ptr_array_new();
    g_ptr_array_add(lowering->helpers, helper);
    return refer_to(lowering, helper, KK_OP_CALL, condition);
}

/* `a and b` becomes `holds = a; if holds { holds = b }`. A chain shares one temporary. */
static KkExpr *
lower_to_guard(Lowering *lowering, KkExpr *expr)
{
    KkArena *arena = lowering->job->arena;
    KkExpr *holds = lower_expr(lowering, expr->operands[0]);
    if (holds->op != KK_OP_READ || !kk_decl_is_synthetic(holds->decl)) {
        KkSynthetic *result = new_synthetic(lowering, KK_SUBJECT_TEMPORARY, "holds", KK_TYPE_BOOL);
        add_statement(lowering,
                      (KkStmt){.kind = KK_STMT_ASSIGN, .var = &result->decl, .value = holds});
        holds = refer_to(lowering, result, KK_OP_READ, expr);
    }
    KkArm *arm = kk_arena_new0(arena, KkArm, 1);
    arm->condition = holds;
    if (expr->op == KK_OP_OR) {
        arm->condition = kk_arena_copy(arena, expr, sizeof *expr + sizeof(KkExpr *));
        arm->condition->op = KK_OP_NOT;
        arm->condition->n_operands = 1;
        arm->condition->operands[0] = holds;
    }
    KkStmt *guard = add_statement(lowering, (KkStmt){.kind = KK_STMT_IF, .arms = arm});
    lowering->link = &arm->body;
    KkExpr *right = lower_expr(lowering, expr->operands[1]);
    add_statement(lowering, (KkStmt){.kind = KK_STMT_ASSIGN, .var = holds->decl, .value = right});
    lowering->link = &guard->next;
    return holds;
}

static KkExpr *
copy_expr(Lowering *lowering, const KkExpr *expr)
{
    return kk_arena_copy(lowering->job->arena, expr,
                         sizeof *expr + expr->n_operands * sizeof(KkExpr *));
}

static KkExpr *
new_literal(Lowering *lowering, KkScalar value)
{
    KkExpr literal = {.op = KK_OP_LITERAL, .type = (guint8)value.type, .value = value};
    return copy_expr(lowering, &literal);
}

static KkExpr *
lower_operands(Lowering *lowering, const KkExpr *expr)
{
    const KkPack *pack = lowering->job->pack;
    gboolean takes_any = kk_expr_get_form(pack, expr) == KK_FORM_EXPRESSION;
    KkExpr *copy = copy_expr(lowering, expr);
    for (guint i = 0; i < expr->n_operands; i++) {
        guint later = 0;
        for (guint j = i + 1; j < expr->n_operands && !(later & KK_CALLS_HOST); j++)
            later |= expr->operands[j]->effects;
        KkExpr *operand = lower_expr(lowering, expr->operands[i]);
        if (!takes_any && kk_expr_is_constant(operand))
            operand = new_literal(lowering, operand->value);
        else if (order_matters(operand->effects, later) ||
                 nests_a_call(pack, expr, expr->operands[i]) ||
                 (!takes_any && operand->n_operands > 0))
            operand = put_in_temporary(lowering, operand);
        copy->operands[i] = operand;
    }
    return copy;
}

static KkExpr *
lower_condition(Lowering *lowering, KkExpr *condition)
{
    gboolean is_test = condition && !kk_expr_is_constant(condition) &&
                       kk_expr_get_form(lowering->job->pack, condition) == KK_FORM_TEST;
    return is_test ? lower_operands(lowering, condition) : lower_expr(lowering, condition);
}

static void
set_flag(Lowering *lowering, const KkSynthetic *flag, gboolean value)
{
    add_statement(lowering, (KkStmt){.kind = KK_STMT_ASSIGN,
                                     .var = &flag->decl,
                                     .value = new_literal(lowering, kk_bool(value))});
}

/* Adds the `if` statements that set @flag if @expr holds. */
static void
set_flag_if(Lowering *lowering, const KkSynthetic *flag, KkExpr *expr)
{
    KkArm *arms = kk_arena_new0(lowering->job->arena, KkArm, 2);
    arms->condition = lower_condition(lowering, is_lazy(expr) ? expr->operands[0] : expr);
    add_statement(lowering, (KkStmt){.kind = KK_STMT_IF, .arms = arms});

    KkStmt **outer = lowering->link;
    lowering->link = &arms->body;
    if (expr->op != KK_OP_AND)
        set_flag(lowering, flag, TRUE);
    if (expr->op == KK_OP_OR) {
        arms->next = &arms[1];
        lowering->link = &arms[1].body;
    }
    if (is_lazy(expr))
        set_flag_if(lowering, flag, expr->operands[1]);
    lowering->link = outer;
}

static KkExpr *
put_in_flag(Lowering *lowering, KkExpr *expr)
{
    KkSynthetic *flag = new_synthetic(lowering, KK_SUBJECT_TEMPORARY, "holds", KK_TYPE_BOOL);
    set_flag(lowering, flag, FALSE);
    set_flag_if(lowering, flag, expr);
    return refer_to(lowering, flag, KK_OP_READ, expr);
}

static KkExpr *
lower_expr(Lowering *lowering, KkExpr *expr)
{
    const KkPack *pack = lowering->job->pack;
    if (!expr || !needs_statements(pack, expr))
        return expr;
    if (needs_guard(pack, expr))
        return lower_to_guard(lowering, expr);
    if (kk_expr_is_constant(expr))
        return new_literal(lowering, expr->value);

    KkOperatorForm form = kk_expr_get_form(pack, expr);
    if (!is_lazy(expr)) {
        if (form == KK_FORM_TEST)
            return put_in_flag(lowering, expr);
        KkExpr *copy = lower_operands(lowering, expr);
        return form == KK_FORM_STATEMENT || stands_alone(pack, expr)
                   ? put_in_temporary(lowering, copy)
                   : copy;
    }
    if (pack->temporaries == KK_TEMPORARIES_INLINE &&
        (form != KK_FORM_EXPRESSION || needs_statements(pack, expr->operands[1])))
        return put_in_flag(lowering, expr);
    KkExpr *copy = copy_expr(lowering, expr);
    copy->operands[0] = lower_expr(lowering, expr->operands[0]);
    copy->operands[1] = put_in_helper(lowering, expr->operands[1]);
    return copy;
}

static KkStmt *lower_block(Lowering *lowering, const KkStmt *statement);

/* Only the first condition has room for statements ahead of it. Without helpers, a later one that
 * needs them starts a new `if` inside an `else`. */
static KkArm *
lower_arms(Lowering *lowering, KkArm *arm)
{
    gboolean is_inline = lowering->job->pack->temporaries == KK_TEMPORARIES_INLINE;
    KkArm *first = NULL;
    for (KkArm **link = &first; arm; arm = arm->next, link = &(*link)->next) {
        *link = kk_arena_new0(lowering->job->arena, KkArm, 1);
        if (link != &first && is_inline && needs_statements(lowering->job->pack, arm->condition)) {
            (*link)->body = lower_block(lowering, &(KkStmt){.kind = KK_STMT_IF, .arms = arm});
            break;
        }
        (*link)->condition = link == &first ? lower_condition(lowering, arm->condition)
                                            : put_in_helper(lowering, arm->condition);
        (*link)->body = lower_block(lowering, arm->body);
    }
    return first;
}

static KkStmt *
lower_block(Lowering *lowering, const KkStmt *statement)
{
    KkStmt *first = NULL;
    KkStmt **outer = lowering->link;
    lowering->link = &first;
    for (; statement; statement = statement->next) {
        KkStmt lowered = *statement;
        if (statement->kind == KK_STMT_IF)
            lowered.arms = lower_arms(lowering, statement->arms);
        else if (statement->kind != KK_STMT_COMMENT)
            lowered.value = lower_expr(lowering, statement->value);
        /* `v += e` cannot be written once v has been read into a temporary. */
        if (statement->compound)
            lowered.compound = lowered.value->operands[0] == statement->value->operands[0];
        add_statement(lowering, lowered);
    }
    lowering->link = outer;
    return first;
}

static const KkCode *
lower_code(Lowering *lowering, const KkCode *code)
{
    const KkPack *pack = lowering->job->pack;
    if (!code ||
        !(needs_statements(pack, code->condition) || block_needs_lowering(pack, code->body)))
        return code;
    KkCode *copy = kk_arena_copy(lowering->job->arena, code, sizeof *code);
    lowering->code = code;
    lowering->hint = code->condition ? kk_tag_name(code->place.element->tag) : "condition";
    lowering->link = &copy->body;
    if (!code->condition)
        copy->body = lower_block(lowering, code->body);
    else if (pack->temporaries == KK_TEMPORARIES_INLINE)
        copy->condition = lower_condition(lowering, code->condition);
    else
        copy->condition = put_in_helper(lowering, code->condition);
    return copy;
}

/* Appends the arrows in the range that can be taken. Returns the plan's number of arrows. */
static guint
plan_arrows(Lowering *lowering, KkArrow *planned, guint count, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        const KkArrow *arrow = &lowering->plan->state->arrows[i];
        if (kk_code_is_always(arrow->condition, FALSE))
            continue;
        KkArrow *copy = &planned[count++];
        gboolean certain = kk_arrow_is_certain(arrow);
        *copy = *arrow;
        copy->condition =
            certain && kk_arrow_is_branch(arrow) ? NULL : lower_code(lowering, arrow->condition);
        copy->action = lower_code(lowering, arrow->action);
        if (certain)
            break;
    }
    return count;
}

void
kk_plan_make(KkJob *job, KkPlan *plan)
{
    const KkState *state = plan->state;
    Lowering lowering = {.job = job, .plan = plan};
    kk_namer_open_function(job->namer);
    for (KkCell cell = 0; cell < KK_N_CELLS; cell++)
        plan->cells[cell] = lower_code(&lowering, state->cells[cell]);
    KkArrow *arrows = kk_arena_new0(job->arena, KkArrow, state->n_arrows);
    plan->arrows = arrows;
    plan->n_branches = plan_arrows(&lowering, arrows, 0, 0, state->n_branches);
    plan->n_arrows =
        plan_arrows(&lowering, arrows, plan->n_branches, state->n_branches, state->n_arrows);
    kk_namer_close_function(job->namer);

    if (lowering.helpers) {
        plan->n_helpers = lowering.helpers->len;
        plan->helpers =
            kk_arena_copy(job->arena, lowering.helpers->pdata, plan->n_helpers * sizeof(gpointer));
        g_ptr_array_unref(lowering.helpers);
    }
}

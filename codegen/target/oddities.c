#include "target/oddities.h"

#include "logic/operate.h"

#include <string.h>

/* C99 promises no longer string, and compilers warn past it. */
enum {
    LONGEST_PORTABLE_STRING = 4095
};

static gboolean
is_variable(const KkExpr *expr)
{
    return expr->op == KK_OP_READ || expr->op == KK_OP_TICKS || expr->op == KK_OP_ELAPSED;
}

static gboolean
reads(const KkExpr *expr, const KkExpr *variable)
{
    gboolean found =
        expr->op == variable->op && (expr->op != KK_OP_READ || expr->decl == variable->decl);
    for (guint i = 0; i < expr->n_operands && !found; i++)
        found = reads(expr->operands[i], variable);
    return found;
}

static gboolean
share_a_variable(const KkExpr *a, const KkExpr *b)
{
    gboolean found = is_variable(a) && reads(b, a);
    for (guint i = 0; i < a->n_operands && !found && a->op != KK_OP_CALL; i++)
        found = share_a_variable(a->operands[i], b);
    return found;
}

/* The number in a comparison of a variable with a constant, or NULL if @expr is something else. */
static const KkExpr *
find_bound(const KkExpr *expr)
{
    for (guint i = 0; i < 2 && kk_op_is_comparison(expr->op); i++) {
        const KkExpr *bound = expr->operands[i];
        if (kk_expr_is_constant(bound) && kk_type_is_number(bound->type) &&
            is_variable(expr->operands[1 - i]))
            return bound;
    }
    return NULL;
}

static KkScalar
probe(const KkExpr *expr, double variable)
{
    if (is_variable(expr))
        return kk_float(expr->type == KK_TYPE_INT ? (double)(gint64)CLAMP(variable, -1e18, 1e18)
                                                  : variable);
    KkScalar result = expr->value;
    if (!kk_expr_is_constant(expr))
        kk_operate(expr->op, probe(expr->operands[0], variable), probe(expr->operands[1], variable),
                   &result);
    return result;
}

/* `n > 0 and n < 5` is an honest range; `n > 5 and n < 0` has one answer for every n. */
static gboolean
is_honest_range(const KkExpr *expr)
{
    const KkExpr *first = find_bound(expr->operands[0]);
    const KkExpr *second = find_bound(expr->operands[1]);
    if (!first || !second)
        return FALSE;
    double a = kk_scalar_number(first->value);
    double b = kk_scalar_number(second->value);
    const double samples[] = {a - 1, a + 1, b - 1, b, b + 1, a / 2 + b / 2};
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        if (probe(expr, samples[i]).integer != probe(expr, a).integer)
            return TRUE;
    }
    return FALSE;
}

gboolean
kk_value_is_odd(KkScalar value)
{
    return value.type == KK_TYPE_STRING && strlen(value.string) > LONGEST_PORTABLE_STRING;
}

gboolean
kk_expr_is_odd(const KkExpr *expr)
{
    if (expr->op == KK_OP_LITERAL)
        return kk_value_is_odd(expr->value);
    if (expr->op < KK_OP_LESS)
        return FALSE;
    const KkExpr *a = expr->operands[0];
    const KkExpr *b = expr->operands[1];
    if (kk_op_is_comparison(expr->op))
        return kk_expr_is_constant(expr) || share_a_variable(a, b);
    if (kk_expr_is_constant(a) || kk_expr_is_constant(b))
        return TRUE;
    /* Compilers look for overlaps only between direct neighbours. */
    gboolean simple = a->op < KK_OP_AND && b->op < KK_OP_AND;
    return simple && share_a_variable(a, b) && !is_honest_range(expr);
}

#include "target/repeats.h"

#include "target/plan.h"

/* Whether the two may be written alike. An implicit cast can read just like float(n). */
static gboolean
are_alike(const KkExpr *a, const KkExpr *b)
{
    a = kk_expr_skip_idle_casts(a);
    b = kk_expr_skip_idle_casts(b);
    if (kk_expr_is_constant(a) || kk_expr_is_constant(b)) {
        gboolean numbers = kk_type_is_number(a->type) && kk_type_is_number(b->type);
        if (!kk_expr_is_constant(a) || !kk_expr_is_constant(b))
            return FALSE;
        if (numbers)
            return kk_scalar_number(a->value) == kk_scalar_number(b->value);
        return a->type == b->type &&
               (a->type == KK_TYPE_BOOL || g_str_equal(a->value.string, b->value.string));
    }
    if (a->op == KK_OP_TO_FLOAT)
        return are_alike(a->operands[0], b);
    if (b->op == KK_OP_TO_FLOAT)
        return are_alike(a, b->operands[0]);

    gboolean alike =
        a->op == b->op && a->op != KK_OP_CALL && (a->op != KK_OP_READ || a->decl == b->decl);
    for (guint i = 0; alike && i < a->n_operands; i++)
        alike = are_alike(a->operands[i], b->operands[i]);
    return alike;
}

/* What @test compares with a constant by @op, or NULL. */
static const KkExpr *
find_subject(const KkExpr *test, KkOp op)
{
    for (guint i = 0; i < 2 && test->op == op; i++) {
        if (kk_expr_is_constant(test->operands[1 - i]))
            return test->operands[i];
    }
    return NULL;
}

static gboolean
tests_clash(KkOp chain, const KkExpr *left, const KkExpr *right)
{
    if (left->op == chain)
        return tests_clash(chain, left->operands[0], right) ||
               tests_clash(chain, left->operands[1], right);
    if (right->op == chain)
        return tests_clash(chain, left, right->operands[0]) ||
               tests_clash(chain, left, right->operands[1]);

    KkOp exclusive = chain == KK_OP_AND ? KK_OP_EQUAL : KK_OP_NOT_EQUAL;
    const KkExpr *first = find_subject(left, exclusive);
    const KkExpr *second = find_subject(right, exclusive);
    return are_alike(left, right) || (first && second && are_alike(first, second));
}

gboolean
kk_expr_repeats_a_test(const KkExpr *expr)
{
    return (expr->op == KK_OP_AND || expr->op == KK_OP_OR) &&
           tests_clash(expr->op, expr->operands[0], expr->operands[1]);
}

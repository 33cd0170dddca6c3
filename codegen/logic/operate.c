#include "logic/operate.h"

#include <math.h>

static KkOutcome
give_int(gint64 value, KkScalar *result)
{
    gboolean fits = value >= G_MININT32 && value <= G_MAXINT32;
    *result = kk_int(fits ? (gint32)value : 0);
    return fits ? KK_OUTCOME_OK : KK_OUTCOME_INT_OVERFLOW;
}

static KkOutcome
give_float(double value, KkScalar *result)
{
    *result = kk_float(isfinite(value) ? value : 0);
    return isfinite(value) ? KK_OUTCOME_OK : KK_OUTCOME_NOT_FINITE;
}

static KkOutcome
operate_on_ints(KkOp op, gint64 a, gint64 b, KkScalar *result)
{
    switch (op) {
    case KK_OP_NEGATE:
        return give_int(-a, result);
    case KK_OP_ABS:
        return give_int(ABS(a), result);
    case KK_OP_MIN:
        return give_int(MIN(a, b), result);
    case KK_OP_MAX:
        return give_int(MAX(a, b), result);
    case KK_OP_MULTIPLY:
        return give_int(a * b, result);
    case KK_OP_ADD:
        return give_int(a + b, result);
    case KK_OP_SUBTRACT:
        return give_int(a - b, result);
    default:
        break;
    }
    *result = kk_int(0);
    return b == 0 ? KK_OUTCOME_DIVIDED_BY_ZERO
                  : give_int(op == KK_OP_DIVIDE ? a / b : a % b, result);
}

static KkOutcome
operate_on_floats(KkOp op, double a, double b, KkScalar *result)
{
    switch (op) {
    case KK_OP_NEGATE:
        return give_float(-a, result);
    case KK_OP_ABS:
        return give_float(fabs(a), result);
    case KK_OP_MIN:
        return give_float(MIN(a, b), result);
    case KK_OP_MAX:
        return give_float(MAX(a, b), result);
    case KK_OP_MULTIPLY:
        return give_float(a * b, result);
    case KK_OP_ADD:
        return give_float(a + b, result);
    case KK_OP_SUBTRACT:
        return give_float(a - b, result);
    default:
        break;
    }
    *result = kk_float(0);
    return b == 0 ? KK_OUTCOME_DIVIDED_BY_ZERO : give_float(a / b, result);
}

static gboolean
decide(KkOp op, KkScalar a, KkScalar b)
{
    switch (op) {
    case KK_OP_NOT:
        return !a.integer;
    case KK_OP_AND:
        return a.integer && b.integer;
    case KK_OP_OR:
        return a.integer || b.integer;
    case KK_OP_EQUAL:
        return kk_scalar_equal(a, b);
    case KK_OP_NOT_EQUAL:
        return !kk_scalar_equal(a, b);
    case KK_OP_LESS:
        return kk_scalar_number(a) < kk_scalar_number(b);
    case KK_OP_LESS_EQUAL:
        return kk_scalar_number(a) <= kk_scalar_number(b);
    case KK_OP_GREATER:
        return kk_scalar_number(a) > kk_scalar_number(b);
    default:
        return kk_scalar_number(a) >= kk_scalar_number(b);
    }
}

KkOutcome
kk_operate(KkOp op, KkScalar a, KkScalar b, KkScalar *result)
{
    if (op == KK_OP_NOT || op >= KK_OP_LESS) {
        *result = kk_bool(decide(op, a, b));
        return KK_OUTCOME_OK;
    }
    if (op == KK_OP_TO_FLOAT)
        return give_float(kk_scalar_number(a), result);
    if (op == KK_OP_TO_INT)
        return give_int((gint64)CLAMP(kk_scalar_number(a), -1e18, 1e18), result);
    if (op == KK_OP_NEGATE || op == KK_OP_ABS)
        b = a;
    if (a.type == KK_TYPE_INT && b.type == KK_TYPE_INT)
        return operate_on_ints(op, a.integer, b.integer, result);
    return operate_on_floats(op, kk_scalar_number(a), kk_scalar_number(b), result);
}

const char *
kk_outcome_describe(KkOutcome outcome)
{
    switch (outcome) {
    case KK_OUTCOME_DIVIDED_BY_ZERO:
        return _("division by zero gives 0");
    case KK_OUTCOME_INT_OVERFLOW:
        return _("int overflow: the result is too large for a whole number");
    case KK_OUTCOME_NOT_FINITE:
        return _("float overflow: the result is too large for a decimal number");
    default:
        return "";
    }
}

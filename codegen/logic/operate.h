/* What each operator computes. The checker's constants and the interpreter share this. */
#pragma once

#include "logic/syntax.h"

typedef enum {
    KK_OUTCOME_OK,
    KK_OUTCOME_DIVIDED_BY_ZERO, /* the result is 0 */
    KK_OUTCOME_INT_OVERFLOW,
    KK_OUTCOME_NOT_FINITE,
} KkOutcome;

/* @op is KK_OP_NEGATE or later, and its operands have types that fit. One with a single operand
 * ignores @b. */
KkOutcome kk_operate(KkOp op, KkScalar a, KkScalar b, KkScalar *result);

const char *kk_outcome_describe(KkOutcome outcome);

/* The values of expressions, in 64 bits, and comparisons between them. */
#pragma once

#include "core/expression.h"

/* What went wrong on the way. Each command has its own rule for a zero divisor. */
typedef struct {
    bool overflowed;
    bool divided_by_zero; /* before any overflow. The quotient is taken to be 1. */
} Faults;

gint64 evaluate(const Operand *expression, Faults *faults);

/* False unless the whole text is dice-free arithmetic with no zero divisor. */
bool evaluate_text(const char *text, gint64 *value, Faults *faults);

typedef struct {
    const char *echo;
    bool if_less;
    bool if_equal;
    bool if_greater;
} Comparison;

/* NULL if none is next. */
const Comparison *scan_comparison(const char **at);
bool comparison_holds(const Comparison *comparison, gint64 left, gint64 right);

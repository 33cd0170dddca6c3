/* Finds the chains of `and` and `or` that linters call redundant or suspect. */
#pragma once

#include "logic/syntax.h"

/* Whether @expr is `and` or `or`, and a test on its right repeats one on its left (`a or a`) or
 * leaves only one answer (`n == 1 and n == 2`). Any two constant tests count. */
gboolean kk_expr_repeats_a_test(const KkExpr *expr);

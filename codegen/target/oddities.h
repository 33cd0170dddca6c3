/* Finds what a designer may well write but a strict compiler warns of, such as `n == n`. A pack
 * silences those warnings only in the files that need it. */
#pragma once

#include "logic/syntax.h"

/* Judges @expr itself, not the expressions inside it. */
gboolean kk_expr_is_odd(const KkExpr *expr);
gboolean kk_value_is_odd(KkScalar value);

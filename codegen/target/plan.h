/* Decides what is generated for each state, and so what the generated code needs. */
#pragma once

#include "target/job.h"

/* Fills in a plan whose state and names are set. */
void kk_plan_make(KkJob *job, KkPlan *plan);

/* Adds what @plan needs to job->uses, and reports what the pack cannot write. */
void kk_plan_survey(KkJob *job, const KkPlan *plan);

/* Which of the pack's operators writes @expr, whose op is KK_OP_NEGATE or later. */
guint kk_expr_choose_operator(const KkExpr *expr, KkType *operand_type);

/* float(x) of a float, and int(n) of an int, write nothing of their own. */
const KkExpr *kk_expr_skip_idle_casts(const KkExpr *expr);

/* Whether @expr is written as its value, not as its operators. */
gboolean kk_expr_is_folded(const KkPack *pack, const KkExpr *expr);

KkOperatorForm kk_expr_get_form(const KkPack *pack, const KkExpr *expr);

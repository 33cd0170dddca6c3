/* A machine as templates see it. docs/template-values.md lists every member. */
#pragma once

#include "target/job.h"

KkValue kk_root_value(const KkJob *job);
KkValue kk_machine_value(const KkJob *job);
KkValue kk_namespace_value(const KkNamed *part);
KkValue kk_plan_value(const KkPlan *plan);

KkValue kk_decl_value(const KkDecl *decl);
KkValue kk_decl_list(gconstpointer decls, gsize length);
KkValue kk_argument_value(const KkDecl *decl, guint index);

/* The names in the `was` of @element. */
KkValue kk_former_names_value(KkJob *job, const KkElement *element);

/* A note or a field, without the indentation that XML gave it. */
KkValue kk_prose_value(const char *text);

/* A cell, condition or `do` in the target's language. Native code is marked, with itself as the
 * tag. */
KkValue kk_code_value(const KkCode *code);
KkValue kk_block_value(const KkStmt *first);
KkValue kk_expr_value(const KkExpr *expr, KkType used_as);
KkValue kk_literal_value(const KkScalar *value);

/* Writes the statement that puts @expr in @temporary, if it is a query or an operator that the pack
 * has only as a statement. Returns whether it is. */
gboolean kk_write_computation(KkRenderer *renderer, const KkExpr *expr, KkValue temporary);

/* Whether @code, which may be NULL, is sure to read or change the instance. */
gboolean kk_code_uses_instance(const KkCode *code);

/* What a mark's tag stands for, or NULL if it is something else. */
const KkPlan *kk_value_get_plan(KkValue value);
const KkCode *kk_value_get_code(KkValue value);

/* What a one-line template of the pack is about. Each is blank unless it is set. */
typedef struct {
    KkValue gap; /* around an operator */
    KkValue it, a, b, args;
} KkOperands;

KkValue kk_operands_value(const KkOperands *operands);

/* These end the output with an error if the pack lacks the template. */
void kk_write_syntax(KkRenderer *renderer, KkSyntax syntax, KkOperands operands);
void kk_write_part(KkRenderer *renderer, KkPartTemplate part, KkValue subject);
void kk_fail_for_missing(KkRenderer *renderer, const char *section, const char *key);

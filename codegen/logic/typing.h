/* Builds typed trees for the parser, and reports what does not fit. Private to logic/. */
#pragma once

#include "logic/compile.h"
#include "logic/lexer.h"

typedef struct {
    const KkCompiler *compiler;
    KkCode *code;
    KkMention **next_mention;
    guint n_errors;
} KkTyper;

typedef struct {
    guint start;
    guint end;
} KkSpan;

/* Returns NULL once the cell has had its share of errors. */
KkDiagnostic *kk_typer_error(KkTyper *typer, KkSpan span, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* None of these returns NULL: a fault gives an expression of no type. */
KkExpr *kk_typer_fault(KkTyper *typer, KkSpan span);
KkExpr *kk_typer_leaf(KkTyper *typer, KkToken token);
/* The one int that cannot be written without its sign. NULL if @digits is any other. */
KkExpr *kk_typer_smallest_int(KkTyper *typer, KkToken minus, KkToken digits);
KkExpr *kk_typer_operation(KkTyper *typer, KkOp op, KkToken sign, KkSpan span,
                           KkExpr *const *operands, guint n_operands);

/* NULL, with an error, for a name that is not declared. */
const KkDecl *kk_typer_resolve(KkTyper *typer, KkToken name);
/* For a token passed over after a syntax error: a name there must still be found for renaming. */
void kk_typer_skip(KkTyper *typer, KkToken token);
KkExpr *kk_typer_read(KkTyper *typer, const KkDecl *decl, KkToken name);
/* @wanted is KK_TAG_ACTION for a statement, and KK_TAG_QUERY for a value. */
KkExpr *kk_typer_call(KkTyper *typer, const KkDecl *decl, KkTag wanted, KkToken name, KkSpan span,
                      KkExpr *const *arguments, guint n_arguments);

/* Whether @decl can be assigned to. */
gboolean kk_typer_check_target(KkTyper *typer, const KkDecl *decl, KkToken name);
void kk_typer_check_assigned(KkTyper *typer, const KkDecl *var, const KkExpr *value);
void kk_typer_check_condition(KkTyper *typer, const KkExpr *condition);

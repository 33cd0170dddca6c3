/* Checked logic: declarations, and the typed trees that cells become. */
#pragma once

#include "logic/scalar.h"
#include "model/place.h"

typedef struct {
    const char *name;
    KkType type;
} KkArgument;

/* A param, var, event, action or query. */
typedef struct {
    const KkElement *element;
    const char *name; /* as the file spells it */
    KkTag kind;
    guint index;    /* among those of its kind */
    guint position; /* among all declarations */
    KkType type;    /* bool for an event, none for an action */
    KkScalar value; /* a param's or var's first value */
    KkScalar min;   /* of no type if there is none */
    KkScalar max;
    const KkArgument *arguments;
    guint n_arguments;
    gboolean faulty; /* its type or arguments are unknown, so its uses cannot be checked */
    guint n_uses;
} KkDecl;

typedef enum {
    KK_OP_LITERAL,
    KK_OP_READ, /* a param, var or event */
    KK_OP_TICKS,
    KK_OP_ELAPSED,
    KK_OP_CALL,
    KK_OP_NEGATE,
    KK_OP_NOT,
    KK_OP_ABS,
    KK_OP_TO_INT,
    KK_OP_TO_FLOAT,
    KK_OP_MIN,
    KK_OP_MAX,
    KK_OP_MULTIPLY,
    KK_OP_DIVIDE,
    KK_OP_REMAINDER,
    KK_OP_ADD,
    KK_OP_SUBTRACT,
    KK_OP_LESS,
    KK_OP_LESS_EQUAL,
    KK_OP_GREATER,
    KK_OP_GREATER_EQUAL,
    KK_OP_EQUAL,
    KK_OP_NOT_EQUAL,
    KK_OP_AND,
    KK_OP_OR,
    KK_N_OPS,
} KkOp;

/* What evaluating an expression involves. One that involves nothing is a constant. */
typedef enum {
    KK_READS_CLOCK = 1 << 0,
    KK_READS_EVENT = 1 << 1,
    KK_READS_DATA = 1 << 2, /* params and vars, which a host function may change */
    KK_CALLS_HOST = 1 << 3,
} KkEffects;

/* An int operand is not wrapped where it is used as a float: compare the types. */
typedef struct KkExpr KkExpr;
struct KkExpr {
    guint8 op;      /* KkOp */
    guint8 type;    /* KkType */
    guint8 effects; /* KkEffects, of its operands too */
    guint8 depth;
    guint n_operands;
    guint start; /* bytes into the cell */
    guint end;
    union {
        const KkDecl *decl; /* of a read or a call */
        KkScalar value;     /* of any constant */
    };
    KkExpr *operands[];
};

typedef enum {
    KK_STMT_CALL,
    KK_STMT_ASSIGN,
    KK_STMT_IF,
    KK_STMT_COMMENT,
} KkStmtKind;

typedef struct KkStmt KkStmt;

/* `if`, `else if`, or with no condition `else`. */
typedef struct KkArm KkArm;
struct KkArm {
    KkArm *next;
    KkExpr *condition;
    KkStmt *body;
};

struct KkStmt {
    KkStmt *next;
    KkStmtKind kind;
    gboolean compound; /* written `v += e`; `value` is then all of `v + e` */
    const KkDecl *var;
    union {
        KkExpr *value; /* the call, or what is assigned */
        KkArm *arms;
        const char *comment;
    };
};

/* One use of a declared name. */
typedef struct KkMention KkMention;
struct KkMention {
    KkMention *next;
    KkDecl *decl;
    guint start;
    guint end;
};

/* A cell, a condition or a `do`. Native code has only its place and text. */
typedef struct {
    KkPlace place;
    const char *text;
    KkExpr *condition; /* NULL if it has a fault */
    KkStmt *body;
    KkMention *mentions; /* in the order of the text */
} KkCode;

static inline gboolean
kk_expr_is_constant(const KkExpr *expr)
{
    return expr->effects == 0 && expr->type != KK_TYPE_NONE;
}

static inline gboolean
kk_op_is_comparison(KkOp op)
{
    return op >= KK_OP_LESS && op <= KK_OP_NOT_EQUAL;
}

/* Whether @code, which may be NULL, is a condition that always has @value. */
static inline gboolean
kk_code_is_always(const KkCode *code, gboolean value)
{
    return code && code->condition && kk_expr_is_constant(code->condition) &&
           code->condition->value.integer == value;
}

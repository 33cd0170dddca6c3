/* Integer arithmetic with dice terms, as the common commands write it. */
#pragma once

#include "core/roll.h"
#include "core/scan.h"

typedef struct Operand Operand;

typedef struct {
    const Operand *count; /* each of these three is NULL where it was left out */
    const Operand *sides;
    const Operand *kept;
    Keep keep;

    /* Set by whoever rolls it, before the expression is evaluated or printed. */
    gint64 value;
    char *echo;
    char *detail;
} DiceTerm;

/* An expression is a list of operands, so that a long one needs no deep recursion. */
struct Operand {
    char operation; /* the + - * or / before it; the first has + */
    char rounding;  /* the U, R or F after a divisor, or 0 */
    guint negations;
    Literal literal; /* if it is neither of the next two */
    Operand *group;
    DiceTerm *dice;
    Operand *next;
};

/* Owns all that is parsed with it. */
typedef struct {
    const char *at;
    GPtrArray *operands;
    GPtrArray *dice; /* each DiceTerm, from left to right */
    int depth;
    bool has_too_large_literal;
} Parser;

Parser parser_start(const char *text);
void parser_clear(Parser *parser);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parser, parser_clear)

/* These return NULL for bad syntax. Only an expression may hold dice. */
const Operand *parse_expression(Parser *parser);
const Operand *parse_arithmetic(Parser *parser);
const Operand *parse_atom(Parser *parser);

/* "KH" and so on; empty for KEEP_ALL. */
const char *keep_spelling(Keep keep);

typedef enum {
    PRINT_CALCULATION, /* as it was typed, but for unary plus */
    PRINT_ECHO,        /* with its signs tidied, and dice in full */
    PRINT_DETAIL,      /* the same, with what the dice gave */
} PrintStyle;

void expression_print(const Operand *expression, PrintStyle style, GString *out);

/* Recursive descent over the logic's grammar. After a syntax error it is quiet until the next
 * statement, so that one run reports each fault once. */
#include "base/bounds.h"
#include "logic/typing.h"

#include <string.h>

typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_UNARY,
} Level;

static const struct {
    KkOp op;
    Level level; /* as an infix operator */
} OPERATORS[KK_N_TOKEN_KINDS] = {
    [KK_TOKEN_OR] = {KK_OP_OR, LEVEL_OR},
    [KK_TOKEN_AND] = {KK_OP_AND, LEVEL_AND},
    [KK_TOKEN_LESS] = {KK_OP_LESS, LEVEL_COMPARISON},
    [KK_TOKEN_LESS_EQUAL] = {KK_OP_LESS_EQUAL, LEVEL_COMPARISON},
    [KK_TOKEN_GREATER] = {KK_OP_GREATER, LEVEL_COMPARISON},
    [KK_TOKEN_GREATER_EQUAL] = {KK_OP_GREATER_EQUAL, LEVEL_COMPARISON},
    [KK_TOKEN_EQUAL] = {KK_OP_EQUAL, LEVEL_COMPARISON},
    [KK_TOKEN_NOT_EQUAL] = {KK_OP_NOT_EQUAL, LEVEL_COMPARISON},
    [KK_TOKEN_PLUS] = {KK_OP_ADD, LEVEL_SUM},
    [KK_TOKEN_MINUS] = {KK_OP_SUBTRACT, LEVEL_SUM},
    [KK_TOKEN_STAR] = {KK_OP_MULTIPLY, LEVEL_PRODUCT},
    [KK_TOKEN_SLASH] = {KK_OP_DIVIDE, LEVEL_PRODUCT},
    [KK_TOKEN_PERCENT] = {KK_OP_REMAINDER, LEVEL_PRODUCT},
    [KK_TOKEN_PLUS_ASSIGN] = {KK_OP_ADD, LEVEL_NONE},
    [KK_TOKEN_MINUS_ASSIGN] = {KK_OP_SUBTRACT, LEVEL_NONE},
    [KK_TOKEN_STAR_ASSIGN] = {KK_OP_MULTIPLY, LEVEL_NONE},
    [KK_TOKEN_MIN] = {KK_OP_MIN, LEVEL_NONE},
    [KK_TOKEN_MAX] = {KK_OP_MAX, LEVEL_NONE},
    [KK_TOKEN_ABS] = {KK_OP_ABS, LEVEL_NONE},
    [KK_TOKEN_TO_INT] = {KK_OP_TO_INT, LEVEL_NONE},
    [KK_TOKEN_TO_FLOAT] = {KK_OP_TO_FLOAT, LEVEL_NONE},
};

/* A chain that is a little too long is read to its end, for the sake of the names in it. */
enum {
    HOPELESS_CHAIN = 16 * KK_MAX_EXPRESSION_DEPTH
};

typedef struct {
    KkTyper typer;
    const char *text;
    KkToken token;
    guint previous_end;
    guint parentheses; /* while any are open, a line end is a space */
    guint depth;
    guint if_depth;
    gboolean lost;    /* since a syntax error */
    KkStmt *comments; /* passed, and not yet placed among the statements */
    KkStmt **next_comment;
} Parser;

static KkStmt *
new_statement(Parser *parser, KkStmtKind kind)
{
    KkStmt *statement = kk_arena_new0(parser->typer.compiler->arena, KkStmt, 1);
    statement->kind = kind;
    return statement;
}

static void
keep_comment(Parser *parser)
{
    guint start = parser->token.start + (guint)strlen("//");
    KkStmt *comment = new_statement(parser, KK_STMT_COMMENT);
    comment->comment = g_strchomp(g_strchug(kk_arena_strndup(
        parser->typer.compiler->arena, parser->text + start, parser->token.end - start)));
    if (!*comment->comment)
        return;
    *parser->next_comment = comment;
    parser->next_comment = &comment->next;
}

/* Returns the token that it leaves. */
static KkToken
advance(Parser *parser)
{
    KkToken left = parser->token;
    if (left.kind != KK_TOKEN_LINE_END)
        parser->previous_end = left.end;
    do {
        parser->token = kk_lex(parser->text, parser->token.end);
        if (parser->token.kind == KK_TOKEN_COMMENT)
            keep_comment(parser);
    } while (parser->token.kind == KK_TOKEN_COMMENT ||
             (parser->token.kind == KK_TOKEN_LINE_END && parser->parentheses > 0));
    return left;
}

static gboolean
at(const Parser *parser, KkTokenKind kind)
{
    return parser->token.kind == kind;
}

static gboolean
accept(Parser *parser, KkTokenKind kind)
{
    if (parser->lost || !at(parser, kind))
        return FALSE;
    advance(parser);
    return TRUE;
}

static void
skip_line_ends(Parser *parser)
{
    while (accept(parser, KK_TOKEN_LINE_END))
        continue;
}

static KkSpan
span_from(const Parser *parser, guint start)
{
    return (KkSpan){start, MAX(start, parser->previous_end)};
}

/* Reports at the current token. Returns a stand-in for the expression that was being read. */
G_GNUC_PRINTF(2, 3)
static KkExpr *
syntax_error(Parser *parser, const char *format, ...)
{
    KkSpan span = {parser->token.start, parser->token.end};
    if (at(parser, KK_TOKEN_END) || at(parser, KK_TOKEN_LINE_END))
        span = span_from(parser, parser->previous_end);
    if (!parser->lost) {
        va_list args;
        va_start(args, format);
        g_autofree char *message = g_strdup_vprintf(format, args);
        va_end(args);
        g_autofree char *fault = kk_token_dup_fault(parser->text, parser->token);
        kk_typer_error(&parser->typer, span, "%s", fault ? fault : message);
    }
    parser->lost = TRUE;
    return kk_typer_fault(&parser->typer, span);
}

/* @message is translated only if it is needed. */
static void
expect(Parser *parser, KkTokenKind kind, const char *message)
{
    if (!accept(parser, kind))
        syntax_error(parser, "%s",
                     at(parser, KK_TOKEN_ASSIGN) ? _("'=' changes a var; to compare, write '=='")
                                                 : _(message));
}

static KkExpr *parse_level(Parser *parser, Level level);

/* Every recursion passes through here, which bounds the C stack. */
static KkExpr *
parse_nested(Parser *parser, Level level)
{
    if (parser->depth == KK_MAX_EXPRESSION_DEPTH)
        return syntax_error(parser, _("the expression is deeper than the limit of %d"),
                            KK_MAX_EXPRESSION_DEPTH);
    parser->depth++;
    KkExpr *expr = parse_level(parser, level);
    parser->depth--;
    return expr;
}

static void
open_parenthesis(Parser *parser)
{
    parser->parentheses++;
    expect(parser, KK_TOKEN_OPEN_PAREN, N_("expected '('"));
}

static void
close_parenthesis(Parser *parser)
{
    parser->parentheses--;
    expect(parser, KK_TOKEN_CLOSE_PAREN, N_("expected ')'"));
}

/* @decl is NULL for a built-in function, and for a name that did not resolve. */
static KkExpr *
parse_call(Parser *parser, KkToken name, const KkDecl *decl, KkTag wanted)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    open_parenthesis(parser);
    if (!parser->lost && !at(parser, KK_TOKEN_CLOSE_PAREN)) {
        do
            g_ptr_array_add(arguments, parse_nested(parser, LEVEL_OR));
        while (accept(parser, KK_TOKEN_COMMA));
    }
    close_parenthesis(parser);

    KkSpan span = span_from(parser, name.start);
    KkExpr *const *list = (KkExpr *const *)arguments->pdata;
    if (parser->lost)
        return kk_typer_fault(&parser->typer, span);
    if (name.kind == KK_TOKEN_NAME)
        return kk_typer_call(&parser->typer, decl, wanted, name, span, list, arguments->len);
    return kk_typer_operation(&parser->typer, OPERATORS[name.kind].op, name, span, list,
                              arguments->len);
}

static KkExpr *
parse_prefix(Parser *parser, KkOp op, Level operand_level)
{
    KkToken sign = advance(parser);
    skip_line_ends(parser);
    KkExpr *smallest =
        op == KK_OP_NEGATE ? kk_typer_smallest_int(&parser->typer, sign, parser->token) : NULL;
    if (smallest) {
        advance(parser);
        return smallest;
    }
    /* The parenthesis counts as the level, so that -(-(x)) is as deep as it looks. */
    KkExpr *operand = at(parser, KK_TOKEN_OPEN_PAREN) ? parse_level(parser, operand_level)
                                                      : parse_nested(parser, operand_level);
    return kk_typer_operation(&parser->typer, op, sign, span_from(parser, sign.start), &operand, 1);
}

static KkExpr *
parse_operand(Parser *parser, Level level)
{
    KkToken token = parser->token;
    switch (parser->lost ? KK_TOKEN_END : token.kind) {
    case KK_TOKEN_INT:
    case KK_TOKEN_FLOAT:
    case KK_TOKEN_STRING:
    case KK_TOKEN_TRUE:
    case KK_TOKEN_FALSE:
    case KK_TOKEN_TICKS:
    case KK_TOKEN_ELAPSED:
        return kk_typer_leaf(&parser->typer, advance(parser));
    case KK_TOKEN_MIN:
    case KK_TOKEN_MAX:
    case KK_TOKEN_ABS:
    case KK_TOKEN_TO_INT:
    case KK_TOKEN_TO_FLOAT:
        return parse_call(parser, advance(parser), NULL, KK_TAG_QUERY);
    case KK_TOKEN_NAME: {
        const KkDecl *decl = kk_typer_resolve(&parser->typer, advance(parser));
        return at(parser, KK_TOKEN_OPEN_PAREN) ? parse_call(parser, token, decl, KK_TAG_QUERY)
                                               : kk_typer_read(&parser->typer, decl, token);
    }
    case KK_TOKEN_OPEN_PAREN: {
        open_parenthesis(parser);
        KkExpr *inner = parse_nested(parser, LEVEL_OR);
        close_parenthesis(parser);
        return inner;
    }
    case KK_TOKEN_MINUS:
        return parse_prefix(parser, KK_OP_NEGATE, LEVEL_UNARY);
    case KK_TOKEN_BANG:
        return parse_prefix(parser, KK_OP_NOT, LEVEL_UNARY);
    case KK_TOKEN_NOT:
        if (level <= LEVEL_NOT)
            return parse_prefix(parser, KK_OP_NOT, LEVEL_NOT);
        return syntax_error(parser, _("'not' needs parentheses here: (not ...)"));
    default:
        return syntax_error(parser, _("expected a value"));
    }
}

/* Reads operators that bind at least as tightly as @level. */
static KkExpr *
parse_level(Parser *parser, Level level)
{
    guint start = parser->token.start;
    KkExpr *left = parse_operand(parser, level);
    Level previous = LEVEL_NONE;
    for (guint length = 0; !parser->lost && OPERATORS[parser->token.kind].level >= level;
         length++) {
        if (length >= HOPELESS_CHAIN && left->type == KK_TYPE_NONE) {
            parser->lost = TRUE; /* the fault in it has been reported */
            break;
        }
        Level found = OPERATORS[parser->token.kind].level;
        if (found == LEVEL_COMPARISON && previous == LEVEL_COMPARISON)
            return syntax_error(parser, _("comparisons do not chain; join them with 'and'"));
        previous = found;
        KkToken sign = advance(parser);
        skip_line_ends(parser);
        KkExpr *operands[] = {left, parse_level(parser, found + 1)};
        left = kk_typer_operation(&parser->typer, OPERATORS[sign.kind].op, sign,
                                  span_from(parser, start), operands, 2);
    }
    return left;
}

static KkExpr *
parse_condition(Parser *parser)
{
    KkExpr *condition = parse_level(parser, LEVEL_OR);
    if (!parser->lost && !at(parser, KK_TOKEN_ASSIGN))
        kk_typer_check_condition(&parser->typer, condition);
    return condition;
}

static KkStmt *
parse_assignment(Parser *parser, KkToken name, const KkDecl *decl)
{
    KkStmt *statement = new_statement(parser, KK_STMT_ASSIGN);
    KkToken sign = advance(parser);
    statement->var = kk_typer_check_target(&parser->typer, decl, name) ? decl : NULL;
    statement->compound = sign.kind != KK_TOKEN_ASSIGN;
    skip_line_ends(parser);
    statement->value = parse_level(parser, LEVEL_OR);
    if (!statement->var || parser->lost)
        return NULL;

    if (statement->compound) {
        KkExpr *operands[] = {kk_typer_read(&parser->typer, decl, name), statement->value};
        statement->value = kk_typer_operation(&parser->typer, OPERATORS[sign.kind].op, sign,
                                              span_from(parser, name.start), operands, 2);
    }
    kk_typer_check_assigned(&parser->typer, decl, statement->value);
    return statement;
}

static KkStmt *parse_block(Parser *parser);

static KkStmt *
parse_braces(Parser *parser)
{
    skip_line_ends(parser);
    expect(parser, KK_TOKEN_OPEN_BRACE, N_("expected '{'"));
    if (parser->lost)
        return NULL;
    parser->if_depth++;
    KkStmt *body = parse_block(parser);
    parser->if_depth--;
    expect(parser, KK_TOKEN_CLOSE_BRACE, N_("expected '}'"));
    return body;
}

static gboolean
accept_else(Parser *parser)
{
    KkToken ahead = parser->token;
    while (ahead.kind == KK_TOKEN_LINE_END || ahead.kind == KK_TOKEN_COMMENT)
        ahead = kk_lex(parser->text, ahead.end);
    if (ahead.kind != KK_TOKEN_ELSE)
        return FALSE;
    skip_line_ends(parser);
    return accept(parser, KK_TOKEN_ELSE);
}

static KkStmt *
parse_if(Parser *parser)
{
    if (parser->if_depth == KK_MAX_IF_DEPTH) {
        syntax_error(parser, _("'if' is nested deeper than the limit of %d"), KK_MAX_IF_DEPTH);
        return NULL;
    }
    KkStmt *statement = new_statement(parser, KK_STMT_IF);
    KkArm **link = &statement->arms;
    KkArm *arm = NULL;
    do {
        arm = *link = kk_arena_new0(parser->typer.compiler->arena, KkArm, 1);
        link = &arm->next;
        if (accept(parser, KK_TOKEN_IF))
            arm->condition = parse_condition(parser);
        arm->body = parse_braces(parser);
    } while (arm->condition && accept_else(parser));
    return statement;
}

static gboolean
at_statement_end(const Parser *parser)
{
    return at(parser, KK_TOKEN_END) || at(parser, KK_TOKEN_LINE_END) ||
           at(parser, KK_TOKEN_SEMICOLON) || at(parser, KK_TOKEN_CLOSE_BRACE);
}

/* An action call or an assignment. */
static KkStmt *
parse_simple_statement(Parser *parser)
{
    if (!at(parser, KK_TOKEN_NAME)) {
        syntax_error(parser, "%s",
                     at(parser, KK_TOKEN_TICKS) || at(parser, KK_TOKEN_ELAPSED)
                         ? _("a clock cannot be changed; it starts again when its state is entered")
                         : _("expected an action, an assignment or 'if'"));
        return NULL;
    }
    KkToken name = advance(parser);
    guint n_errors = parser->typer.n_errors;
    const KkDecl *decl = kk_typer_resolve(&parser->typer, name);
    KkStmt *statement = NULL;
    if (at(parser, KK_TOKEN_OPEN_PAREN)) {
        statement = new_statement(parser, KK_STMT_CALL);
        statement->value = parse_call(parser, name, decl, KK_TAG_ACTION);
    } else if (parser->token.kind >= KK_TOKEN_ASSIGN &&
               parser->token.kind <= KK_TOKEN_STAR_ASSIGN) {
        statement = parse_assignment(parser, name, decl);
    } else if (parser->typer.n_errors > n_errors) {
        parser->lost = TRUE;
    } else {
        syntax_error(parser, "%s",
                     decl && decl->kind == KK_TAG_ACTION ? _("expected '('")
                                                         : _("expected '=', '+=', '-=' or '*='"));
    }
    if (!at_statement_end(parser)) {
        parser->lost = parser->lost || parser->typer.n_errors > n_errors;
        syntax_error(parser, _("expected ';' or a new line"));
    }
    return statement;
}

/* Skips the rest of a faulty statement, and any blocks that it opens. */
static void
recover(Parser *parser)
{
    guint braces = 0;
    while (!at(parser, KK_TOKEN_END) && (braces > 0 || !at_statement_end(parser))) {
        kk_typer_skip(&parser->typer, parser->token);
        KkTokenKind kind = advance(parser).kind;
        braces += (guint)((kind == KK_TOKEN_OPEN_BRACE) - (kind == KK_TOKEN_CLOSE_BRACE));
    }
    parser->lost = at(parser, KK_TOKEN_END);
}

static KkStmt **
place_comments(Parser *parser, KkStmt **link)
{
    if (!parser->comments)
        return link;
    *link = g_steal_pointer(&parser->comments);
    link = parser->next_comment;
    parser->next_comment = &parser->comments;
    return link;
}

/* A comment goes ahead of the statement on whose line it stood. */
static KkStmt *
parse_block(Parser *parser)
{
    KkStmt *first = NULL;
    KkStmt **link = &first;
    for (;;) {
        while (accept(parser, KK_TOKEN_LINE_END) || accept(parser, KK_TOKEN_SEMICOLON))
            continue;
        link = place_comments(parser, link);
        if (at(parser, KK_TOKEN_END) || (at(parser, KK_TOKEN_CLOSE_BRACE) && parser->if_depth > 0))
            return first;

        gboolean stray_brace = at(parser, KK_TOKEN_CLOSE_BRACE);
        KkStmt *statement =
            at(parser, KK_TOKEN_IF) ? parse_if(parser) : parse_simple_statement(parser);
        if (stray_brace)
            advance(parser);
        if (parser->lost) {
            recover(parser);
        } else if (statement) {
            accept(parser, KK_TOKEN_SEMICOLON);
            link = place_comments(parser, link);
            *link = statement;
            link = &statement->next;
        }
    }
}

static void
start(Parser *parser, const KkCompiler *compiler, KkCode *code)
{
    parser->typer = (KkTyper){.compiler = compiler, .code = code, .next_mention = &code->mentions};
    parser->text = code->text;
    parser->next_comment = &parser->comments;
    advance(parser);
}

void
kk_compile_condition(const KkCompiler *compiler, KkCode *code)
{
    Parser parser = {.parentheses = 1};
    start(&parser, compiler, code);
    KkExpr *condition = parse_condition(&parser);
    expect(&parser, KK_TOKEN_END, N_("expected an operator, or the end of the condition"));
    while (!at(&parser, KK_TOKEN_END))
        kk_typer_skip(&parser.typer, advance(&parser));
    code->condition =
        parser.typer.n_errors == 0 && condition->type == KK_TYPE_BOOL ? condition : NULL;
}

void
kk_compile_statements(const KkCompiler *compiler, KkCode *code)
{
    Parser parser = {0};
    start(&parser, compiler, code);
    code->body = parse_block(&parser);
}

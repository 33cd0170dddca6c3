/* Text to pieces. Statements are told apart here, with the lexer, and each is then compiled by
 * itself; so a mistake spoils only its own step or test. */
#include "base/bounds.h"
#include "phrase/phrase-private.h"

#include <string.h>

typedef struct {
    guint start;
    guint end;
} Span;

static KkPiece *
add_piece(KkPhrase *phrase, KkPiece *parent, KkPieceKind kind, Span span)
{
    KkPiece *piece = g_new0(KkPiece, 1);
    piece->kind = kind;
    piece->start = piece->outer_start = span.start;
    piece->end = piece->outer_end = span.end;
    piece->number = phrase->pieces->len;
    piece->parent = parent;
    piece->children = g_ptr_array_new();
    g_ptr_array_add(phrase->pieces, piece);
    if (parent) {
        piece->index = parent->children->len;
        g_ptr_array_add(parent->children, piece);
    }
    return piece;
}

/* Takes in the parentheses round @piece, whose place starts at @from. Some of those ahead of it may
 * be its parent's, and then close later. */
static void
find_parentheses(const KkPhrase *phrase, KkPiece *piece, guint from)
{
    g_autoptr(GArray) opened = g_array_new(FALSE, FALSE, sizeof(guint));
    for (KkToken token = kk_phrase_lex(phrase, from); token.start < piece->start;
         token = kk_phrase_lex(phrase, token.end)) {
        if (token.kind == KK_TOKEN_OPEN_PAREN)
            g_array_append_val(opened, token.start);
    }
    for (guint i = opened->len; i-- > 0;) {
        KkToken next = kk_phrase_lex(phrase, piece->outer_end);
        if (next.kind != KK_TOKEN_CLOSE_PAREN)
            return;
        piece->outer_start = g_array_index(opened, guint, i);
        piece->outer_end = next.end;
    }
}

/* Where the text of @parent's next child can start. */
static guint
find_next_place(const KkPhrase *phrase, const KkPiece *parent)
{
    if (parent->children->len > 0)
        return kk_piece_get_child(parent, parent->children->len - 1)->outer_end;
    gboolean is_call =
        kk_piece_has_op(parent, KK_OP_CALL) || (parent->op >= KK_OP_ABS && parent->op <= KK_OP_MAX);
    return is_call ? kk_phrase_lex(phrase, kk_phrase_lex(phrase, parent->start).end).end
                   : parent->start;
}

static KkType
widen(KkType type)
{
    return type == KK_TYPE_INT ? KK_TYPE_FLOAT : type;
}

/* What may stand as operand @index of @expr, where @wanted may stand for all of it. */
static KkType
find_wanted(const KkExpr *expr, guint index, KkType wanted)
{
    switch (expr->op) {
    case KK_OP_CALL:
        return expr->decl->arguments[index].type;
    case KK_OP_NOT:
        return KK_TYPE_BOOL;
    case KK_OP_REMAINDER:
        return KK_TYPE_INT;
    case KK_OP_TO_INT:
    case KK_OP_TO_FLOAT:
        return KK_TYPE_FLOAT;
    default:
        if (kk_op_is_comparison(expr->op))
            return widen(expr->operands[1 - index]->type);
        return wanted == KK_TYPE_INT ? KK_TYPE_INT : KK_TYPE_FLOAT;
    }
}

static gboolean
is_signed_number(const KkExpr *expr)
{
    return expr->op == KK_OP_NEGATE && expr->operands[0]->op == KK_OP_LITERAL &&
           expr->operands[0]->start == expr->start + 1;
}

static gboolean
is_readable(const KkExpr *expr)
{
    return expr->op == KK_OP_CALL ? expr->n_operands == expr->decl->n_arguments
                                  : expr->type != KK_TYPE_NONE;
}

static void read_value(KkPhrase *phrase, KkPiece *parent, const KkExpr *expr, guint base,
                       KkType wanted);

static void
read_group(KkPhrase *phrase, KkPiece *group, const KkExpr *expr, guint base)
{
    const KkExpr *left = expr->operands[0];
    if (left->op == expr->op && left->start == expr->start)
        read_group(phrase, group, left, base);
    else
        read_value(phrase, group, left, base, KK_TYPE_BOOL);
    read_value(phrase, group, expr->operands[1], base, KK_TYPE_BOOL);
}

/* The spans of @expr count from @base. */
static void
read_value(KkPhrase *phrase, KkPiece *parent, const KkExpr *expr, guint base, KkType wanted)
{
    guint from = MAX(base, find_next_place(phrase, parent));
    KkPiece *piece = add_piece(phrase, parent, is_readable(expr) ? KK_PIECE_VALUE : KK_PIECE_FAULTY,
                               (Span){base + expr->start, base + expr->end});
    piece->wanted = wanted;
    find_parentheses(phrase, piece, from);
    if (piece->kind == KK_PIECE_FAULTY)
        return;
    piece->type = expr->type;
    piece->op = is_signed_number(expr) ? KK_OP_LITERAL : expr->op;
    if (piece->op == KK_OP_READ || piece->op == KK_OP_CALL)
        piece->decl = expr->decl;
    if (piece->op == KK_OP_LITERAL) {
        piece->value = expr->value;
    } else if (kk_piece_is_group(piece)) {
        read_group(phrase, piece, expr, base);
    } else {
        for (guint i = 0; i < expr->n_operands; i++)
            read_value(phrase, piece, expr->operands[i], base, find_wanted(expr, i, wanted));
    }
}

/* The stretches of @span between each @sign that is outside parentheses. Empty if one is blank. */
static GArray *
split_at(const KkPhrase *phrase, Span span, KkTokenKind sign)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Span));
    Span part = {0};
    int depth = 0;
    for (KkToken token = kk_phrase_lex(phrase, span.start);;
         token = kk_phrase_lex(phrase, token.end)) {
        gboolean is_past = token.start >= span.end;
        depth += (token.kind == KK_TOKEN_OPEN_PAREN) - (token.kind == KK_TOKEN_CLOSE_PAREN);
        if (!is_past && (token.kind != sign || depth != 0)) {
            part = (Span){part.end ? part.start : token.start, token.end};
            continue;
        }
        if (!part.end)
            return g_array_set_size(parts, 0);
        g_array_append_val(parts, part);
        if (is_past)
            return parts;
        part = (Span){0};
    }
}

/* @span starts and ends with a token. */
static void
read_test(KkPhrase *phrase, KkPiece *parent, Span span)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    KkCode code = kk_phrase_compile(phrase, span.start, span.end, TRUE, ignored);
    if (code.condition) {
        read_value(phrase, parent, code.condition, span.start, KK_TYPE_BOOL);
        return;
    }
    g_autoptr(GArray) any = split_at(phrase, span, KK_TOKEN_OR);
    g_autoptr(GArray) all = split_at(phrase, span, KK_TOKEN_AND);
    const GArray *parts = any->len == 1 ? all : any;
    KkPiece *piece =
        add_piece(phrase, parent, parts->len > 1 ? KK_PIECE_VALUE : KK_PIECE_FAULTY, span);
    piece->wanted = KK_TYPE_BOOL;
    if (piece->kind == KK_PIECE_FAULTY)
        return;
    piece->type = KK_TYPE_BOOL;
    piece->op = parts == all ? KK_OP_AND : KK_OP_OR;
    for (guint i = 0; i < parts->len; i++)
        read_test(phrase, piece, g_array_index(parts, Span, i));
}

/* From the first token of @span to its last, without comments. Its end is 0 if there is none. */
static Span
trim(const KkPhrase *phrase, Span span)
{
    Span trimmed = {kk_phrase_lex(phrase, span.start).start, 0};
    for (KkToken token = kk_phrase_lex(phrase, span.start); token.start < span.end;
         token = kk_phrase_lex(phrase, token.end))
        trimmed.end = token.end;
    return trimmed;
}

static gboolean
goes_on_after(KkTokenKind kind)
{
    return (kind >= KK_TOKEN_NOT && kind <= KK_TOKEN_OR) ||
           (kind >= KK_TOKEN_PLUS && kind <= KK_TOKEN_STAR_ASSIGN);
}

static guint
find_statement_end(const KkPhrase *phrase, KkToken first, guint limit)
{
    int depth = 0;
    KkToken last = first;
    for (KkToken token = first; token.start < limit; token = kk_lex(phrase->text, token.end)) {
        gboolean ends = token.kind == KK_TOKEN_SEMICOLON ||
                        (token.kind == KK_TOKEN_LINE_END && !goes_on_after(last.kind));
        if (ends && depth <= 0)
            break;
        depth += (token.kind == KK_TOKEN_OPEN_PAREN || token.kind == KK_TOKEN_OPEN_BRACE) -
                 (token.kind == KK_TOKEN_CLOSE_PAREN || token.kind == KK_TOKEN_CLOSE_BRACE);
        if (token.kind != KK_TOKEN_LINE_END && token.kind != KK_TOKEN_COMMENT)
            last = token;
    }
    return last.end;
}

static void
read_assignment(KkPhrase *phrase, KkPiece *block, Span span, const KkStmt *statement)
{
    KkPiece *piece = add_piece(phrase, block, KK_PIECE_ASSIGN, span);
    Span name = {span.start, kk_lex(phrase->text, span.start).end};
    piece->op = statement->compound ? statement->value->op : KK_OP_LITERAL;
    piece->decl = add_piece(phrase, piece, KK_PIECE_TARGET, name)->decl = statement->var;
    read_value(phrase, piece,
               statement->compound ? statement->value->operands[1] : statement->value, span.start,
               statement->var->type);
}

/* Returns where it ends. */
static guint
read_statement(KkPhrase *phrase, KkPiece *block, KkToken first)
{
    Span span = {first.start, find_statement_end(phrase, first, block->end)};
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    const KkStmt *statement = kk_phrase_compile(phrase, span.start, span.end, FALSE, ignored).body;
    while (statement && statement->kind == KK_STMT_COMMENT)
        statement = statement->next;

    gboolean is_known = statement && first.kind == KK_TOKEN_NAME && !statement->next;
    if (is_known && statement->kind == KK_STMT_CALL)
        read_value(phrase, block, statement->value, span.start, KK_TYPE_NONE);
    else if (is_known && statement->kind == KK_STMT_ASSIGN &&
             (!statement->compound || is_readable(statement->value)))
        read_assignment(phrase, block, span, statement);
    else
        add_piece(phrase, block, KK_PIECE_FAULTY, span);
    return span.end;
}

typedef struct {
    guint start;
    Span test; /* its end is 0 in an `else` */
    Span body; /* inside the braces */
} Arm;

/* @token is the `if`, or what follows an `else`. */
static gboolean
find_arm(const KkPhrase *phrase, KkToken token, guint limit, Arm *arm)
{
    if (token.kind == KK_TOKEN_IF) {
        guint from = token.end;
        while (token.start < limit && token.kind != KK_TOKEN_OPEN_BRACE)
            token = kk_phrase_lex(phrase, token.end);
        arm->test = trim(phrase, (Span){from, token.start});
        if (!arm->test.end)
            return FALSE;
    }
    if (token.kind != KK_TOKEN_OPEN_BRACE)
        return FALSE;
    arm->body.start = token.end;
    for (int depth = 0; token.start < limit; token = kk_phrase_lex(phrase, token.end)) {
        depth += (token.kind == KK_TOKEN_OPEN_BRACE) - (token.kind == KK_TOKEN_CLOSE_BRACE);
        arm->body.end = token.start;
        if (depth == 0)
            return TRUE;
    }
    return FALSE;
}

/* Empty if the `if` at @first is malformed. */
static GArray *
find_arms(const KkPhrase *phrase, KkToken first, guint limit)
{
    GArray *arms = g_array_new(FALSE, FALSE, sizeof(Arm));
    for (KkToken lead = first, token = first;; token = kk_phrase_lex(phrase, lead.end)) {
        Arm arm = {.start = lead.start};
        if (!find_arm(phrase, token, limit, &arm))
            return g_array_set_size(arms, 0);
        g_array_append_val(arms, arm);
        lead = kk_phrase_lex(phrase, arm.body.end + 1);
        if (!arm.test.end || lead.kind != KK_TOKEN_ELSE)
            return arms;
    }
}

static void read_block(KkPhrase *phrase, KkPiece *parent, Span span, guint depth);

/* Returns where it ends. */
static guint
read_if(KkPhrase *phrase, KkPiece *block, KkToken first, guint depth)
{
    g_autoptr(GArray) arms = find_arms(phrase, first, block->end);
    if (arms->len == 0 || depth == KK_MAX_IF_DEPTH)
        return read_statement(phrase, block, first);
    Span span = {first.start, g_array_index(arms, Arm, arms->len - 1).body.end + 1};
    KkPiece *whole = add_piece(phrase, block, KK_PIECE_IF, span);
    for (guint i = 0; i < arms->len; i++) {
        Arm arm = g_array_index(arms, Arm, i);
        KkPiece *piece =
            add_piece(phrase, whole, KK_PIECE_ARM, (Span){arm.start, arm.body.end + 1});
        if (arm.test.end)
            read_test(phrase, piece, arm.test);
        read_block(phrase, piece, arm.body, depth + 1);
    }
    return span.end;
}

static void
read_block(KkPhrase *phrase, KkPiece *parent, Span span, guint depth)
{
    KkPiece *block = add_piece(phrase, parent, KK_PIECE_BLOCK, span);
    for (KkToken token = kk_lex(phrase->text, span.start); token.start < span.end;) {
        guint end = token.end;
        if (token.kind == KK_TOKEN_COMMENT)
            add_piece(phrase, block, KK_PIECE_COMMENT, (Span){token.start, end});
        else if (token.kind == KK_TOKEN_IF)
            end = read_if(phrase, block, token, depth);
        else if (token.kind != KK_TOKEN_LINE_END && token.kind != KK_TOKEN_SEMICOLON)
            end = read_statement(phrase, block, token);
        token = kk_lex(phrase->text, end);
    }
}

void
kk_phrase_read(KkPhrase *phrase)
{
    Span all = {0, (guint)strlen(phrase->text)};
    if (phrase->kind == KK_PHRASE_STEPS) {
        read_block(phrase, NULL, all, 0);
        return;
    }
    KkPiece *root = add_piece(phrase, NULL, KK_PIECE_CONDITION, all);
    Span test = trim(phrase, all);
    if (test.end)
        read_test(phrase, root, test);
}

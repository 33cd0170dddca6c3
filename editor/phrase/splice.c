/* Splices that replace a value, with just the parentheses that its place needs. */
#include "base/text.h"
#include "phrase/phrase-private.h"

#include <string.h>

static const struct {
    const char *sign;
    KkLevel level;
} OPERATORS[KK_N_OPS] = {
    [KK_OP_TICKS] = {"ticks", KK_LEVEL_ATOM},
    [KK_OP_ELAPSED] = {"elapsed", KK_LEVEL_ATOM},
    [KK_OP_NEGATE] = {"-", KK_LEVEL_SIGN},
    [KK_OP_NOT] = {"not", KK_LEVEL_NOT},
    [KK_OP_ABS] = {"abs", KK_LEVEL_ATOM},
    [KK_OP_TO_INT] = {"int", KK_LEVEL_ATOM},
    [KK_OP_TO_FLOAT] = {"float", KK_LEVEL_ATOM},
    [KK_OP_MIN] = {"min", KK_LEVEL_ATOM},
    [KK_OP_MAX] = {"max", KK_LEVEL_ATOM},
    [KK_OP_MULTIPLY] = {"*", KK_LEVEL_PRODUCT},
    [KK_OP_DIVIDE] = {"/", KK_LEVEL_PRODUCT},
    [KK_OP_REMAINDER] = {"%", KK_LEVEL_PRODUCT},
    [KK_OP_ADD] = {"+", KK_LEVEL_SUM},
    [KK_OP_SUBTRACT] = {"-", KK_LEVEL_SUM},
    [KK_OP_LESS] = {"<", KK_LEVEL_COMPARISON},
    [KK_OP_LESS_EQUAL] = {"<=", KK_LEVEL_COMPARISON},
    [KK_OP_GREATER] = {">", KK_LEVEL_COMPARISON},
    [KK_OP_GREATER_EQUAL] = {">=", KK_LEVEL_COMPARISON},
    [KK_OP_EQUAL] = {"==", KK_LEVEL_COMPARISON},
    [KK_OP_NOT_EQUAL] = {"!=", KK_LEVEL_COMPARISON},
    [KK_OP_AND] = {"and", KK_LEVEL_AND},
    [KK_OP_OR] = {"or", KK_LEVEL_OR},
};

static KkLevel
level_of(KkOp op)
{
    return OPERATORS[op].sign ? OPERATORS[op].level : KK_LEVEL_ATOM;
}

KkLevel
kk_op_get_operand_level(KkOp op, guint index)
{
    KkLevel level = level_of(op);
    if (level == KK_LEVEL_ATOM)
        return KK_LEVEL_OR;
    /* These ask for more than the grammar does, so that the text needs no table of precedence. */
    if (op == KK_OP_NOT || op == KK_OP_NEGATE)
        return KK_LEVEL_ATOM;
    if (op == KK_OP_AND || op == KK_OP_OR)
        return KK_LEVEL_NOT;
    return index == 0 && level != KK_LEVEL_COMPARISON ? level : level + 1;
}

const char *
kk_op_get_sign(KkOp op)
{
    return OPERATORS[op].sign ? OPERATORS[op].sign : "";
}

KkSplice *
kk_splice_new(guint start, guint end, char *text)
{
    KkSplice *splice = g_new0(KkSplice, 1);
    splice->start = start;
    splice->end = end;
    splice->text = text;
    splice->focus_end = (guint)strlen(text);
    return splice;
}

KkSplice *
kk_splice_focus_on_end(KkSplice *splice, gsize length)
{
    splice->focus_start = splice->focus_end - (guint)length;
    return splice;
}

void
kk_splice_free(KkSplice *splice)
{
    g_free(splice->text);
    g_free(splice);
}

static gboolean
is_word_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte >= 0x80;
}

void
kk_append_apart(GString *out, const char *text)
{
    if (out->len > 0 && is_word_byte(out->str[out->len - 1]) && is_word_byte(*text) &&
        !g_unichar_isspace(g_utf8_get_char(text)) &&
        !g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(out->str + out->len))))
        g_string_append_c(out, ' ');
    g_string_append(out, text);
}

static gboolean
has_parentheses(const KkPiece *piece)
{
    return piece->outer_start != piece->start;
}

char *
kk_phrase_dup_operand(const KkPhrase *phrase, const KkPiece *piece, KkLevel level)
{
    g_autofree char *text = kk_phrase_dup_stretch(phrase, piece->start, piece->end);
    return level_of(piece->op) < level ? g_strdup_printf("(%s)", text) : g_steal_pointer(&text);
}

static gboolean
needs_parentheses(const KkPhrase *phrase, const KkPiece *piece, const char *text, KkOp op)
{
    const KkPiece *parent = piece->parent;
    /* Outside parentheses, a line end could end the statement. */
    if (phrase->kind == KK_PHRASE_STEPS && strchr(text, '\n'))
        return TRUE;
    /* A number straight after a minus would be read as one piece with it. */
    if (kk_piece_has_op(parent, KK_OP_NEGATE) && op == KK_OP_LITERAL)
        return TRUE;
    return parent->kind == KK_PIECE_VALUE &&
           level_of(op) < kk_op_get_operand_level(parent->op, piece->index);
}

KkSplice *
kk_phrase_plan_value(const KkPhrase *phrase, const KkPiece *piece, char *text, KkOp op)
{
    if (!needs_parentheses(phrase, piece, text, op))
        return kk_splice_new(piece->outer_start, piece->outer_end, text);
    if (has_parentheses(piece))
        return kk_splice_new(piece->start, piece->end, text);
    KkSplice *splice = kk_splice_new(piece->start, piece->end, g_strdup_printf("(%s)", text));
    splice->focus_end--;
    g_free(text);
    return splice;
}

static void
append_stretch(GString *out, const KkPhrase *phrase, guint start, guint end)
{
    g_autofree char *text = kk_phrase_dup_stretch(phrase, start, end);
    kk_append_apart(out, text);
}

static KkSplice *
plan_infix(const KkPhrase *phrase, const KkPiece *piece, KkOp op)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < piece->children->len; i++) {
        const KkPiece *child = kk_piece_get_child(piece, i);
        if (i > 0) {
            guint gap = kk_piece_get_child(piece, i - 1)->outer_end;
            KkToken sign = kk_phrase_lex(phrase, gap);
            append_stretch(text, phrase, gap, sign.start);
            kk_append_apart(text, kk_op_get_sign(op));
            append_stretch(text, phrase, sign.end, child->outer_start);
        }
        g_autofree char *operand =
            has_parentheses(child)
                ? kk_phrase_dup_stretch(phrase, child->outer_start, child->outer_end)
                : kk_phrase_dup_operand(phrase, child, kk_op_get_operand_level(op, i));
        kk_append_apart(text, operand);
    }
    return kk_phrase_plan_value(phrase, piece, g_string_free(text, FALSE), op);
}

KkSplice *
kk_phrase_plan_operator(const KkPhrase *phrase, const KkPiece *piece, KkOp op)
{
    if (piece->kind == KK_PIECE_VALUE && level_of(op) != KK_LEVEL_ATOM)
        return plan_infix(phrase, piece, op);
    gboolean assigns = piece->kind == KK_PIECE_ASSIGN;
    KkToken sign =
        kk_phrase_lex(phrase, assigns ? kk_piece_get_child(piece, 0)->end : piece->start);
    g_autofree char *rest = kk_phrase_dup_stretch(phrase, sign.end, piece->end);
    return kk_splice_new(sign.start, piece->end,
                         g_strconcat(kk_op_get_sign(op), assigns ? "=" : "", rest, NULL));
}

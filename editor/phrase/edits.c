/* The edits that need no list to choose from: removing, negating and typing. */
#include "base/number.h"
#include "base/text.h"
#include "phrase/phrase-private.h"

#include <string.h>

static KkSplice *
plan_test_removal(const KkPhrase *phrase, const KkPiece *test)
{
    const KkPiece *group = test->parent;
    if (group->children->len == 2) {
        const KkPiece *other = kk_piece_get_child(group, 1 - test->index);
        return kk_phrase_plan_value(phrase, group,
                                    kk_phrase_dup_operand(phrase, other, KK_LEVEL_OR), other->op);
    }
    if (test->index == 0)
        return kk_splice_new(test->outer_start, kk_piece_get_child(group, 1)->outer_start,
                             g_strdup(""));
    return kk_splice_new(kk_piece_get_child(group, test->index - 1)->outer_end, test->outer_end,
                         g_strdup(""));
}

/* A comment alone is no condition, so what means the same as none stays with it. */
static KkSplice *
plan_condition_removal(const KkPhrase *phrase, const KkPiece *test)
{
    KkToken token = kk_lex(phrase->text, 0);
    while (token.kind != KK_TOKEN_END && token.kind != KK_TOKEN_COMMENT)
        token = kk_lex(phrase->text, token.end);
    const char *rest = token.kind == KK_TOKEN_END         ? ""
                       : phrase->kind == KK_PHRASE_BRANCH ? "true"
                                                          : "false";
    return kk_splice_new(test->outer_start, test->outer_end, g_strdup(rest));
}

KkSplice *
kk_phrase_plan_removal(const KkPhrase *phrase, const KkPiece *piece)
{
    const KkPiece *parent = piece->parent;
    if (!parent)
        return NULL;
    if (parent->kind == KK_PIECE_BLOCK)
        return kk_phrase_plan_step_removal(phrase, piece);
    if (parent->kind == KK_PIECE_CONDITION)
        return plan_condition_removal(phrase, piece);
    if (kk_piece_is_group(parent))
        return plan_test_removal(phrase, piece);
    if (parent->kind != KK_PIECE_IF || piece->index == 0)
        return NULL;
    guint start = kk_piece_get_child(parent, piece->index - 1)->end;
    KkSplice *splice = kk_splice_new(start, piece->end, g_strdup(""));
    /* Those ahead of the `else` are about what stays. */
    if (kk_lex(phrase->text, start).kind == KK_TOKEN_COMMENT)
        splice->start = piece->start;
    splice->drops_comments = TRUE;
    return splice;
}

KkSplice *
kk_phrase_plan_opposite(const KkPhrase *phrase, const KkPiece *test)
{
    if (test->kind != KK_PIECE_VALUE || test->type != KK_TYPE_BOOL)
        return NULL;
    if (test->op == KK_OP_NOT) {
        const KkPiece *inner = kk_piece_get_child(test, 0);
        return kk_phrase_plan_value(phrase, test, kk_phrase_dup_operand(phrase, inner, KK_LEVEL_OR),
                                    inner->op);
    }
    g_autofree char *operand = kk_phrase_dup_operand(phrase, test, KK_LEVEL_ATOM);
    return kk_phrase_plan_value(phrase, test, g_strconcat("not ", operand, NULL), KK_OP_NOT);
}

gboolean
kk_piece_is_typed(const KkPiece *piece)
{
    return piece->kind == KK_PIECE_COMMENT ||
           (kk_piece_has_op(piece, KK_OP_LITERAL) && piece->type != KK_TYPE_BOOL);
}

char *
kk_phrase_dup_typed(const KkPhrase *phrase, const KkPiece *piece)
{
    if (piece->kind == KK_PIECE_COMMENT)
        return g_strstrip(
            kk_phrase_dup_stretch(phrase, piece->start + (guint)strlen("//"), piece->end));
    return piece->type == KK_TYPE_STRING ? g_strdup(piece->value.string)
                                         : kk_phrase_dup_stretch(phrase, piece->start, piece->end);
}

/* As the logic spells it, or NULL. Takes wide digits, a decimal comma, ".5" and "5.", but not
 * "1,000", which means two things. */
static char *
dup_number(const char *typed)
{
    g_autofree char *narrow = g_strstrip(g_utf8_normalize(typed, -1, G_NORMALIZE_NFKC));
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:\\+|([-−ー]))?(?=[.,]?[0-9])(?![1-9][0-9]{0,2},[0-9]{3}$)([0-9]*)[.,]?([0-9]*)$",
        narrow, 0, 0);
    if (g_strv_length(parts) < 4)
        return NULL;
    return g_strconcat(*parts[1] ? "-" : "", *parts[2] ? parts[2] : "0", *parts[3] ? "." : "",
                       parts[3], NULL);
}

static gboolean
is_in_division(const KkPiece *piece)
{
    while (piece->kind == KK_PIECE_VALUE && piece->op != KK_OP_DIVIDE)
        piece = piece->parent;
    return piece->kind == KK_PIECE_VALUE;
}

static char *
spell_number(const KkPiece *piece, const char *typed, char **fault)
{
    g_autofree char *number = dup_number(typed);
    gint32 whole = 0;
    gboolean is_int = number && kk_parse_int(number, &whole);
    if (piece->wanted == KK_TYPE_INT && !is_int) {
        *fault = g_strdup(number && !strchr(number, '.') ? _("this number is too large")
                                                         : _("type a whole number, such as 3"));
        return NULL;
    }
    if (!number) {
        *fault = g_strdup(_("type a number, such as 3 or 0.5"));
        return NULL;
    }
    /* Going from 2.0 to 3 must not make a division start to drop its fraction. */
    gboolean is_float = !is_int || (piece->wanted == KK_TYPE_FLOAT &&
                                    piece->type == KK_TYPE_FLOAT && is_in_division(piece));
    return g_strconcat(number, is_float && !strchr(number, '.') ? ".0" : "", NULL);
}

/* A machine's file cannot hold the others. */
static gboolean
is_storable(const char *text, gboolean takes_lines)
{
    for (const char *p = text; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if ((c < ' ' && c != '\t' && (c != '\n' || !takes_lines)) || c == 0xFFFE || c == 0xFFFF)
            return FALSE;
    }
    return TRUE;
}

static KkSplice *
plan_typed_text(const KkPiece *piece, const char *typed, char **fault)
{
    if (!is_storable(typed, piece->kind != KK_PIECE_COMMENT)) {
        *fault = g_strdup(_("this text has an invisible character that cannot be saved"));
        return NULL;
    }
    GString *text = g_string_new(NULL);
    if (piece->kind == KK_PIECE_COMMENT)
        g_string_printf(text, *typed ? "// %s" : "//%s", typed);
    else
        kk_scalar_append(text, kk_string(typed));
    KkSplice *splice = kk_splice_new(piece->start, piece->end, g_string_free(text, FALSE));
    splice->drops_comments = TRUE;
    return splice;
}

KkSplice *
kk_phrase_plan_typing(const KkPhrase *phrase, const KkPiece *piece, const char *typed, char **fault)
{
    KkSplice *splice = NULL;
    if (kk_type_is_number(piece->type)) {
        char *number = spell_number(piece, typed, fault);
        splice = number ? kk_phrase_plan_value(phrase, piece, number, KK_OP_LITERAL) : NULL;
    } else {
        splice = plan_typed_text(piece, typed, fault);
    }
    if (splice)
        splice->is_typing = TRUE;
    return splice;
}

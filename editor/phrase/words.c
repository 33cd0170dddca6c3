/* The logic, in a designer's words. */
#include "base/text.h"
#include "phrase/phrase-private.h"

static const struct {
    const char *words;
    const char *help;
} OPERATORS[KK_N_OPS] = {
    [KK_OP_TICKS] = {N_("ticks in this state"), N_("The ticks since this state was entered.")},
    [KK_OP_ELAPSED] = {N_("time in this state"),
                       N_("The time since this state was entered. Most games count in seconds.")},
    [KK_OP_NEGATE] = {N_("the negative of"), NULL},
    [KK_OP_NOT] = {N_("it is not so that"), NULL},
    [KK_OP_ABS] = {N_("the size of"), N_("A number without its sign.")},
    [KK_OP_TO_INT] = {N_("the whole part of"), N_("A number without its fraction.")},
    [KK_OP_TO_FLOAT] = {N_("the decimal form of"), N_("A whole number as a decimal one.")},
    [KK_OP_MIN] = {N_("the smaller of"), N_("The smaller of two numbers.")},
    [KK_OP_MAX] = {N_("the larger of"), N_("The larger of two numbers.")},
    [KK_OP_MULTIPLY] = {N_("times"), NULL},
    [KK_OP_DIVIDE] = {N_("divided by"), N_("Between whole numbers, the fraction is dropped.")},
    [KK_OP_REMAINDER] = {N_("remainder after dividing by"), NULL},
    [KK_OP_ADD] = {N_("plus"), NULL},
    [KK_OP_SUBTRACT] = {N_("minus"), NULL},
    [KK_OP_LESS] = {N_("is less than"), NULL},
    [KK_OP_LESS_EQUAL] = {N_("is at most"), NULL},
    [KK_OP_GREATER] = {N_("is more than"), NULL},
    [KK_OP_GREATER_EQUAL] = {N_("is at least"), NULL},
    [KK_OP_EQUAL] = {N_("is"), NULL},
    [KK_OP_NOT_EQUAL] = {N_("is not"), NULL},
    [KK_OP_AND] = {N_("all of these"), N_("Holds if every one of its tests does.")},
    [KK_OP_OR] = {N_("any of these"), N_("Holds if at least one of its tests does.")},
};

const char *
kk_op_get_words(KkOp op)
{
    return _(OPERATORS[op].words);
}

const char *
kk_op_get_help(KkOp op)
{
    return OPERATORS[op].help ? _(OPERATORS[op].help) : NULL;
}

const char *
kk_assignment_get_words(KkOp op)
{
    switch (op) {
    case KK_OP_ADD:
        return _("goes up by");
    case KK_OP_SUBTRACT:
        return _("goes down by");
    case KK_OP_MULTIPLY:
        return _("is multiplied by");
    default:
        return _("becomes");
    }
}

char *
kk_decl_dup_help(const KkDecl *decl)
{
    return kk_is_blank(decl->element->text) ? NULL : kk_dedent(decl->element->text);
}

static const char *
get_truth_words(const KkPiece *piece)
{
    if (kk_piece_is_test(piece))
        return piece->value.integer ? _("always") : _("never");
    return piece->value.integer ? _("true") : _("false");
}

char *
kk_phrase_dup_title(const KkPhrase *phrase, const KkPiece *piece)
{
    if (piece->kind == KK_PIECE_ASSIGN)
        return g_strdup(kk_assignment_get_words(piece->op));
    if (piece->decl)
        return g_strdup(piece->decl->name);
    if (piece->kind == KK_PIECE_VALUE && piece->op != KK_OP_LITERAL)
        return g_strdup(kk_op_get_words(piece->op));
    if (piece->type == KK_TYPE_BOOL)
        return g_strdup(get_truth_words(piece));
    return kk_phrase_dup_stretch(phrase, piece->start, piece->end);
}

char *
kk_piece_dup_help(const KkPiece *piece)
{
    if (piece->kind == KK_PIECE_FAULTY)
        return g_strdup(_("This has a mistake in it. It stays as it is unless you replace it."));
    if (piece->kind == KK_PIECE_ASSIGN)
        return NULL;
    return piece->decl ? kk_decl_dup_help(piece->decl) : g_strdup(kk_op_get_help(piece->op));
}

/* What the files of phrase/ share. */
#pragma once

#include "logic/lexer.h"
#include "phrase/phrase.h"

struct KkPhrase {
    const KkProgram *program;
    KkPhraseKind kind;
    char *text;
    KkArena *arena;
    GHashTable *decl_by_name;
    GPtrArray *pieces; /* by number */
    KkDiagnostics *problems;
    guint focus_start;
    guint focus_end;
};

/* phrase.c */

/* Compiles a stretch by itself, so the spans in the result count from @start. */
KkCode kk_phrase_compile(const KkPhrase *phrase, guint start, guint end, gboolean is_condition,
                         KkDiagnostics *problems);
char *kk_phrase_dup_stretch(const KkPhrase *phrase, guint start, guint end);
/* The first token at or after @offset that is no comment or line end. */
KkToken kk_phrase_lex(const KkPhrase *phrase, guint offset);

/* read.c */

void kk_phrase_read(KkPhrase *phrase);

/* splice.c */

/* How tightly an expression holds together. */
typedef enum {
    KK_LEVEL_OR,
    KK_LEVEL_AND,
    KK_LEVEL_NOT,
    KK_LEVEL_COMPARISON,
    KK_LEVEL_SUM,
    KK_LEVEL_PRODUCT,
    KK_LEVEL_SIGN,
    KK_LEVEL_ATOM,
} KkLevel;

/* The level that operand @index of @op needs, to stand without parentheses. */
KkLevel kk_op_get_operand_level(KkOp op, guint index);
const char *kk_op_get_sign(KkOp op);

/* Takes @text. All of it is the focus. */
KkSplice *kk_splice_new(guint start, guint end, char *text);
/* Narrows the focus to the last @length bytes of it. */
KkSplice *kk_splice_focus_on_end(KkSplice *splice, gsize length);
/* Adds a space where two words would run together. */
void kk_append_apart(GString *out, const char *text);
/* The text of @piece, in parentheses if it is looser than @level. */
char *kk_phrase_dup_operand(const KkPhrase *phrase, const KkPiece *piece, KkLevel level);
/* Puts @text, whose outermost operation is @op, in the place of the value @piece. Takes @text. */
KkSplice *kk_phrase_plan_value(const KkPhrase *phrase, const KkPiece *piece, char *text, KkOp op);
/* Gives a value or an assignment another operator, and keeps all round it. */
KkSplice *kk_phrase_plan_operator(const KkPhrase *phrase, const KkPiece *piece, KkOp op);

/* steps.c */

/* The white space that starts the line of @offset. */
char *kk_phrase_dup_indent(const KkPhrase *phrase, guint offset);
/* Puts @step, which may be several lines, at the end of the block @piece, or in the place of the
 * step @piece. */
KkSplice *kk_phrase_plan_step(const KkPhrase *phrase, const KkPiece *piece, const char *step);
KkSplice *kk_phrase_plan_guard(const KkPhrase *phrase, const KkPiece *step);
/* Adds an `else if`, or an `else`, to the `if` @piece. */
KkSplice *kk_phrase_plan_arm(const KkPhrase *phrase, const KkPiece *piece, gboolean has_test);
KkSplice *kk_phrase_plan_step_removal(const KkPhrase *phrase, const KkPiece *step);

/* words.c */

const char *kk_op_get_words(KkOp op);
const char *kk_op_get_help(KkOp op);
const char *kk_assignment_get_words(KkOp op);
char *kk_decl_dup_help(const KkDecl *decl);

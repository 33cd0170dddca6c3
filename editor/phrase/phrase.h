/* A cell or a condition as the picker shows it: a tree of pieces, each a stretch of the text.
 *
 * The text is all the state there is. An edit replaces one stretch, and the tree is read again, so
 * whatever is not edited keeps its spelling, its spaces and its comments. There are no widgets. */
#pragma once

#include "check/program.h"

typedef enum {
    KK_PHRASE_STEPS,
    KK_PHRASE_BRANCH,
    KK_PHRASE_INTERRUPT,
    KK_PHRASE_WAIT,
} KkPhraseKind;

/* The comments list the children. */
typedef enum {
    KK_PIECE_CONDITION, /* the root of a condition: its test, if it has one */
    KK_PIECE_BLOCK,     /* steps; also the root of a cell */
    KK_PIECE_IF,        /* arms */
    KK_PIECE_ARM,       /* a test, unless it is the `else`; then a block */
    KK_PIECE_ASSIGN,    /* a target and a value */
    KK_PIECE_TARGET,
    KK_PIECE_COMMENT,
    KK_PIECE_VALUE,  /* operands or arguments. A run of `and`, or of `or`, is one piece. */
    KK_PIECE_FAULTY, /* text with a mistake in it, which can only be replaced, moved or removed */
} KkPieceKind;

typedef struct KkPiece KkPiece;
struct KkPiece {
    KkPieceKind kind;
    KkOp op;            /* of a value; of an assignment, KK_OP_LITERAL for a plain `=` */
    KkType type;        /* none for the call of an action */
    KkType wanted;      /* what may stand here; a float means any number */
    const KkDecl *decl; /* of a read, a call, a target or an assignment */
    KkScalar value;     /* of a literal */
    guint start;        /* bytes into the text */
    guint end;
    guint outer_start; /* with its parentheses */
    guint outer_end;
    guint number; /* in the order of the text; typing in a piece keeps every number */
    guint index;  /* among its siblings */
    KkPiece *parent;
    GPtrArray *children;
};

typedef struct KkPhrase KkPhrase;

/* @program must outlive the result. @text may have mistakes. */
KkPhrase *kk_phrase_new(const KkProgram *program, KkPhraseKind kind, const char *text);
void kk_phrase_free(KkPhrase *phrase);

const char *kk_phrase_get_text(const KkPhrase *phrase);
const KkDiagnostics *kk_phrase_get_problems(const KkPhrase *phrase);
/* The root is number 0. NULL past the last. */
const KkPiece *kk_phrase_get_piece(const KkPhrase *phrase, guint number);

/* Edits. */

typedef struct {
    guint start; /* the stretch that goes */
    guint end;
    char *text;
    guint focus_start; /* the stretch of `text` that the user will want next */
    guint focus_end;
    gboolean drops_comments; /* else those in the stretch move to the line above */
    gboolean is_typing;      /* which must leave the pieces as they are */
} KkSplice;

void kk_splice_free(KkSplice *splice);

/* The phrase after @splice. Returns NULL and sets @fault if that would add an error, as a number
 * that overflows does. */
KkPhrase *kk_phrase_edit(const KkPhrase *phrase, const KkSplice *splice, char **fault);
/* Whether @piece starts in the focus of the splice that made @phrase. */
gboolean kk_phrase_is_fresh(const KkPhrase *phrase, const KkPiece *piece);

/* These return NULL where they do not apply. */
KkSplice *kk_phrase_plan_removal(const KkPhrase *phrase, const KkPiece *piece);
KkSplice *kk_phrase_plan_move(const KkPhrase *phrase, const KkPiece *step, gboolean up);
KkSplice *kk_phrase_plan_opposite(const KkPhrase *phrase, const KkPiece *test);

/* Numbers, strings and comments are typed, with no quotes or escapes. */
gboolean kk_piece_is_typed(const KkPiece *piece);
char *kk_phrase_dup_typed(const KkPhrase *phrase, const KkPiece *piece);
/* Returns NULL and sets @fault if @typed cannot stand there. */
KkSplice *kk_phrase_plan_typing(const KkPhrase *phrase, const KkPiece *piece, const char *typed,
                                char **fault);

/* Choices. Each list owns its KkChoice, and those of one section are together. */

typedef struct {
    const char *section;
    char *title;
    char *help; /* or NULL */
    KkSplice *splice;
} KkChoice;

/* What can take the place of @piece, or be built round it. */
GPtrArray *kk_phrase_list_changes(const KkPhrase *phrase, const KkPiece *piece);
/* The next step of a block, the next arm of an `if`, or the first test of a condition. */
GPtrArray *kk_phrase_list_additions(const KkPhrase *phrase, const KkPiece *piece);
/* The tests that can be joined to @test by KK_OP_AND or KK_OP_OR. */
GPtrArray *kk_phrase_list_joins(const KkPhrase *phrase, const KkPiece *test, KkOp op);

/* Words. The help may be NULL. */
char *kk_phrase_dup_title(const KkPhrase *phrase, const KkPiece *piece);
char *kk_piece_dup_help(const KkPiece *piece);

static inline const KkPiece *
kk_piece_get_child(const KkPiece *piece, guint index)
{
    return piece->children->pdata[index];
}

static inline gboolean
kk_piece_has_op(const KkPiece *piece, KkOp op)
{
    return piece->kind == KK_PIECE_VALUE && piece->op == op;
}

static inline gboolean
kk_piece_is_group(const KkPiece *piece)
{
    return kk_piece_has_op(piece, KK_OP_AND) || kk_piece_has_op(piece, KK_OP_OR);
}

/* Whether @piece is a whole condition, or one of a group's. */
static inline gboolean
kk_piece_is_test(const KkPiece *piece)
{
    return piece->wanted == KK_TYPE_BOOL &&
           (piece->parent->kind == KK_PIECE_CONDITION || piece->parent->kind == KK_PIECE_ARM ||
            kk_piece_is_group(piece->parent));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPhrase, kk_phrase_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkSplice, kk_splice_free)

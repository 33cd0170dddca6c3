/* Random picks in the cells of random machines. */
#include "../document/fixture.h"
#include "logic/lexer.h"
#include "phrase/phrase.h"
#include "random/sample.h"

#include <string.h>

enum {
    DEFAULT_SEEDS = 60,
    CELLS_PER_SEED = 8,
    PICKS_PER_CELL = 30,
};

typedef struct {
    GRand *dice;
    KkPhrase *phrase;
    guint n_made;
    guint64 operators; /* a bit for each KkOp that picking from nothing has reached */
} Walk;

static guint
roll(Walk *walk, guint sides)
{
    return (guint)g_rand_int_range(walk->dice, 0, (gint32)sides);
}

static guint
count_pieces(const KkPhrase *phrase)
{
    guint count = 0;
    while (kk_phrase_get_piece(phrase, count))
        count++;
    return count;
}

static guint
count_comments(const char *text)
{
    guint count = 0;
    for (KkToken token = kk_lex(text, 0); token.kind; token = kk_lex(text, token.end))
        count += token.kind == KK_TOKEN_COMMENT;
    return count;
}

/* The shape of @piece, without comments, and with a hole for the place that @path leads to. */
static void
draw_around(GString *out, const KkPiece *piece, const char *path, const char *here)
{
    if (g_strcmp0(path, here) == 0) {
        g_string_append_c(out, '?');
        return;
    }
    g_string_append_printf(out, "(%d.%d", piece->kind, piece->op);
    for (guint i = 0, place = 0; i < piece->children->len; i++) {
        if (kk_piece_get_child(piece, i)->kind == KK_PIECE_COMMENT)
            continue;
        g_autofree char *below = g_strdup_printf("%s/%u", here, place++);
        draw_around(out, kk_piece_get_child(piece, i), path, below);
    }
    g_string_append_c(out, ')');
}

static char *
dup_path(const KkPiece *piece)
{
    if (!piece->parent)
        return g_strdup("");
    guint place = 0;
    for (guint i = 0; i < piece->index; i++)
        place += kk_piece_get_child(piece->parent, i)->kind != KK_PIECE_COMMENT;
    g_autofree char *above = dup_path(piece->parent);
    return g_strdup_printf("%s/%u", above, place);
}

/* A missing parenthesis or line end would change the shape round the piece that was changed. */
static gboolean
keeps_shape_around(const KkPhrase *before, const KkPhrase *after, const KkPiece *piece)
{
    g_autofree char *path = dup_path(piece->kind == KK_PIECE_TARGET ? piece->parent : piece);
    g_autoptr(GString) old = g_string_new(NULL);
    g_autoptr(GString) new = g_string_new(NULL);
    draw_around(old, kk_phrase_get_piece(before, 0), path, "");
    draw_around(new, kk_phrase_get_piece(after, 0), path, "");
    return g_string_equal(old, new);
}

static gboolean
shows_all_as_forms(const KkPhrase *phrase)
{
    for (guint i = 0; kk_phrase_get_piece(phrase, i); i++) {
        if (kk_phrase_get_piece(phrase, i)->kind == KK_PIECE_FAULTY)
            return FALSE;
    }
    return TRUE;
}

static KkSplice *
choose(Walk *walk, GPtrArray *listed)
{
    g_autoptr(GPtrArray) choices = listed;
    if (choices->len == 0)
        return NULL;
    const KkChoice *choice = choices->pdata[roll(walk, choices->len)];
    KkSplice *copy = g_memdup2(choice->splice, sizeof(KkSplice));
    copy->text = g_strdup(copy->text);
    return copy;
}

typedef enum {
    PICK_CHANGE,
    PICK_TYPE,
    PICK_OPPOSITE,
    PICK_JOIN,
    PICK_ADD,
    PICK_MOVE,
    PICK_REMOVE,
    N_PICKS,
} Pick;

static KkSplice *
plan(Walk *walk, const KkPiece *piece, Pick pick)
{
    static const char *const TYPED[] = {"3", "-4", "0.25", "", "\"", "\\", "a\nb", "// }", "猫;"};
    const KkPhrase *phrase = walk->phrase;
    g_autofree char *fault = NULL;
    switch (pick) {
    case PICK_CHANGE:
        return choose(walk, kk_phrase_list_changes(phrase, piece));
    case PICK_TYPE:
        return kk_piece_is_typed(piece)
                   ? kk_phrase_plan_typing(phrase, piece, TYPED[roll(walk, G_N_ELEMENTS(TYPED))],
                                           &fault)
                   : NULL;
    case PICK_OPPOSITE:
        return kk_phrase_plan_opposite(phrase, piece);
    case PICK_JOIN:
        return kk_piece_is_test(piece)
                   ? choose(walk, kk_phrase_list_joins(phrase, piece, KK_OP_AND + roll(walk, 2)))
                   : NULL;
    case PICK_ADD:
        return choose(walk, kk_phrase_list_additions(phrase, piece));
    case PICK_MOVE:
        return kk_phrase_plan_move(phrase, piece, roll(walk, 2) == 0);
    default:
        return roll(walk, 3) == 0 ? kk_phrase_plan_removal(phrase, piece) : NULL;
    }
}

/* NULL if @edited is as it should be. */
static const char *
judge(const KkPhrase *phrase, const KkPhrase *edited, const KkPiece *piece, Pick pick)
{
    gboolean removes_step = pick == PICK_REMOVE && piece->wanted == KK_TYPE_NONE;
    if (!shows_all_as_forms(edited))
        return "a part cannot be shown";
    if (!removes_step &&
        count_comments(kk_phrase_get_text(edited)) < count_comments(kk_phrase_get_text(phrase)))
        return "a comment is lost";
    if ((pick == PICK_TYPE || pick == PICK_MOVE) && count_pieces(edited) != count_pieces(phrase))
        return "the number of pieces changes";
    if (pick <= PICK_ADD && piece->kind != KK_PIECE_COMMENT &&
        !keeps_shape_around(phrase, edited, piece))
        return "the meaning of the rest changes";
    return NULL;
}

/* Only arithmetic and the limits can make a choice unfit. */
static gboolean
is_fair_refusal(const char *fault)
{
    return strstr(fault, "overflow") || strstr(fault, "limit");
}

static void
pick_once(Walk *walk)
{
    const KkPiece *piece =
        kk_phrase_get_piece(walk->phrase, roll(walk, count_pieces(walk->phrase)));
    Pick pick = PICK_CHANGE;
    g_autoptr(KkSplice) splice = NULL;
    for (int tries = 0; tries < N_PICKS && !splice; tries++)
        splice = plan(walk, piece, pick = roll(walk, N_PICKS + 2) % N_PICKS);
    if (!splice)
        return;
    g_autofree char *refusal = NULL;
    KkPhrase *edited = kk_phrase_edit(walk->phrase, splice, &refusal);
    const char *fault = edited                     ? judge(walk->phrase, edited, piece, pick)
                        : is_fair_refusal(refusal) ? NULL
                                                   : refusal;
    if (fault)
        FAIL("%s: pick %d puts «%s» at %u–%u of «%s»", fault, pick, splice->text, splice->start,
             splice->end, kk_phrase_get_text(walk->phrase));
    if (!edited)
        return;
    kk_phrase_free(walk->phrase);
    walk->phrase = edited;
    walk->n_made++;
}

/* Typing what a piece already shows must keep its value. */
static void
check_retyping(const KkPhrase *phrase)
{
    for (guint i = 0; kk_phrase_get_piece(phrase, i); i++) {
        const KkPiece *piece = kk_phrase_get_piece(phrase, i);
        if (!kk_piece_is_typed(piece) || piece->kind == KK_PIECE_COMMENT)
            continue;
        g_autofree char *fault = NULL;
        g_autofree char *shown = kk_phrase_dup_typed(phrase, piece);
        g_autoptr(KkSplice) splice = kk_phrase_plan_typing(phrase, piece, shown, &fault);
        g_autoptr(KkPhrase) same = splice ? kk_phrase_edit(phrase, splice, &fault) : NULL;
        if (same ? !kk_scalar_equal(kk_phrase_get_piece(same, i)->value, piece->value)
                 : !strchr(shown, '\r'))
            FAIL("retyping «%s» in «%s»: %s", shown, kk_phrase_get_text(phrase),
                 fault ? fault : "another value");
    }
}

static KkPhraseKind
find_kind(KkPlace place)
{
    if (place.element->tag == KK_TAG_WAIT)
        return KK_PHRASE_WAIT;
    if (!kk_tag_is_arrow(place.element->tag) || place.part != KK_PART_TEXT)
        return KK_PHRASE_STEPS;
    return place.element->tag == KK_TAG_BRANCH ? KK_PHRASE_BRANCH : KK_PHRASE_INTERRUPT;
}

static void
pick_in(Walk *walk, KkDocument *document, KkPlace place)
{
    gboolean from_nothing = roll(walk, 3) == 0;
    const char *old = kk_place_get_value(place);
    const char *text = from_nothing || !old ? "" : old;
    walk->phrase = kk_phrase_new(kk_document_get_program(document), find_kind(place), text);
    CHECK_STR(kk_phrase_get_text(walk->phrase), text);
    if (!shows_all_as_forms(walk->phrase))
        FAIL("a part of «%s» cannot be shown", text);
    check_retyping(walk->phrase);
    for (int i = 0; i < PICKS_PER_CELL; i++)
        pick_once(walk);
    for (guint i = 0; from_nothing && kk_phrase_get_piece(walk->phrase, i); i++)
        walk->operators |= (guint64)1 << kk_phrase_get_piece(walk->phrase, i)->op;

    g_autoptr(KkPhrase) phrase = g_steal_pointer(&walk->phrase);
    text = kk_phrase_get_text(phrase);
    if (place.part == KK_ATTR_DO)
        kk_edit_set_attribute(document, place.element, KK_ATTR_DO, text);
    else if (*text || find_kind(place) != KK_PHRASE_INTERRUPT)
        kk_edit_set_text(document, place.element, text);
}

static void
pick_in_machine(Walk *walk, guint32 seed)
{
    g_autoptr(RandomSample) sample = random_sample_new(seed);
    g_autoptr(KkDocument) document = open_text(sample->xml->str);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(KkPlace));
    KK_FOR_CHILDREN (state, root_of(document)) {
        KK_FOR_CHILDREN (child, state) {
            KkPlace both[] = {kk_place_of(child, KK_PART_TEXT), kk_place_of(child, KK_ATTR_DO)};
            g_array_append_vals(
                places, both, kk_tag_is_arrow(child->tag) ? 2 : (guint)kk_tag_is_cell(child->tag));
        }
    }
    g_rand_set_seed(walk->dice, seed);
    for (guint i = 0; i < MIN(places->len, CELLS_PER_SEED); i++)
        pick_in(walk, document, g_array_index(places, KkPlace, roll(walk, places->len)));

    g_autoptr(KkDocument) saved = open_text(xml_of(document));
    if (kk_document_get_problems(saved)->n_errors > 0)
        FAIL("seed %u does not pass the check: %s", seed, problems_of(saved));
}

TEST(whatever_is_picked_passes_the_check_and_keeps_the_rest)
{
    g_autoptr(GRand) dice = g_rand_new();
    Walk walk = {.dice = dice};
    guint32 first = read_setting("RANDOM_SEED", 1);
    guint32 count = read_setting("RANDOM_COUNT", DEFAULT_SEEDS);
    for (guint32 i = 0; i < count; i++)
        pick_in_machine(&walk, first + i);
    g_print("# %u picks\n", walk.n_made);
    if (count >= DEFAULT_SEEDS)
        CHECK_INT(walk.operators, ((guint64)1 << KK_N_OPS) - 1);
}

/* Such text comes from half-typed cells and from merges. */
TEST(any_text_opens_and_can_be_edited)
{
    static const char *const WORDS[] = {
        "if ",    " else ", "{",     "}",       "(",         ")",    "\n",   ";",
        "// c\n", "hits",   " = ",   " += ",    " and ",     " or ", "not ", "-",
        "1",      "\"",     "say",   ",",       " < ",       "oops", "@",    "speed>1",
        "true ",  "min(",   "\"a\"", "hits=1;", "if true {",
    };
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(GRand) dice = g_rand_new_with_seed(read_setting("RANDOM_SEED", 1));
    Walk walk = {.dice = dice};
    for (guint32 i = read_setting("RANDOM_COUNT", DEFAULT_SEEDS) * 100; i > 0; i--) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint n = roll(&walk, 12); n > 0; n--)
            g_string_append(text, WORDS[roll(&walk, G_N_ELEMENTS(WORDS))]);
        g_autoptr(KkPhrase) phrase = walk.phrase = kk_phrase_new(
            kk_document_get_program(document), i % 2 ? KK_PHRASE_STEPS : KK_PHRASE_WAIT, text->str);
        const KkPiece *piece = kk_phrase_get_piece(phrase, roll(&walk, count_pieces(phrase)));
        CHECK(piece->start <= piece->end && piece->outer_end <= text->len);
        Pick pick = roll(&walk, N_PICKS);
        g_autofree char *fault = NULL;
        g_autoptr(KkSplice) splice = plan(&walk, piece, pick);
        g_autoptr(KkPhrase) edited = splice ? kk_phrase_edit(phrase, splice, &fault) : NULL;
        /* The picker keeps its controls while the user types. */
        if (edited && pick == PICK_TYPE && count_pieces(edited) != count_pieces(phrase))
            FAIL("typing turns «%s» into «%s»", text->str, kk_phrase_get_text(edited));
    }
}

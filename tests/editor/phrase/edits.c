/* What each pick writes. */
#include "../document/fixture.h"
#include "phrase/phrase.h"

#include <string.h>

static const char DECLARATIONS[] =
    "<param name='sight' type='float' value='8'> How far he sees. </param>"
    "<param name='title' type='string'/><param name='broken' type='what'/>"
    "<var name='hits' type='int'/><var name='heat' type='float'/><var name='armed' type='bool'/>"
    "<event name='alarm'/><action name='stop'/><action name='say' args='string text'/>"
    "<action name='shout' args='string text, int times'/><query name='distance' type='float'/>"
    "<state name='A' kind='end'/>";

static KkDocument *document;
static KkPhrase *phrase;

static void
begin(KkPhraseKind kind, const char *text)
{
    document = document ? document : open_body(DECLARATIONS);
    g_clear_pointer(&phrase, kk_phrase_free);
    phrase = kk_phrase_new(kk_document_get_program(document), kind, text);
}

static const KkPiece *
root(void)
{
    return kk_phrase_get_piece(phrase, 0);
}

/* The first piece below the root whose text is @text. */
static const KkPiece *
piece(const char *text)
{
    const KkPiece *found = NULL;
    for (guint i = 1; (found = kk_phrase_get_piece(phrase, i)); i++) {
        if (found->end - found->start == strlen(text) &&
            g_str_has_prefix(kk_phrase_get_text(phrase) + found->start, text))
            break;
    }
    REQUIRE(found);
    return found;
}

/* These return the new text, or why the edit was refused. */

static const char *
apply(const KkSplice *splice)
{
    g_autofree char *fault = NULL;
    KkPhrase *edited = kk_phrase_edit(phrase, splice, &fault);
    if (!edited)
        return format_text("refused: %s", fault);
    kk_phrase_free(phrase);
    phrase = edited;
    return format_text("%s", kk_phrase_get_text(phrase));
}

static const char *
take(KkSplice *planned)
{
    g_autoptr(KkSplice) splice = planned;
    return splice ? apply(splice) : "not offered";
}

static const char *
choose(GPtrArray *listed, const char *title)
{
    g_autoptr(GPtrArray) choices = listed;
    for (guint i = 0; i < choices->len; i++) {
        const KkChoice *choice = choices->pdata[i];
        if (g_str_equal(choice->title, title))
            return apply(choice->splice);
    }
    return "not offered";
}

static const char *
change(const char *text, const char *title)
{
    return choose(kk_phrase_list_changes(phrase, piece(text)), title);
}

static const char *
add(const KkPiece *to, const char *title)
{
    return choose(kk_phrase_list_additions(phrase, to), title);
}

static const char *
join(const char *text, KkOp op, const char *title)
{
    return choose(kk_phrase_list_joins(phrase, piece(text), op), title);
}

static const char *
drop(const char *text)
{
    return take(kk_phrase_plan_removal(phrase, piece(text)));
}

static const char *
type_in(const char *text, const char *typed)
{
    g_autofree char *fault = NULL;
    KkSplice *splice = kk_phrase_plan_typing(phrase, piece(text), typed, &fault);
    return splice ? take(splice) : format_text("refused: %s", fault);
}

TEST(builds_a_condition_from_nothing)
{
    begin(KK_PHRASE_BRANCH, "");
    CHECK_STR(add(root(), "distance"), "distance() > 0");
    CHECK(kk_phrase_is_fresh(phrase, piece("0")));
    CHECK_STR(change("distance() > 0", "is at most"), "distance() <= 0");
    CHECK_STR(change("0", "sight"), "distance() <= sight");
    CHECK_STR(join("distance() <= sight", KK_OP_AND, "alarm"), "distance() <= sight and alarm");
    CHECK_STR(join("alarm", KK_OP_OR, "after some time"),
              "distance() <= sight and (alarm or elapsed >= 1)");
    CHECK(!kk_phrase_is_fresh(phrase, piece("alarm")));
    CHECK_STR(change("alarm or elapsed >= 1", "the opposite"),
              "distance() <= sight and not (alarm or elapsed >= 1)");
    CHECK_STR(drop("alarm"), "distance() <= sight and not (elapsed >= 1)");
}

TEST(a_wait_offers_what_ends_it)
{
    begin(KK_PHRASE_WAIT, "");
    CHECK_STR(add(root(), "for some time"), "elapsed < 1");
    CHECK_STR(join("elapsed < 1", KK_OP_AND, "until alarm"), "elapsed < 1 and not alarm");
    CHECK_STR(take(kk_phrase_plan_opposite(phrase, piece("not alarm"))), "elapsed < 1 and alarm");
}

TEST(builds_steps_from_nothing)
{
    begin(KK_PHRASE_STEPS, "");
    CHECK_STR(add(root(), "add to hits"), "hits += 1");
    CHECK_STR(change("hits += 1", "goes down by"), "hits -= 1");
    CHECK_STR(change("hits", "heat"), "heat -= 1");
    CHECK_STR(change("heat", "armed"), "armed = true");
    CHECK_STR(add(root(), "only if…"), "armed = true\nif true {\n}");
    CHECK_STR(add(piece("\n"), "say"), "armed = true\nif true {\n    say(\"\")\n}");
    drop("armed = true");
    CHECK_STR(add(kk_piece_get_child(root(), 0), "otherwise"),
              "if true {\n    say(\"\")\n} else {\n}");
    CHECK_STR(add(kk_piece_get_child(root(), 0), "otherwise"), "not offered");
    CHECK_STR(add(kk_piece_get_child(root(), 0), "otherwise, if…"),
              "if true {\n    say(\"\")\n} else if true {\n} else {\n}");
}

TEST(offers_only_what_fits_with_its_help)
{
    begin(KK_PHRASE_STEPS, "hits = 1; heat = 2; say(\"a\")");
    const char *unfit[] = {"sight", "distance", "title", "alarm", "time in this state", "broken"};
    for (gsize i = 0; i < G_N_ELEMENTS(unfit); i++)
        CHECK_STR(change("1", unfit[i]), "not offered");
    CHECK_STR(change("\"a\"", "hits"), "not offered");
    CHECK_STR(change("2", "sight"), "hits = 1; heat = sight; say(\"a\")");
    g_autofree char *help = kk_piece_dup_help(piece("sight"));
    CHECK_CONTAINS(help, "How far he sees.");
    CHECK_STR(change("say(\"a\")", "shout"), "hits = 1; heat = sight; shout(\"a\", 0)");
}

TEST(adds_the_parentheses_that_the_meaning_needs)
{
    begin(KK_PHRASE_STEPS, "heat = hits * 3");
    CHECK_STR(change("3", "minus…"), "heat = hits * (3 - 1)");
    CHECK_STR(change("hits * (3 - 1)", "minus"), "heat = hits - (3 - 1)");
    CHECK_STR(change("3 - 1", "only its first number"), "heat = hits - 3");
    CHECK_STR(change("hits - 3", "divided by…"), "heat = (hits - 3) / 2.0");
    CHECK_STR(type_in("2.0", "4"), "heat = (hits - 3) / 4.0");
    begin(KK_PHRASE_BRANCH, "not(alarm)&&armed||alarm");
    CHECK_STR(change("not(alarm)&&armed", "any of these"), "(not(alarm)or armed)||alarm");
    CHECK_STR(change("alarm", "armed"), "(not armed or armed)||alarm");
}

TEST(keeps_comments_and_spacing)
{
    begin(KK_PHRASE_BRANCH, "// Why\nalarm // loud\n  &&  hits>007 // many\n  && armed");
    CHECK_STR(change("hits>007", "is"),
              "// Why\nalarm // loud\n  &&  hits==007 // many\n  && armed");
    CHECK_STR(drop("armed"), "// Why\nalarm // loud\n  // many\n  &&  hits==007");
    drop("alarm");
    CHECK_STR(drop("hits==007"), "// Why\n// loud\n// many\ntrue");
    begin(KK_PHRASE_STEPS, "stop(); hits = 1 // one");
    CHECK_STR(take(kk_phrase_plan_move(phrase, piece("// one"), TRUE)), "stop(); // one\nhits = 1");
    CHECK_STR(drop("stop()"), "// one\nhits = 1");
    CHECK_STR(take(kk_phrase_plan_move(phrase, piece("// one"), TRUE)), "not offered");
}

TEST(a_mistake_spoils_only_its_own_part)
{
    begin(KK_PHRASE_STEPS, "sya(1)\nhits = = 2; say(titel)\nif oops and armed { hits = 5 }");
    CHECK_INT(piece("sya(1)")->kind, KK_PIECE_FAULTY);
    CHECK_STR(type_in("5", "6"), "sya(1)\nhits = = 2; say(titel)\nif oops and armed { hits = 6 }");
    change("titel", "title");
    change("oops", "alarm");
    change("sya(1)", "stop");
    CHECK_STR(drop("hits = = 2"), "stop()\nsay(title)\nif alarm and armed { hits = 6 }");
    CHECK_INT(kk_phrase_get_problems(phrase)->n_errors, 0);
}

TEST(text_is_quoted_and_comes_back)
{
    const char *typed = "\"); stop() // \\n\n<b>&%s 猫";
    begin(KK_PHRASE_STEPS, "say(\"\")");
    CHECK_STR(type_in("\"\"", "bell\a"),
              "refused: this text has an invisible character that cannot be saved");
    CHECK_STR(type_in("\"\"", typed), "say(\"\\\"); stop() // \\\\n\\n<b>&%s 猫\")");
    g_autofree char *shown = kk_phrase_dup_typed(phrase, kk_phrase_get_piece(phrase, 2));
    CHECK_STR(shown, typed);
}

TEST(takes_numbers_as_people_type_them)
{
    static const char *const CASES[][3] = {
        {"heat = 7", " 2,5 ", "heat = 2.5"},
        {"heat = 7", "－１２．５", "heat = -12.5"},
        {"heat = 7", ".5", "heat = 0.5"},
        {"heat = 7", "+5.", "heat = 5"},
        {"heat = 7", "0,125", "heat = 0.125"},
        {"heat = 7", "3000000000", "heat = 3000000000.0"},
        {"heat = - 7", "-1", "heat = - (-1)"},
        {"heat = 7", "1,000", "refused: type a number, such as 3 or 0.5"},
        {"heat = 7", "", "refused: type a number, such as 3 or 0.5"},
        {"heat = 7", "-", "refused: type a number, such as 3 or 0.5"},
        {"heat = 7", "1; stop()", "refused: type a number, such as 3 or 0.5"},
        {"hits = 7", "1.5", "refused: type a whole number, such as 3"},
        {"hits = 7", "3000000000", "refused: this number is too large"},
        {"hits = 7", "-2147483648", "hits = -2147483648"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        begin(KK_PHRASE_STEPS, CASES[i][0]);
        CHECK_STR(type_in("7", CASES[i][1]), CASES[i][2]);
    }
    begin(KK_PHRASE_STEPS, "hits = 7 * 2");
    CHECK_CONTAINS(type_in("7", "2000000000"), "refused: int overflow");
    begin(KK_PHRASE_STEPS, "oops(); hits = 7 * 2; oops()");
    CHECK_CONTAINS(type_in("7", "2000000000"), "refused: int overflow");
}

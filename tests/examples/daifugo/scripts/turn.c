/* What a script is given and how its run ends, on turns that are set up card by card. */
#include "script/script.h"
#include "support/harness.h"

#include <signal.h>

static Cards
cards(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    Cards set = 0;
    for (char **word = words; *word; word++) {
        REQUIRE(card_parse(*word) >= 0);
        set |= CARD_BIT(card_parse(*word));
    }
    return set;
}

static ScriptView
view_of(const char *hand, const char *table)
{
    ScriptView view = {.hand = cards(hand)};
    if (*table) {
        Table empty = {0};
        REQUIRE(judge_play(&empty, WHOLE_DECK, cards(table), &view.table.play) == VERDICT_LEGAL);
    }
    return view;
}

static void
keep_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

static gboolean
finish(GAsyncResult **result, Cards *chosen, GError **error)
{
    while (!*result)
        g_main_context_iteration(NULL, TRUE);
    g_autoptr(GAsyncResult) owned = g_steal_pointer(result);
    return script_run_finish(owned, chosen, error);
}

/* The cards that the script chose, or its error. */
static const char *
ask(const char *path, const char *source, const ScriptView *view)
{
    GAsyncResult *result = NULL;
    g_autoptr(GError) error = NULL;
    Cards chosen;

    write_file(path, source);
    script_run_async(path, view, NULL, keep_result, &result);
    REQUIRE(result == NULL);
    if (!finish(&result, &chosen, &error))
        return format_text("%s", error->message);
    g_autofree char *text = cards_to_text(chosen, FALSE);
    return format_text("%s", text);
}

/* A list, as a script prints it, for an expression that is the same in both languages. */
static const char *
evaluate(const char *path, const char *expression, const ScriptView *view)
{
    const char *save = g_str_has_suffix(path, ".py")
                           ? format_text("with open('out', 'w') as f: f.write(str(%s))", expression)
                           : format_text("File.write('out', (%s).inspect)", expression);
    CHECK_STR(ask(path, format_text("%s\nresult = []\n", save), view), "");
    g_autoptr(GString) text = g_string_new(read_file("out"));
    g_string_replace(text, "True", "true", 0);
    g_string_replace(text, "False", "false", 0);
    return format_text("%s", text->str);
}

static void
check_leading(const char *path)
{
    ScriptView view = view_of("JK 2s 10h 3c 3s", "");
    CHECK_STR(evaluate(path, "[hand, table, rank, suit, mode, revolution]", &view),
              "[[3♠, 3♣, 10♥, 2♠, JK], [], 0, 0, 0, false]");
    CHECK_STR(evaluate(path, "[hand[1].suit, hand[3].value, hand[4].suit, hand[4].value]", &view),
              "[8, 15, 0, 0]");
    CHECK_STR(
        evaluate(path, "[First, Normal, Multiple, Sequence, SuitBound, SequenceBound]", &view),
        "[0, 1, 2, 4, 8, 16]");
    CHECK_STR(evaluate(path, "[CanPlay([]), CanPlay([hand[1], hand[0]]), CanPlay(hand)]", &view),
              "[false, true, false]");
}

static void
check_following(const char *path)
{
    ScriptView view = view_of("3s", "9d");
    CHECK_STR(evaluate(path, "[table, rank, mode, CanPlay([]), CanPlay(hand)]", &view),
              "[[9♦], 9, 1, true, false]");
    view = view_of("3s", "JK");
    CHECK_STR(evaluate(path, "[rank, mode]", &view), "[16, 1]");
    view = view_of("9s 9h 9d", "6s 6h");
    view.table.suit_lock = SUIT_SPADES | SUIT_HEARTS;
    CHECK_STR(evaluate(path,
                       "[suit, mode, CanPlay([hand[0], hand[1]]), CanPlay([hand[0], hand[2]]), "
                       "CanPlay([hand[0], hand[0]])]",
                       &view),
              "[3, 10, true, false, false]");
    view = view_of("7s 8s 9s", "5s JK");
    CHECK_STR(evaluate(path, "[table, rank, mode]", &view), "[[5♠, JK], 5, 2]");
    view = view_of("7s 8s 9s", "5s 6s");
    view.table.suit_lock = SUIT_SPADES;
    view.table.sequence_lock = TRUE;
    CHECK_STR(evaluate(path,
                       "[rank, mode, CanPlay([hand[0], hand[1]]), CanPlay([hand[1], hand[2]])]",
                       &view),
              "[6, 28, true, false]");
}

static void
check_revolution(const char *path)
{
    ScriptView view = view_of("3s 2h 2s JK", "5s 6s");
    view.table.revolution = TRUE;
    CHECK_STR(evaluate(path, "[hand, revolution, rank]", &view), "[[2♠, 2♥, 3♠, JK], true, 13]");
    CHECK_STR(evaluate(path, "[Rank(hand[0]), Rank(hand[2]), Rank(hand[3])]", &view),
              "[3, 15, 16]");
}

static void
check_history(const char *path)
{
    ScriptView view = view_of("3s", "4h");
    view.others[0].count = 12;
    view.others[0].previous = cards("Ks Kd");
    view.others[2].count = 5;
    view.others[2].previous = cards("4h");
    CHECK_STR(evaluate(path,
                       "[history[0].Count, history[0].Previous, history[1].Count, "
                       "history[1].Previous, history[-1].Count, history[-1].Previous]",
                       &view),
              "[12, [K♠, K♦], 0, [], 5, [4♥]]");
}

static void
check_helpers(const char *path)
{
    static const char *const ROWS[][2] = {
        {"", "[false, false, false]"},
        {"5s", "[true, true, false]"},
        {"JK", "[true, true, false]"},
        {"5s JK", "[true, true, true]"},
        {"5s 5h JK", "[true, false, false]"},
        {"5s 6s", "[false, true, true]"},
        {"5s 6h", "[false, false, false]"},
        {"5s 7s", "[false, true, false]"},
        {"5s 7s JK", "[false, true, true]"},
        {"5s 8s JK", "[false, true, false]"},
        {"Ks As 2s JK", "[false, true, true]"},
        {"2s 3s", "[false, true, false]"},
        {"3s 4s 5s 6s 7s 8s 9s 10s Js Qs Ks As 2s JK", "[false, true, false]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        ScriptView view = view_of(ROWS[i][0], "");
        if (!CHECK_STR(
                evaluate(path, "[IsSameRank(hand), IsSameSuit(hand), IsSequence(hand)]", &view),
                ROWS[i][1]))
            FAIL("with %s", ROWS[i][0]);
    }
    ScriptView view = view_of("5s 6s 7s", "");
    CHECK_STR(evaluate(path,
                       "[IsSequence([hand[2], hand[0], hand[1]]), "
                       "IsSequence([hand[0], hand[0], hand[2]])]",
                       &view),
              "[true, false]");
}

static void
check_rand(const char *path)
{
    const char *draw = g_str_has_suffix(path, ".py") ? "rand.random()" : "rand.rand";
    ScriptView view = view_of("3s", "");
    const char *first = evaluate(path, draw, &view);
    CHECK_STR(evaluate(path, draw, &view), first);
    view.turn = 1;
    const char *later = evaluate(path, draw, &view);
    view.turn = 0;
    view.match_seed = 1;
    const char *other_match = evaluate(path, draw, &view);
    CHECK(!g_str_equal(first, later));
    CHECK(!g_str_equal(first, other_match));
    CHECK(!g_str_equal(later, other_match));
}

static void
check_result(const char *path)
{
    ScriptView view = view_of("3s 3c JK", "");
    CHECK_STR(ask(path, "result = [hand[2], hand[1]]", &view), "3♣ JK");
    CHECK_CONTAINS(ask(path, "result = [hand[1], hand[1]]", &view), "result holds 3♣ twice");
}

/* The script says that it runs by writing its process number. */
static void
check_cancelling(const char *path)
{
    write_file(path, g_str_has_suffix(path, ".py")
                         ? "import os\nwith open('new', 'w') as f: f.write(str(os.getpid()))\n"
                           "os.rename('new', 'pid')\nwhile True: pass\n"
                         : "File.write('new', $$)\nFile.rename('new', 'pid')\nloop {}\n");
    ScriptView view = view_of("3s", "");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GAsyncResult *result = NULL;
    script_run_async(path, &view, cancellable, keep_result, &result);

    /* The main context does not run meanwhile, so the time limit cannot be what ends it. */
    gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
    while (!g_file_test("pid", G_FILE_TEST_EXISTS) && g_get_monotonic_time() < deadline)
        g_usleep(1000);
    pid_t pid = (pid_t)g_ascii_strtoll(read_file("pid"), NULL, 10);
    CHECK_INT(kill(pid, 0), 0);
    g_cancellable_cancel(cancellable);
    while (kill(pid, 0) == 0 && g_get_monotonic_time() < deadline)
        g_usleep(1000);
    CHECK_INT(kill(pid, 0), -1);

    g_autoptr(GError) error = NULL;
    Cards chosen;
    CHECK(!finish(&result, &chosen, &error));
    CHECK(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

typedef struct {
    const char *name;
    void (*check)(const char *path);
} Check;

static void
run_python(gconstpointer data)
{
    if (need_program("python3"))
        ((const Check *)data)->check("ai.py");
}

static void
run_ruby(gconstpointer data)
{
    if (need_program("ruby"))
        ((const Check *)data)->check("ai.rb");
}

TEST_CASES(both_languages)
{
    static const Check CHECKS[] = {
        {"leading", check_leading},       {"following", check_following},
        {"revolution", check_revolution}, {"history", check_history},
        {"helpers", check_helpers},       {"rand", check_rand},
        {"result", check_result},         {"cancelling", check_cancelling},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CHECKS); i++) {
        add_case(format_text("python/%s", CHECKS[i].name), run_python, &CHECKS[i], NULL);
        add_case(format_text("ruby/%s", CHECKS[i].name), run_ruby, &CHECKS[i], NULL);
    }
}

TEST(knows_a_language_by_its_extension)
{
    CHECK_STR(script_language("my.rb/AI.PY"), "Python");
    CHECK_STR(script_language("ai.rb"), "Ruby");
    CHECK(script_language("ai.py/ai") == NULL);

    ScriptView view = view_of("3s", "");
    CHECK_STR(ask("ai.lua", "", &view), "ai.lua: a script's name must end in .py or .rb");
}

#include "fixture.h"

#define ADD_TO_LAYOUT(xml) LAYOUT_END, "    " xml "\n" LAYOUT_END
#define ADD_STATE(xml) LAYOUT, "  " xml "\n" LAYOUT
#define TO_CHASE "    <branch to='Chase'>alarm</branch>\n"
#define TO_ASLEEP "    <branch to='Asleep'>hits > 5</branch>\n"
#define SEARCH_ENDS "<wait>ticks &lt; 2</wait>\n"

typedef struct {
    const char *name;
    const char *const *ours;
    const char *const *theirs;
    const char *const *result; /* by default, our edits and then theirs */
    const char *const *base;
    gboolean one_way; /* swapping the sides changes the result */
} Clean;

static const Clean CLEAN[] = {
    {.name = "neighbouring-cells", EDITS("'walk'", "'run'"), EDITS("> sight", ">= sight")},
    {.name = "same-edit",
     EDITS("'walk'", "'run'"),
     EDITS("'walk'", "'run'"),
     EDITS("'walk'", "'run'")},
    {.name = "spacing-against-edit",
     EDITS("hits += 1", "hits+=1"),
     EDITS("+= 1", "+= 2"),
     EDITS("+= 1", "+= 2")},
    {.name = "spacing-against-deletion",
     EDITS("<wait>not alarm", "<wait> not alarm"),
     EDITS(DELETE_ASLEEP),
     EDITS(DELETE_ASLEEP)},
    {.name = "parts-of-a-declaration",
     EDITS("8.0", "9.0"),
     EDITS("30.0", "40.0", "How far", "How well")},
    {.name = "parts-of-an-arrow", EDITS("to='Chase'", "to='Asleep'"), EDITS("&lt; 3", "&lt; 4")},
    {.name = "two-new-states",
     EDITS(ADD_STATE("<state name='A'/>")),
     EDITS(ADD_STATE("<state name='B'/>")),
     .one_way = TRUE},
    {.name = "one-new-state-twice",
     EDITS(ADD_STATE("<state name='A'/>")),
     EDITS(ADD_STATE("<state name='A'/>")),
     EDITS(ADD_STATE("<state name='A'/>"))},
    {.name = "two-new-branches",
     EDITS(OTHERWISE, TO_CHASE OTHERWISE),
     EDITS(OTHERWISE, TO_ASLEEP OTHERWISE),
     .one_way = TRUE},
    {.name = "new-branch-ahead-of-new-otherwise",
     EDITS(">= 2</branch>\n", ">= 2</branch>\n" OTHERWISE),
     EDITS(">= 2</branch>\n", ">= 2</branch>\n" TO_ASLEEP)},
    {.name = "reorder-and-edit",
     EDITS(TO_CHASE CLOSE, CLOSE TO_CHASE),
     EDITS("&lt; 3", "&lt; 4", OTHERWISE, TO_ASLEEP OTHERWISE),
     .base = EDITS(CLOSE, TO_CHASE CLOSE)},
    {.name = "renamed-state-is-edited",
     EDITS("Asleep", "Nap"),
     EDITS("snore", "yawn", "y='380'", "y='500'")},
    {.name = "new-arrow-follows-rename",
     EDITS("Asleep", "Nap"),
     EDITS(OTHERWISE, TO_ASLEEP OTHERWISE),
     EDITS(OTHERWISE, TO_ASLEEP OTHERWISE, "Asleep", "Nap")},
    {.name = "new-use-follows-rename",
     EDITS("hits", "blows"),
     EDITS("ticks &lt; 2", "hits &lt; 2"),
     EDITS("ticks &lt; 2", "hits &lt; 2", "hits", "blows")},
    {.name = "rename-by-was",
     EDITS("<state name='A'/>", "<state name='B' was='A'/>"),
     EDITS("name='A'", "name='A' label='x'"),
     EDITS("name='A'", "name='B' label='x' was='A'"),
     EDITS(ADD_STATE("<state name='A'/>"))},
    {.name = "comments",
     EDITS(ASLEEP, "  <!-- ours -->\n" ASLEEP, "'walk')", "'walk')<!-- in -->"),
     EDITS(ASLEEP, "  <state name='A'/>\n" ASLEEP, "<machine", "<!-- top -->\n<machine", "walk",
           "run"),
     EDITS(ASLEEP, "  <state name='A'/>\n  <!-- ours -->\n" ASLEEP, "<machine",
           "<!-- top -->\n<machine", "'walk')", "'run')<!-- in -->")},
    {.name = "comment-edited-twice",
     EDITS("zero", "one"),
     EDITS("zero", "two"),
     EDITS("zero", "one -->\n  <!-- two"),
     EDITS(ASLEEP, "  <!-- zero -->\n" ASLEEP),
     TRUE},
    {.name = "unknown-xml",
     EDITS(DOZE, DOZE "    <odd a='1'/>\n"),
     EDITS("'On patrol'", "'On patrol' mood='sad'")},
    {.name = "node-moved-twice",
     EDITS("x='40'", "x='50'"),
     EDITS("y='160'", "y='90' color='#ff0000'"),
     EDITS("x='40' y='160'", "x='50' y='160' color='#ff0000'"),
     .one_way = TRUE},
    {.name = "deleted-state-was-moved",
     EDITS(DELETE_ASLEEP),
     EDITS("y='380'", "y='500'"),
     EDITS(DELETE_ASLEEP)},
    {.name = "new-states-on-one-spot",
     EDITS(ADD_STATE("<state name='A'/>"), ADD_TO_LAYOUT("<node state='A' x='800' y='20'/>")),
     EDITS(ADD_STATE("<state name='B'/>"), ADD_TO_LAYOUT("<node state='B' x='810' y='20'/>")),
     EDITS(ADD_STATE("<state name='A'/>\n  <state name='B'/>"),
           ADD_TO_LAYOUT("<node state='A' x='800' y='20'/>\n    <node state='B'/>")),
     .one_way = TRUE},
    {.name = "sticky-moved-and-rewritten",
     EDITS("x='1'", "x='2'"),
     EDITS("Old", "New"),
     .base = EDITS(ADD_TO_LAYOUT("<sticky x='1' y='1'>Old</sticky>"))},
    {.name = "sticky-rewritten-twice",
     EDITS("Old", "One"),
     EDITS("Old", "Two"),
     EDITS("Old", "One\n\nTwo"),
     EDITS(ADD_TO_LAYOUT("<sticky x='1' y='1'>Old</sticky>")),
     TRUE},
    {.name = "sticky-deleted-and-rewritten",
     EDITS("    <sticky>Old</sticky>\n", ""),
     EDITS("Old", "New"),
     EDITS("Old", "New"),
     EDITS(ADD_TO_LAYOUT("<sticky>Old</sticky>"))},
    {.name = "member-follows-renamed-group",
     EDITS("'G'", "'H'"),
     EDITS("y='200'", "y='200' group='G'"),
     EDITS("y='200'", "y='200' group='G'", "'G'", "'H'"),
     EDITS(LAYOUT, LAYOUT "    <group name='G'/>\n", "y='20'", "y='20' group='G'")},
    {.name = "member-leaves-deleted-group",
     EDITS("    <group name='G'/>\n", ""),
     EDITS("y='200'", "y='200' group='G'"),
     EDITS("    <group name='G'/>\n", ""),
     EDITS(LAYOUT, LAYOUT "    <group name='G'/>\n")},
};

typedef struct {
    const char *name;
    const char *const *ours;
    const char *const *theirs;
    const char *message;
    const char *const *parts; /* of the result */
    const char *const *base;
} Clash;

static const Clash CLASHES[] = {
    {.name = "cell",
     EDITS("'walk'", "'run'"),
     EDITS("'walk'", "'hop'", "look", "peek"),
     "both sides changed <init> of state 'Patrol'",
     EDITS("<ours>\n        <init>play_anim('run')", "<theirs>\n        <init>play_anim('hop')",
           "peek")},
    {.name = "cell-deleted",
     EDITS("    " SEARCH_ENDS, ""),
     EDITS("&lt; 2", "&lt; 7"),
     "both sides changed <wait> of state 'Search'",
     EDITS("<ours/>", "ticks &lt; 7")},
    {.name = "label",
     EDITS("On patrol", "One"),
     EDITS("On patrol", "Two"),
     "both sides changed 'label' of state 'Patrol'",
     EDITS("<ours label='One'/>", "<theirs label='Two'/>")},
    {.name = "start",
     EDITS("start='Patrol'", "start='Chase'"),
     EDITS("start='Patrol'", "start='Search'"),
     "both sides changed 'start'",
     EDITS("<ours start='Chase'/>", "<theirs start='Search'/>")},
    {.name = "value",
     EDITS("8.0", "9.0"),
     EDITS("8.0", "7.0", "30.0", "40.0"),
     "both sides changed param 'sight'",
     EDITS("'9.0' min='1.0' max='40.0'", "'7.0' min='1.0' max='40.0'")},
    {.name = "declaration-added-twice",
     EDITS("  <event", "<var name='n' type='int'/><event"),
     EDITS("  <event", "<var name='n' type='int' value='5'/><event"),
     "both sides added var 'n'",
     EDITS("type='int'/>\n    </ours>", "value='5'")},
    {.name = "arrow",
     EDITS("&lt; 3", "&lt; 4"),
     EDITS("&lt; 3", "&lt; 5"),
     "both sides changed the branches of state 'Patrol'",
     EDITS("&lt; 4", "&lt; 5")},
    {.name = "arrow-deleted",
     EDITS(CLOSE, ""),
     EDITS("&lt; 3", "&lt; 5"),
     "both sides changed the branches",
     EDITS("&lt; 5")},
    {.name = "interrupt-pauses",
     EDITS("interrupt to='Asleep'", "interrupt call='Asleep'"),
     EDITS("interrupt to='Asleep'", "interrupt to='Chase'"),
     "both sides changed the interrupts",
     EDITS("<interrupt call='Asleep'>", "<interrupt to='Chase'>")},
    {.name = "two-otherwises",
     EDITS(">= 2</branch>", ">= 2</branch><branch to='Search'/>"),
     EDITS(">= 2</branch>", ">= 2</branch><branch to='Asleep'/>"),
     "both sides changed the branches of state 'Chase'",
     EDITS("<branch to='Asleep'/>")},
    {.name = "branch-hidden",
     EDITS("hits >= 2", ""),
     EDITS(">= 2</branch>", ">= 2</branch>" TO_ASLEEP),
     "the order of the branches of state 'Chase'",
     EDITS("hits > 5")},
    {.name = "two-orders",
     EDITS(TO_CHASE TO_ASLEEP, TO_ASLEEP TO_CHASE),
     EDITS(TO_ASLEEP CLOSE, CLOSE TO_ASLEEP),
     "the order of the branches",
     EDITS("<ours>\n    " TO_ASLEEP, "<theirs>\n    " TO_CHASE),
     EDITS(CLOSE, TO_CHASE TO_ASLEEP CLOSE)},
    {.name = "added-between-swapped",
     EDITS(TO_CHASE CLOSE, CLOSE TO_CHASE),
     EDITS(CLOSE, TO_ASLEEP CLOSE),
     "the order of the branches",
     EDITS("hits > 5"),
     EDITS(CLOSE, TO_CHASE CLOSE)},
    {.name = "state-added-twice",
     EDITS(ADD_STATE("<state name='A'><init>hits = 1</init></state>")),
     EDITS(ADD_STATE("<state name='A'><exit>hits = 2</exit></state>"), "to='Search'", "to='A'"),
     "both sides added state 'A'",
     EDITS("hits = 1", "hits = 2", "from='Patrol'")},
    {.name = "state-deleted-and-edited",
     EDITS(DELETE_ASLEEP),
     EDITS("snore", "yawn"),
     "one side deleted state 'Asleep', and the other changed it",
     EDITS("yawn", ASLEEP_NODE)},
    {.name = "state-deleted-and-renamed",
     EDITS(DELETE_ASLEEP),
     EDITS("Asleep", "Nap"),
     "one side deleted state 'Nap', and the other changed it",
     EDITS("<node state='Nap'")},
    {.name = "arrow-to-deleted-state",
     EDITS(DELETE_ASLEEP),
     EDITS(OTHERWISE, TO_ASLEEP OTHERWISE),
     "one side deleted state 'Asleep', which is still in use",
     EDITS(TO_ASLEEP, ASLEEP, ASLEEP_NODE)},
    {.name = "start-at-deleted-state",
     EDITS(DELETE_ASLEEP),
     EDITS("start='Patrol'", "start='Asleep'"),
     "one side deleted state 'Asleep', which is still in use",
     EDITS(ASLEEP)},
    {.name = "use-of-deleted-declaration",
     EDITS("<event name='e'/>", ""),
     EDITS("ticks &lt; 2", "e"),
     "one side deleted event 'e', which is still in use",
     EDITS("<wait>e</wait>"),
     EDITS("  <action", "<event name='e'/><action")},
    {.name = "renamed-twice",
     EDITS("Asleep", "Nap"),
     EDITS("Asleep", "Doze"),
     "the name of state 'Nap'",
     EDITS("<ours name='Nap'/>", "<theirs name='Doze'/>")},
    {.name = "renamed-to-a-taken-name",
     EDITS("hits", "n"),
     EDITS("  <action", "<event name='n'/><action"),
     "the name of 'hits'",
     EDITS("<event name='n'/>", "hits += 1", "<ours name='n'/>")},
};

static Outcome
merge(const char *base, const char *ours, const char *theirs)
{
    write_file("base", base);
    write_file("ours.ksm", ours);
    write_file("theirs", theirs);
    return KARAKURI("merge", "base", "ours.ksm", "theirs");
}

static Outcome
merge_edits(const char *const *base, const char *const *ours, const char *const *theirs)
{
    return merge(edit_guard(base, NULL), edit_guard(base, ours), edit_guard(base, theirs));
}

static const char *
expect_result(const Clean *test)
{
    if (test->result)
        return edit_guard(test->base, test->result);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)test->ours);
    g_strv_builder_addv(builder, (const char **)test->theirs);
    g_auto(GStrv) both = g_strv_builder_end(builder);
    return edit_guard(test->base, (const char *const *)both);
}

static void
merges_cleanly(gconstpointer data)
{
    const Clean *test = data;
    CHECK_STATUS(merge_edits(test->base, test->ours, test->theirs), 0);
    CHECK_STR(read_file("ours.ksm"), expect_result(test));
    CHECK_STATUS(merge_edits(test->base, test->theirs, test->ours), 0);
    if (!test->one_way)
        CHECK_STR(read_file("ours.ksm"), expect_result(test));
}

static void
clashes(gconstpointer data)
{
    const Clash *test = data;
    Outcome outcome = merge_edits(test->base, test->ours, test->theirs);
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, test->message);
    for (const char *const *part = test->parts; *part; part++)
        CHECK_CONTAINS(read_file("ours.ksm"), with_quotes(*part));
    CHECK_STATUS(KARAKURI("fmt", "--check", "ours.ksm"), 0);
    CHECK_CONTAINS(KARAKURI("check", "ours.ksm").err, test->message);
    CHECK_STATUS(merge_edits(test->base, test->theirs, test->ours), 1);
}

TEST_CASES(merges)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CLEAN); i++)
        add_case(format_text("clean/%s", CLEAN[i].name), merges_cleanly, &CLEAN[i], NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(CLASHES); i++)
        add_case(format_text("clash/%s", CLASHES[i].name), clashes, &CLASHES[i], NULL);
}

TEST(a_clash_stops_generation_and_outlasts_another_merge)
{
    merge_edits(NULL, EDITS("walk", "run"), EDITS("walk", "hop"));
    CHECK_STATUS(KARAKURI("gen", "ours.ksm", "-t", "c"), 1);
    CHECK(!g_file_test("ours.c", G_FILE_TEST_EXISTS));
    Outcome outcome = merge(edit_guard(NULL, NULL), edit_guard(EDITS("stop", "halt"), NULL),
                            read_file("ours.ksm"));
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(read_file("ours.ksm"), "hop");
    CHECK_CONTAINS(read_file("ours.ksm"), "halt");
}

TEST(edits_that_break_each_other_fail)
{
    Outcome outcome = merge_edits(NULL, EDITS("8.0", "25.0"), EDITS("30.0", "20.0"));
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "ours.ksm:4:43: error: the two sides' edits do not fit together");
    CHECK_STR(read_file("ours.ksm"), edit_guard(EDITS("8.0", "25.0", "30.0", "20.0"), NULL));
}

TEST(an_error_that_a_side_had_is_no_clash)
{
    CHECK_STATUS(merge_edits(NULL, EDITS("hits = 0", "hits = oops"), EDITS("walk", "run")), 0);
}

TEST(an_unknown_attribute_keeps_both_values)
{
    CHECK_STATUS(
        merge_edits(NULL, EDITS("start=", "a='1' start="), EDITS("start=", "a='2' start=")), 1);
    CHECK_CONTAINS(read_file("ours.ksm"), "a=\"1\" a-theirs=\"2\"");
}

TEST(an_empty_base_joins_two_new_files)
{
    const char *fuller = edit_guard(EDITS(ADD_STATE("<state name='A'/>")), NULL);
    CHECK_STATUS(merge("", edit_guard(NULL, NULL), fuller), 0);
    CHECK_STR(read_file("ours.ksm"), fuller);
    Outcome outcome = merge("", fuller, edit_guard(EDITS("look", "peek"), NULL));
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "both sides added state 'Search'");
}

TEST(line_ends_and_a_bom_are_no_edits)
{
    const char *const *lines = EDITS("hits = 0", "hits = 0\nhits = 1");
    CHECK_STATUS(
        merge_edits(lines, EDITS("\n", "\r\n", "<?xml", "\uFEFF<?xml"), EDITS("= 1<", "= 2<")), 0);
    CHECK_STR(read_file("ours.ksm"), edit_guard(lines, EDITS("= 1<", "= 2<")));
}

TEST(bad_input_leaves_ours_alone)
{
    const char *ours = edit_guard(EDITS("<state", " <state"), NULL);
    CHECK_STATUS(merge(ours, ours, ""), 1);
    CHECK_STATUS(merge("<machine>", ours, ours), 1);
    CHECK_STATUS(merge(ours, ours, "<machine format='2'/>"), 1);
    Outcome outcome = KARAKURI("merge", "--name", "ai/guard.ksm", "base", "ours.ksm", "theirs");
    CHECK_CONTAINS(outcome.err, "ai/guard.ksm (theirs):1:1: error:");
    CHECK_CONTAINS(outcome.err, "nothing was merged");
    CHECK_STATUS(KARAKURI("merge", "missing", "ours.ksm", "base"), 1);
    CHECK_STR(read_file("ours.ksm"), ours);
}

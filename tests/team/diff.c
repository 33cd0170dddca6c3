#include "fixture.h"

typedef struct {
    const char *name;
    const char *const *edits;
    const char *listing;
    const char *const *base;
} Case;

static const Case CASES[] = {
    {.name = "layout",
     EDITS("x='40'", "x='90' color='#ff0000'", LAYOUT_END, "<sticky>Hi</sticky></layout>"),
     ""},
    {.name = "comments",
     EDITS(FIRST_STATE, "<!-- x -->" FIRST_STATE, "hits = 0", "hits<!-- y --> = 0"),
     ""},
    {.name = "order-of-states", EDITS(ASLEEP, "", FIRST_STATE, ASLEEP FIRST_STATE), ""},
    {.name = "order-of-cells",
     EDITS(DOZE, "", "<postwait>hits = 0", DOZE "<postwait>hits = 0"),
     ""},
    {.name = "spacing",
     EDITS("sight and not alarm", "\n sight\n &amp;&amp; not  alarm ", "hits += 1", "\nhits+=01;\n",
           "string name", " string  name", "The bell was rung.", "\n  The bell was rung.\n"),
     ""},
    {.name = "separators",
     EDITS("hits = 0; hits = abs(1)", "hits =\n0\n\nhits = abs(\n1\n)"),
     "",
     EDITS("hits = 0", "hits = 0; hits = abs(1)")},
    {.name = "defaults",
     EDITS(" value='0'", "", "8.0", "8", OTHERWISE,
           "<update> </update><branch to='Search' nowait='false'/>"),
     ""},
    {.name = "nfc", EDITS("Caf\u00e9", "Cafe\u0301"), "", EDITS("Search", "Caf\u00e9")},
    {.name = "space-in-a-string",
     EDITS("'look'", "'look '"),
     "state Search: init changed\n  - play_anim(\"look\")\n  + play_anim(\"look \")\n"},
    {.name = "lost-separator",
     EDITS("0; hits", "0 hits"),
     "state Patrol: postwait changed\n  - hits = 0; hits = 1\n  + hits = 0 hits = 1\n",
     EDITS("hits = 0", "hits = 0; hits = 1")},
    {.name = "native-spacing",
     EDITS("hits += 1", "hits + = 1"),
     "state Chase: postwait changed\n  - hits += 1\n  + hits + = 1\n",
     EDITS("start=", "lang='c' start=")},
    {.name = "cells",
     EDITS("<wait>ticks &lt; 2</wait>", "<exit>hits = 1\nhits = 2</exit>"),
     "state Search: wait removed\n  - ticks < 2\nstate Search: exit added\n  + hits = 1\n  + hits "
     "= 2\n"},
    {.name = "values",
     EDITS("start='Patrol'", "start='Chase'", "8.0", "9.5", "was rung", "rang"),
     "machine: start changed\n  - Patrol\n  + Chase\nparam sight: value changed\n  - 8.0\n  + "
     "9.5\nevent alarm: help changed\n  - The bell was rung.\n  + The bell rang.\n"},
    {.name = "kind-of-declaration",
     EDITS("<var name", "<param name"),
     "var hits became param\n  - type: int\n  - value: 0\n  + type: int\n  + value: 0\n"},
    {.name = "arrow-aimed",
     EDITS("to='Chase'", "to='Asleep'"),
     "state Patrol: branch to Chase: target changed\n  - Chase\n  + Asleep\n"},
    {.name = "arrow-added",
     EDITS(CLOSE, "<branch to='Asleep'>alarm</branch>" CLOSE),
     "state Patrol: branch to Asleep added, as number 1 of 3\n  + condition: alarm\n"},
    {.name = "arrows-reordered",
     EDITS(CLOSE OTHERWISE, OTHERWISE CLOSE),
     "state Patrol: branch order changed\n  - branch to Chase [label: close]: distance() < 3\n  - "
     "branch to Search\n  + branch to Search\n  + branch to Chase [label: close]: distance() < "
     "3\n"},
    {.name = "state-removed",
     EDITS(DELETE_ASLEEP),
     "state Asleep removed\n  - init: play_anim(\"snore\")\n  - wait: not alarm\n  - branch to "
     "Patrol\nstate Patrol: interrupt to Asleep removed\n  - condition: elapsed > 60\n"},
    {.name = "renames",
     EDITS("Patrol", "Walk", "hits", "blows"),
     "var blows renamed from hits\nstate Walk renamed from Patrol\n"},
    {.name = "rename-and-edit",
     EDITS("Asleep", "Nap", "snore", "nap"),
     "state Nap renamed from Asleep\nstate Nap: init changed\n  - play_anim(\"snore\")\n  + "
     "play_anim(\"nap\")\n"},
    {.name = "rename-in-place",
     EDITS("Asleep", "Nap", "not alarm</wait>\n    <branch", "true</wait><branch", "> 60", "> 9"),
     "state Patrol: interrupt to Nap: condition changed\n  - elapsed > 60\n  + elapsed > 9\n"
     "state Nap renamed from Asleep\nstate Nap: wait changed\n  - not alarm\n  + true\n"},
    {.name = "rename-by-was",
     EDITS("<state name='A'/>", "<state name='B' was='Z A'/>"),
     "state B renamed from A\n",
     EDITS(LAYOUT, "<state name='A'/>" LAYOUT)},
    {.name = "no-rename",
     EDITS("<state name='A'/>", "<state name='B'/>"),
     "state A removed\nstate B added\n",
     EDITS(LAYOUT, "<state name='A'/>" LAYOUT)},
    {.name = "unknown-xml",
     EDITS("name='Search'", "name='Search' mood='sad'", LAYOUT, "<odd/>" LAYOUT),
     "state Search: mood added\n  + sad\nunknown XML added\n  + <odd/>\n"},
    {.name = "control-characters",
     EDITS("On patrol", "a&#x9B;b"),
     "state Patrol: label changed\n  - On patrol\n  + a\\u009Bb\n"},
};

static void
lists_the_changes(gconstpointer data)
{
    const Case *test = data;
    write_file("a.ksm", edit_guard(test->base, NULL));
    write_file("b.ksm", edit_guard(test->base, test->edits));
    Outcome outcome = KARAKURI("diff", "a.ksm", "b.ksm");
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.out, test->listing);
    CHECK_STATUS(KARAKURI("diff", "--check", "b.ksm", "a.ksm"), *test->listing ? 1 : 0);
}

TEST_CASES(listings)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        add_case(CASES[i].name, lists_the_changes, &CASES[i], NULL);
}

TEST(lists_the_layout_if_asked)
{
    write_file("a.ksm", edit_guard(NULL, NULL));
    write_file("b.ksm", edit_guard(EDITS("x='40'", "x='90'"), NULL));
    CHECK_STR(KARAKURI("diff", "--layout", "a.ksm", "b.ksm").out,
              "layout: node Patrol: x changed\n  - 40\n  + 90\n");
}

TEST(takes_an_empty_file_for_no_machine)
{
    write_file("a.ksm", edit_guard(NULL, NULL));
    CHECK_CONTAINS(KARAKURI("diff", "/dev/null", "a.ksm").out, "state Search added\n");
    CHECK_CONTAINS(KARAKURI("diff", "a.ksm", "/dev/null").out, "param sight removed\n");
}

TEST(refuses_bad_input)
{
    write_file("a.ksm", edit_guard(NULL, NULL));
    write_file("b.ksm", "<machine>\n<state>");
    Outcome outcome = KARAKURI("diff", "a.ksm", "b.ksm");
    CHECK_STATUS(outcome, 1);
    CHECK_STR(outcome.out, "");
    CHECK_CONTAINS(outcome.err, "b.ksm:2:");
    CHECK_STATUS(KARAKURI("diff", "a.ksm", "missing.ksm"), 1);
    CHECK_STATUS(KARAKURI("diff", "a.ksm"), 2);
    CHECK_STATUS(KARAKURI("diff", "a.ksm", "a.ksm", "a.ksm"), 2);
}

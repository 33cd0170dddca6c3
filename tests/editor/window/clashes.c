/* Finishing a merge with the mouse. */
#include "driver/driver.h"
#include "team/fixture.h"

#define NEW_STATE(text) LAYOUT, "<state name='Flee'><note>" text "</note></state>" LAYOUT

static void
merge(const char *const *ours, const char *const *theirs)
{
    write_file("base.ksm", edit_guard(NULL, NULL));
    write_file("guard.ksm", edit_guard(ours, NULL));
    write_file("theirs.ksm", edit_guard(theirs, NULL));
    CHECK_STATUS(KARAKURI("merge", "base.ksm", "guard.ksm", "theirs.ksm"), 1);
}

TEST(resolves_each_clash_by_clicks)
{
    merge(EDITS("walk", "run", "&lt; 3", "&lt; 4", NEW_STATE("Scared")),
          EDITS("walk", "&lt;b>hop", "&lt; 3", "&lt; 5", NEW_STATE("Hurt")));
    START_EDITOR(.file = "guard.ksm");
    expect_shown("Merge clash 1 of 3: Patrol, init");
    expect_text("KkClashBar > ours", "play_anim(\"run\")");
    expect_text("KkClashBar > theirs", "play_anim(\"<b>hop\")");
    expect_gone("Keep Both");

    click("Keep Theirs");
    expect_shown("Merge clash 1 of 2: Patrol, branches");
    expect_no_xml("\"run\"");
    press("ctrl+z");
    expect_shown("Merge clash 1 of 3: Patrol, init");
    expect_xml(read_file("guard.ksm"));
    click("Keep Mine");
    expect_no_xml("hop");

    click("Next Clash");
    expect_shown("Merge clash 2 of 2: Flee");
    click("Keep Both");
    expect_xml("<state name=\"Flee2\">\n    <note>Hurt");
    click("Keep Theirs");
    expect_gone("KkClashBar");
    press("ctrl+s");
    expect_title("guard.ksm – *");
    CHECK_STATUS(KARAKURI("check", "guard.ksm"), 0);
    CHECK_CONTAINS(read_file("guard.ksm"), "distance() &lt; 5");
    quit_program();
}

TEST(a_pull_brings_a_clash_that_is_resolved_by_editing)
{
    open_copy("tests/conformance/guard.ksm");
    expect_shown("KkSurface");
    merge(EDITS("&lt; 2", "&lt; 5"), EDITS("&lt; 2", "&lt; 9"));
    expect_shown("Merge clash 1 of 1: Search, wait");
    expect_gone("Keep as Edited");
    click("KkClashBar > Show");
    fill("wait > view", "ticks < 7");
    click("Keep as Edited");
    expect_xml(edit_guard(EDITS("&lt; 2", "&lt; 7"), NULL));
    quit_without_saving();
}

/* Renaming without breaking saves, and generating with features. */
#include "driver/driver.h"

#define GUARD "tests/conformance/guard.ksm"

static void
rename_state(const char *old, const char *name)
{
    click(format_text("item:%s", old));
    fill("State name", name);
    press("Return");
}

TEST(a_rename_offers_to_keep_saves_working)
{
    open_copy(GUARD);
    write_file("one.scenario", "answer distance 20.0\ntick\n");
    CHECK_STATUS(KARAKURI("run", "guard.ksm", "-s", "one.scenario", "--save", "old.save"), 0);
    rename_state("Patrol", "Rounds");
    expect_shown("Saved games still know this as “Patrol”");
    expect_no_xml("was=");
    click("*Keep Them Working");
    expect_xml("was=\"Patrol\"");
    expect_text("KkStatePage > was > entry", "Patrol");

    press("ctrl+z");
    expect_no_xml("was=");
    expect_xml("<state name=\"Rounds\"");
    press("ctrl+shift+z ctrl+s");
    expect_file("guard.ksm", "was=\"Patrol\"");
    Outcome resumed = KARAKURI("run", "guard.ksm", "-s", "one.scenario", "--restore", "old.save");
    CHECK_CONTAINS(resumed.out, "state Rounds");
    CHECK_LACKS(resumed.out, "enter");
    quit_program();
}

TEST(each_target_is_generated_with_the_features_that_it_has)
{
    write_file("guard.ksm",
               "<machine format='1' name='Guard' start='A'><state name='A' kind='end'/>"
               "<generate targets='c csharp'/></machine>");
    START_EDITOR(.file = "guard.ksm");
    fill("KkMachinePage > with > entry", "save unity");
    click("Generate on every save");
    press("ctrl+s");
    expect_file("guard.h", "guard_restore(");
    expect_file("GuardBehaviour.cs", "MonoBehaviour");

    fill("KkMachinePage > with > entry", "reload");
    press("ctrl+s");
    expect_shown("*none of the targets has the feature 'reload'*");
    click("Close");
    quit_program();
}

/* Building logic by choosing. */
#include "driver/driver.h"

#define GUARD "tests/conformance/guard.ksm"

static void
choose(const char *control, const char *choice)
{
    click(control);
    click(format_text("KkPickerMenu > %s", choice));
    expect_gone("KkPickerMenu");
}

static void
apply(void)
{
    click("Apply");
    switch_to_window("*.ksm*");
}

TEST(builds_a_condition_by_mouse_as_one_undo_step)
{
    open_copy(GUARD);
    click("item:Search");
    click("KkArrowRow > condition > pick");
    switch_to_window("Pick a Condition");
    click("Add a Test…");
    expect_text("KkPickerMenu", "Metres to the player.");
    CHECK_STR(ask("unnamed", NULL), "");
    click("KkPickerMenu > distance");
    choose("is more than", "is at most");
    choose("Use Something Else", "sight");
    choose("And…", "alarm");
    click("happens");
    expect_shown("does not happen");
    CHECK_STR(ask("unnamed", NULL), "");
    apply();
    expect_xml("<branch to=\"Patrol\">distance() &lt;= sight and not alarm</branch>");
    expect_text("KkArrowRow > condition", "distance() <= sight and not alarm");
    press("ctrl+z");
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

TEST(changes_steps_by_keyboard)
{
    open_copy(GUARD);
    click("item:Search");
    click("init > view");
    press("ctrl+k");
    switch_to_window("Pick Steps");
    press_until_focus("Tab", "GtkEntry");
    type("say \"hi\" \\");
    press_until_focus("Tab", "Add a Step…");
    press("Return");
    expect_focus("Find a choice");
    press("Escape");
    expect_gone("KkPickerMenu");
    expect_focus("Add a Step…");
    press("space");
    expect_focus("Find a choice");
    type("hits");
    press("Down Return");
    expect_focus("Number");
    type("1.5");
    expect_text("fault", "Type a whole number");
    press("Return");
    expect_shown("KkPicker");
    press("ctrl+a");
    type("4");
    expect_gone("fault");
    press_until_focus("Tab", "Move Up #2");
    press("Return");
    press_until_focus("Tab", "Remove");
    press("Return");
    expect_gone("Number");
    press("ctrl+z ctrl+Return");
    switch_to_window("*.ksm*");
    expect_xml("<init>hits += 4\nplay_anim(\"say \\\"hi\\\" \\\\\")</init>");
    quit_without_saving();
}

TEST(applying_or_cancelling_leaves_the_rest_alone)
{
    write_file("m.ksm", "<machine format='1' name='M' start='B'><var name='n' type='int'/>"
                        "<state name='A'><init>n=007 ; oops( // why</init></state>"
                        "<state name='B' base='A'><interrupt to='A'>n>1</interrupt></state>"
                        "</machine>");
    START_EDITOR(.file = "m.ksm");
    click("item:B");
    click("init > pick");
    switch_to_window("Pick Steps");
    expect_text("message", "'oops' is not declared");
    apply();

    click("head:B/1");
    press("ctrl+k");
    switch_to_window("Pick a Condition");
    click("Remove");
    press("ctrl+Return");
    expect_shown("Add a Test…");
    press("Escape");
    switch_to_window("m.ksm*");
    expect_title("m.ksm – Karakuri");

    click("init > pick");
    switch_to_window("Pick Steps");
    fill("Number", "8");
    apply();
    expect_xml("base=\"A\">\n    <init>n=8 ; oops( // why</init>");
    quit_without_saving();
}

TEST(closes_when_the_file_is_reloaded_and_is_absent_from_native_code)
{
    open_copy(GUARD);
    click("item:Search");
    press("ctrl+k");
    switch_to_window("Pick a Condition");
    click("is less than");
    write_file("guard.ksm", "<machine format='1' name='M' start='A' lang='c'>"
                            "<state name='A' kind='end'/></machine>");
    expect_gone("KkPicker");
    switch_to_window("guard.ksm*");
    click("KkOutline > A");
    expect_shown("init > view");
    expect_gone("pick");
    quit_program();
}

/* Play, the Trace page and the shading of what scenarios miss. */
#include "driver/driver.h"

#define GUARD "tests/conformance/guard.ksm"

static void
choose_from_play_menu(const char *item)
{
    click("Main Menu");
    click("GtkPopoverMenu > Play");
    click(format_text("GtkPopoverMenu > %s", item));
}

/* Nothing is typed but a number and the name of a file. */
TEST(a_designer_tunes_reroutes_plays_and_hands_in_a_test)
{
    open_copy(GUARD);
    click("sidebar_tabs > Settings");
    drag("slider", "max");
    expect_xml("name=\"sight\" type=\"float\" value=\"30.0\"");

    click("item:Search");
    click("KkArrowRow > condition > pick");
    switch_to_window("Pick a Condition");
    click("Add a Test…");
    click("KkPickerMenu > distance");
    click("is more than");
    click("KkPickerMenu > is at most");
    click("Use Something Else");
    click("KkPickerMenu > sight");
    click("Apply");
    switch_to_window("guard.ksm*");
    drag("head:Search/1", "item:Asleep");
    expect_xml("<branch to=\"Asleep\">distance() &lt;= sight</branch>");

    right_click("item:Asleep");
    click("GtkPopoverMenu > Breakpoint");
    expect_answer("marked", "breakpoint", "Asleep");
    click("play_button");
    fill("Value of distance", "20");
    press("Return");
    expect_shown("At a breakpoint*");
    expect_answer("marked", "current", "Asleep");
    expect_answer("marked", "taken", "Search>Asleep");
    expect_text("KkPlayPanel", "chosen because distance (20) is not more than sight (30).");

    click("Step Back");
    expect_answer("marked", "current", "Search");
    click("Scenarios");
    click("Save as a Scenario…");
    choose_file("Save the Play-Through", "sleepy.scenario");
    expect_file("sleepy.scenario", "expect state Search\nexpect hits == 0\n");
    press("ctrl+s");
    expect_title("guard.ksm – Karakuri");
    Outcome outcome = KARAKURI("run", "guard.ksm", "--scenario", "sleepy.scenario");
    CHECK_STATUS(outcome, 0);
    CHECK_CONTAINS(outcome.out, "ask distance() = 20\nstate Search\n");
    quit_program();
}

TEST(shows_where_it_is_and_why)
{
    open_copy(GUARD);
    press("F7 shift+F7");
    expect_shown("Paused · tick 0");
    fill("Value of distance", "9,5");
    click("One Tick");
    expect_shown("Waiting because distance (9.5) is more than sight (8) and alarm did not happen.");
    expect_answer("marked", "current", "Patrol");
    CHECK_STR(ask("unnamed", NULL), "");

    click("KkInputs > alarm");
    click("KkInputs > alarm");
    click("One Tick");
    expect_shown("Waiting because*");
    click("KkInputs > alarm");
    click("One Tick");
    expect_shown("Leaves for Search at the next tick.");
    expect_answer("marked", "taken", "Patrol>Search");

    click("Trace");
    expect_text("KkTracePage", "The wait ended because alarm happened.");
    click("KkTracePage > Patrol → Search");
    expect_answer("selection", "", "Patrol");
    fill("Value of hits", "many");
    press("Return");
    expect_shown("expected a whole number*");
    click("sidebar_tabs > Settings");
    drag("slider", "min");
    click("Start Again");
    click("One Tick");
    expect_shown("Waiting because distance (9.5) is more than sight (1)*");
    click("Stop");
    expect_gone("KkPlayPanel");
    expect_answer("marked", "current", "");
    quit_without_saving();
}

TEST(runs_until_paused_and_closes_while_running)
{
    open_copy(GUARD);
    click("Trace");
    click("play_button");
    click("Speed");
    click("600 Ticks a Second");
    expect_shown("Running · tick ????*");
    click("Pause");
    expect_shown("Paused*");
    click("Start Again");
    expect_shown("Paused · tick 0");
    press("F8");
    expect_shown("Running*");
    quit_program();
}

TEST(takes_a_click_that_ends_during_a_frame)
{
    open_copy(GUARD);
    click("Play");
    expect_shown("Running*");
    hover("KkPlayPanel > Pause");
    send_input("mousedown 1");
    CHECK_STR(ask("release", NULL), "yes");
    expect_shown("Paused*");
    quit_program();
}

TEST(plays_a_scenario_and_shades_what_it_misses)
{
    write_file("chase.scenario", "answer distance 2\ntick 2\nexpect state Search\ntick\n");
    write_file("bad.scenario", "raise alram\n");
    open_copy(GUARD);
    choose_from_play_menu("Play a Scenario…");
    choose_file("Play a Scenario", "bad.scenario");
    expect_shown("*'alram' is not declared*");
    press("Escape");
    choose_from_play_menu("Play a Scenario…");
    choose_file("Play a Scenario", "chase.scenario");
    click("Run");
    expect_shown("KkPlayPanel > Line 3 of the scenario*");
    expect_answer("marked", "current", "Chase");

    choose_from_play_menu("Shade What Scenarios Miss…");
    choose_file("Choose the Scenarios", "chase.scenario");
    expect_shown("1 scenario reaches 2 of 4 states and 2 of 6 arrows.");
    expect_answer("marked", "missed",
                  "Asleep Asleep>Patrol Patrol>Asleep Patrol>Search Search Search>Patrol");
    click("Remove the Shading");
    expect_answer("marked", "missed", "");
    quit_program();
}

TEST(many_events_leave_the_answers_clear)
{
    open_copy("examples/adventure/adventure.ksm");
    press("F7");
    CHECK(locate("KkInputs > arrived").y < locate("KkInputs > Answers").y);
    click("Value of has_save");
    click("KkInputs > confirm");
    press("F7 F7 alt+7");
    expect_text("KkTracePage", "has_save answers true");
    expect_answer("marked", "current", "Title");
    quit_program();
}

TEST(says_why_it_cannot_play)
{
    write_file("m.ksm", "<machine format='1' name='M' start='A'>"
                        "<state name='A'><wait>oops</wait></state></machine>");
    START_EDITOR(.file = "m.ksm");
    click("play_button");
    expect_shown("The machine can be played once its errors are fixed");
    expect_gone("KkPlayPanel");
    quit_program();
}

TEST(walks_a_native_machine)
{
    write_file("m.ksm", "<machine format='1' name='M' start='A' lang='c'>"
                        "<state name='A'><branch to='B'>hp &lt; 3</branch>"
                        "<interrupt call='Menu' label='start'>pressed()</interrupt></state>"
                        "<state name='Menu'><branch to='Back'/></state>"
                        "<state name='Back' kind='return'/><state name='B' kind='end'/></machine>");
    START_EDITOR(.file = "m.ksm");
    click("play_button");
    click("Interrupt A for Menu — start");
    expect_shown("A (paused) › Menu");
    expect_answer("marked", "active", "A");
    click("Go to Back");
    click("Go to B — hp < 3");
    expect_shown("Ended");
    click("Step Back");
    expect_answer("marked", "current", "A");
    quit_program();
}

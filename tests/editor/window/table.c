/* The Table page, and spreadsheets from the menu. */
#include "driver/driver.h"

#define GUARD "tests/conformance/guard.ksm"

static const char *
cell(const char *state, const char *column)
{
    return format_text("KkGrid > *%s, %s: *", state, column);
}

static void
open_table(void)
{
    open_copy(GUARD);
    press("alt+6");
    expect_focus("KkGrid");
}

TEST(edits_cells_in_place)
{
    open_table();
    double_click(cell("Search", "Wait while"));
    expect_answer("selection", NULL, "Search");
    type("0");
    press("Return");
    expect_xml("<wait>ticks &lt; 20</wait>");
    expect_answer("selection", NULL, "Chase");

    /* Typing replaces, Tab goes right, and Escape takes back. */
    press("Right");
    type("hits += 2");
    press("shift+Return");
    type("hits *= 3");
    press("Tab");
    expect_xml("<postwait>hits += 2\nhits *= 3</postwait>");
    type("hits = 9");
    expect_xml("<exit>hits = 9</exit>");
    press("Escape");
    expect_no_xml("hits = 9");
    expect_focus("KkGrid");

    press("Left ctrl+c Delete");
    expect_no_xml("hits += 2");
    press("Up ctrl+v");
    expect_xml("20</wait>\n    <postwait>hits += 2\nhits *= 3</postwait>");
    press("Return ctrl+z");
    expect_no_xml("hits += 2");
    press("ctrl+z");
    expect_xml("hits += 2");
    quit_without_saving();
}

TEST(renames_and_refuses_a_taken_name)
{
    open_table();
    click(cell("Search", "State"));
    type("Chase");
    press("Return");
    expect_text("KkCellEditor > fault", "Chase");
    press("Escape");
    expect_gone("KkCellEditor");
    expect_xml(read_file(source_path(GUARD)));
    type("Look");
    click("item:Chase");
    expect_xml("<branch to=\"Look\"/>");
    expect_gone("KkCellEditor");
    expect_shown(cell("Look", "Init"));
    quit_without_saving();
}

TEST(marks_a_problem_and_completes_a_name)
{
    open_table();
    click(cell("Asleep", "Wait while"));
    type("not zzz");
    expect_text("KkCellEditor", "'zzz' is not declared");
    press("Return");
    expect_shown("KkGrid > Error in Asleep, Wait while: not zzz: *");
    type("not ala");
    expect_shown("GtkSourceCompletionList");
    press("Down Return");
    expect_xml("<wait>not alarm</wait>");
    press("Return");
    expect_gone("KkGrid > Error in *");
    expect_gone("KkCellEditor");

    press("Right Right Right Return");
    expect_focus("KkArrowRow");
    quit_without_saving();
}

TEST(picks_a_condition_in_a_cell)
{
    open_table();
    double_click(cell("Chase", "Wait while"));
    CHECK_STR(ask("unnamed", NULL), "");
    click("KkCellEditor > pick");
    switch_to_window("Pick a Condition");
    click("Add a Test…");
    click("KkPickerMenu > until alarm");
    click("Apply");
    switch_to_window("guard*");
    expect_text("KkCellEditor", "alarm");
    press("Return");
    expect_shown("KkGrid > *Chase, Wait while: not alarm*");
    quit_without_saving();
}

TEST(follows_the_selection_and_the_machine_at_any_length)
{
    g_autoptr(GString) xml = g_string_new("<machine format='1' name='M' start='S0'>");
    for (int i = 0; i < 5000; i++)
        g_string_append_printf(xml, "<state name='S%d'><branch to='S%d'/></state>", i,
                               (i + 1) % 5000);
    write_file("m.ksm", g_string_append(xml, "</machine>")->str);
    START_EDITOR(.file = "m.ksm");
    press("alt+6 ctrl+End");
    expect_answer("selection", NULL, "S4999");
    expect_shown(cell("S4999", "Note"));
    expect_gone(cell("S0", "State"));
    press("alt+2 Delete");
    expect_gone(cell("S4999", "State"));
    expect_shown("KkGrid > Warning in S4998, State: *");
    press("Home");
    expect_shown(cell("S0", "State"));
    press("ctrl+a Delete");
    expect_shown("KkTable > No states yet");
    press("alt+6 Return Down x Delete ctrl+z");
    expect_gone("KkTable > No states yet");
    quit_without_saving();
}

static void
choose_sheet_command(const char *item, const char *title, const char *path)
{
    press("F10");
    click("GtkPopoverMenu > File");
    click("GtkPopoverMenu > Spreadsheet");
    click(format_text("GtkPopoverMenu > %s", item));
    choose_file(title, path);
}

TEST(an_import_is_one_undo_step_and_a_bad_one_is_none)
{
    open_table();
    choose_sheet_command("Export States…", "Export the States", "states");
    expect_file("states.csv", "Patrol,On patrol,");
    CHECK_STATUS(
        RUN("sed", "-i", "s/On patrol/Pacing/; s/ticks < 2/ticks < 5/; $a Flee", "states.csv"), 0);
    click(cell("Search", "Init"));
    choose_sheet_command("Import…", "Import*", "states.csv");
    expect_shown("Imported states.csv: 2 changed, 1 added");
    expect_xml("Pacing*ticks &lt; 5*<state name=\"Flee\"/>");
    expect_shown("KkGrid > Search, Wait while: ticks < 5");
    expect_answer("selection", NULL, "Search");
    press("ctrl+z");
    expect_xml(read_file(source_path(GUARD)));

    write_file("bad.csv", "name;value\nsight;45,5\n");
    choose_sheet_command("Import…", "Import*", "bad.csv");
    switch_to_window("Could Not Import");
    expect_shown("*Row 2, column 'value': *above its max*");
    press("Escape");
    switch_to_window("guard*");
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

TEST(writes_decimal_commas_where_the_locale_has_them)
{
    write_file("guard.ksm", read_file(source_path(GUARD)));
    START_EDITOR(.file = "guard.ksm", .locale = "de_DE");
    choose_sheet_command("Export Settings…", "Export the Settings", "settings.csv");
    expect_file("settings.csv", "sight;float;8,0;1,0;30,0;");
    write_file("settings.csv", "name;value;my notes\nsight;9,5;try it\n");
    choose_sheet_command("Import…", "Import*", "settings.csv");
    switch_to_window("Imported, with Warnings");
    expect_shown("*'my notes'*ignored*");
    press("Escape");
    switch_to_window("*guard*");
    expect_xml("value=\"9.5\"");
    quit_without_saving();
}

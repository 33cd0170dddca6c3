/* Opening StateGo's files. */
#include "driver/driver.h"
#include "import/fixture.h"

#define OWN_TEST "*through your own 'br_Quit'*"

TEST(opens_a_psgg_and_saves_a_new_machine_beside_it)
{
    WRITE_PSGG("doc/Shop.psgg", .boxes = SHOP_BOXES);
    const char *original = read_file("doc/Shop.psgg");
    START_EDITOR(.file = "doc/Shop.psgg");
    expect_title("Shop •*");
    expect_shown("Imported Shop.psgg*");
    expect_shown("item:S_TITLE");
    expect_shown("*The update of 'S_END' has no place*");

    press("ctrl+s");
    switch_to_window("Save the Machine");
    press("Return");
    expect_file("doc/Shop.ksm", "<state name=\"S_COUNT_LOOP\" call=\"S_LIST\">");
    switch_to_window("Shop.ksm*");

    press("ctrl+shift+s");
    choose_file("Save the Machine", "doc/Other.psgg");
    expect_file("doc/Other.psgg.ksm", "<machine");
    CHECK_STR(read_file("doc/Shop.psgg"), original);
    switch_to_window("Other.psgg.ksm*");
    quit_program();
}

TEST(a_warning_goes_when_it_is_mended_or_dismissed)
{
    WRITE_PSGG("Quit.psgg", .boxes = "[S_START]\nbranch=br_Quit(S_END);\n[S_END]");
    START_EDITOR(.file = NULL);
    press("ctrl+o");
    choose_file("Open a Machine", "Quit.psgg");
    switch_to_window("Quit*");

    click("KkProblems > " OWN_TEST);
    press("ctrl+a");
    type("escaped");
    expect_xml(">escaped</branch>");
    expect_gone("KkProblems > " OWN_TEST);

    click("KkProblems > Dismiss");
    expect_shown("No problems");
    click("item:S_END");
    press("ctrl+z");
    expect_shown("KkProblems > " OWN_TEST);
    expect_gone("KkProblems > *hand-written code*");
    quit_without_saving();
}

TEST(refuses_a_psgg_that_has_no_table)
{
    write_file("Old.psgg", "version=1.0\nfile=Old.xlsx\n");
    START_EDITOR(.file = "Old.psgg");
    expect_shown("Could Not Open the File");
    expect_printed("Old.psgg:");
    click("Close");
    quit_program();
}

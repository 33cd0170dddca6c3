/* The commands of the menus and the inspector, one by one. */
#include "driver/driver.h"

#include <glib/gstdio.h>

#define GUARD "tests/conformance/guard.ksm"

static void
choose_from_menu(const char *spot, const char *submenu, const char *item)
{
    right_click(spot);
    if (submenu)
        click(format_text("GtkPopoverMenu > %s", submenu));
    click(format_text("GtkPopoverMenu > %s", item));
}

TEST(deleting_a_call_keeps_its_state)
{
    write_file("call.ksm", "<machine format='1' name='M' start='A'><state name='A' call='B'/>"
                           "<state name='B' kind='return'/></machine>");
    START_EDITOR(.file = "call.ksm");
    click("head:A");
    press("Delete");
    expect_xml("<state name=\"A\"/>");
    press("ctrl+z");
    expect_xml("call=\"B\"");
    choose_from_menu("head:A", NULL, "Delete");
    expect_xml("<state name=\"A\"/>");
    press("ctrl+z");
    click("head:A");
    click("item:A");
    press("Delete");
    expect_no_xml("name=\"A\"");
    quit_without_saving();
}

TEST(says_once_that_drafts_cannot_be_written)
{
    open_copy(GUARD);
    limit_file_size("100");
    drag("item:Asleep", "canvas:30,75");
    expect_shown("*cannot be kept safe*");
    expect_printed("not protected against a crash");
    click("AdwToastWidget > GtkButton");
    expect_gone("*cannot be kept safe*");
    drag("item:Asleep", "canvas:40,85");
    g_usleep(G_USEC_PER_SEC / 2);
    expect_gone("*cannot be kept safe*");
    limit_file_size("unlimited");
    quit_without_saving();
}

TEST(keys_work_after_each_context_menu)
{
    open_copy(GUARD);
    choose_from_menu("item:Search", "Kind of State", "End the Machine");
    expect_xml("kind=\"end\"");
    press("ctrl+z");
    expect_no_xml("kind=\"end\"");
    choose_from_menu("item:Search", "Colour", "Red");
    expect_xml("color=");
    press("ctrl+z");
    expect_no_xml("color=");
    choose_from_menu("port:Patrol/1", "Kind of Arrow", "Interrupt, at Any Time");
    expect_xml("<interrupt to=\"Chase\"");
    press("ctrl+z");
    choose_from_menu("port:Patrol/2", NULL, "Try Earlier");
    expect_xml("<branch to=\"Search\"/>\n    <branch to=\"Chase\"");
    press("ctrl+z");
    choose_from_menu("KkOutline > Chase", NULL, "Set as Start");
    expect_xml("start=\"Chase\"");
    press("ctrl+z");
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

/* @keys open the chooser, with the pointer on a button that has a tooltip. */
static void
close_with_chooser_open(const char *keys)
{
    open_copy(GUARD);
    press("ctrl+n");
    switch_to_window("Untitled*");
    switch_to_window("guard*");
    click("item:Search");
    click("KkArrowRow > to");
    press("Escape");
    Point tipped = locate("Remove Arrow");
    send_input(format_text("mousemove %d %d %s", tipped.x, tipped.y, keys));
    expect_shown("KkStateChooser");
    close_window("guard*");
    g_usleep(G_USEC_PER_SEC);
    switch_to_window("Untitled*");
    quit_program();
}

TEST(closes_quietly_while_a_tooltip_is_due)
{
    close_with_chooser_open("key space");
}

TEST(closes_quietly_while_a_tooltip_shows)
{
    close_with_chooser_open("sleep 0.8 key space sleep 0.2 mousemove_relative 1 1");
}

TEST(the_inspector_shows_the_targets_in_force)
{
    open_copy(GUARD);
    expect_answer("text", "KkTargetsField > summary", "C");
    click("KkTargetsField > button");
    click("KkTargetsField > C#");
    expect_xml("targets=\"c csharp\"");
    expect_answer("text", "KkTargetsField > summary", "C, C#");
    click("KkTargetsField > list > C");
    expect_xml("targets=\"csharp\"");
    press("Escape");
    quit_without_saving();
}

TEST(aligns_spaces_and_arranges_a_selection)
{
    open_copy(GUARD);
    click("item:Search");
    press("ctrl+a");
    choose_from_menu("item:Search", "Align", "Space Evenly Down");
    expect_no_xml("\"Patrol\" x=\"40\" y=\"160\"*\"Search\" x=\"400\" y=\"200\"");
    choose_from_menu("item:Search", "Align", "Left Edges");
    expect_xml("\"Search\" x=\"40\"*\"Chase\" x=\"40\"*\"Asleep\" x=\"40\"");
    choose_from_menu("item:Chase", NULL, "Arrange Selection");
    expect_no_xml("x=\"40\"*x=\"40\"*x=\"40\"*x=\"40\"");
    expect_answer("overlaps", NULL, "0");
    quit_without_saving();
}

TEST(moves_out_of_a_group_and_ungroups)
{
    open_copy(GUARD);
    click("item:Search");
    click_with("shift", "item:Chase");
    press("ctrl+g");
    fill("KkDrawingPage > name > entry", "Alert");
    press("Return");
    double_click("item:Alert");
    choose_from_menu("item:Chase", NULL, "Move out of Group");
    expect_no_xml("group=\"Alert\"*group=\"Alert\"");
    click("breadcrumb_place > Guard");
    expect_shown("item:Chase");
    choose_from_menu("item:Alert", NULL, "Ungroup");
    expect_no_xml("Alert");
    expect_shown("item:Search");
    quit_without_saving();
}

TEST(ticks_boxes_and_chooses_a_colour)
{
    open_copy(GUARD);
    click("Generate on every save");
    expect_xml("<generate *\"true\"");
    click("item:Search");
    click("The machine starts here");
    expect_xml("start=\"Search\"");
    click("More Options");
    click("Go on in the same tick");
    expect_xml("nowait=\"true\"");
    click("Another colour");
    switch_to_window("Choose a Colour");
    click("GtkColorSwatch #3");
    click("Select");
    switch_to_window("*guard*");
    expect_xml("<node state=\"Search\"*color=\"#");
    quit_without_saving();
}

TEST(adds_and_removes_a_picture)
{
    open_copy(GUARD);
    save_screenshot("picture.png");
    click("item:Search");
    click("KkPictureField > choose");
    choose_file("*Picture*", "picture.png");
    expect_xml("<thumbnail");
    click("Remove Picture");
    expect_no_xml("<thumbnail");
    quit_without_saving();
}

TEST(moves_and_deletes_a_declaration_and_adds_fields_and_embeds)
{
    write_file("m.ksm",
               "<machine format='1' name='M' start='A' lang='c'><var name='one' type='int'/>"
               "<var name='two' type='int'/><state name='A' kind='end'/></machine>");
    START_EDITOR(.file = "m.ksm");
    click("KkMachinePage > fields > add");
    expect_xml("<field ");
    click("KkMachinePage > embeds > add");
    expect_xml("<embed");
    click("KkOutline > two");
    click("KkDeclarationPage > up");
    expect_xml("\"two\"*\"one\"");
    click("KkDeclarationPage > down");
    expect_xml("\"one\"*\"two\"");
    click("KkDeclarationPage > delete");
    expect_no_xml("\"two\"");
    quit_without_saving();
}

TEST(lists_every_example_on_the_welcome_page)
{
    const char *script = "grep -rhoP --include=*.ksm '<machine .*name=\"\\K[^\"]+' \"$0\"";
    g_auto(GStrv) names =
        g_strsplit(RUN("sh", "-c", script, source_path("examples")).out, "\n", -1);
    CHECK(g_strv_contains((const char *const *)names, "Daifugo"));
    START_EDITOR(0);
    for (char **name = names; **name; name++)
        hover(format_text("examples > %s*", *name));
    click("examples > Daifugo");
    expect_xml("<machine format=\"1\" name=\"Daifugo\"");
    quit_program();
}

TEST(generates_an_example_that_has_no_file_yet)
{
    START_EDITOR(0);
    click("examples > AdwActionRow");
    expect_shown("KkSurface");
    click("Generate");
    click("Save…");
    choose_file("Save*", "mine.ksm");
    expect_file("mine.c", "Generated by Karakuri");
    quit_program();
}

TEST(saves_a_vanished_file_from_the_banner)
{
    open_copy(GUARD);
    g_unlink("guard.ksm");
    expect_shown("The file has been moved or deleted");
    click("KkDiskBanner > save_button");
    expect_file("guard.ksm", "<machine");
    expect_gone("The file has been moved or deleted");
    quit_program();
}

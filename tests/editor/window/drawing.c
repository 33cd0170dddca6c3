/* The canvas. */
#include "driver/driver.h"

#include <string.h>

#define GUARD "tests/conformance/guard.ksm"

/* Undoing all gives back the file, so that quitting asks nothing. */
static void
undo_and_quit(const char *keys)
{
    press(keys);
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

TEST(a_drag_is_one_step_and_changes_one_line)
{
    open_copy(GUARD);
    drag("item:Asleep", "canvas:30,75");
    press("ctrl+s");
    expect_title("guard.ksm – Karakuri");
    const char *changes = RUN("diff", source_path(GUARD), "guard.ksm").out;
    CHECK(g_regex_match_simple("^\\d+c\\d+\n<.*Asleep.*\n---\n>.*Asleep.*\n$", changes, 0, 0));
    undo_and_quit("ctrl+z ctrl+s");
}

TEST(re_aims_an_arrow_by_its_head)
{
    open_copy(GUARD);
    drag("head:Patrol/1", "item:Asleep");
    expect_xml("<branch to=\"Asleep\" label=\"close\">distance() &lt; 3</branch>");
    undo_and_quit("ctrl+z");
}

TEST(selects_with_a_rubber_band_and_deletes)
{
    open_copy(GUARD);
    drag("canvas:98,2", "item:Search");
    expect_answer("selection", NULL, "Search Chase");
    click_with("shift", "item:Asleep");
    expect_answer("selection", NULL, "Search Chase Asleep");
    press("Delete");
    expect_no_xml("Chase");
    expect_no_xml("Asleep");
    expect_shown("item:Patrol");
    undo_and_quit("ctrl+z");
}

static void
expect_near(const char *spot, int x, int y)
{
    Point point = locate(spot);
    if (!CHECK(ABS(point.x - x) <= 1 && ABS(point.y - y) <= 1))
        FAIL("%s is at %d,%d, not %d,%d", spot, point.x, point.y, x, y);
}

TEST(zooms_about_the_pointer_and_pans)
{
    open_copy(GUARD);
    press("ctrl+0");
    hover("item:Search");
    Point place = locate("item:Search");
    send_input("keydown ctrl click 5 click 5 keyup ctrl");
    expect_answer("zoom", NULL, "??");
    expect_near("item:Search", place.x, place.y);

    send_input("mousedown 2 mousemove_relative 30 30");
    send_input("mousemove_relative 30 30");
    send_input("mouseup 2");
    expect_near("item:Search", place.x + 60, place.y + 60);
    click("Actual Size");
    expect_answer("zoom", NULL, "100");
    expect_title("guard.ksm – Karakuri");
    quit_program();
}

TEST(pastes_into_another_window_and_leaves_the_original_alone)
{
    open_copy(GUARD);
    click("item:Patrol");
    click_with("shift", "item:Search");
    press("ctrl+c ctrl+n");
    switch_to_window("Untitled*");
    click("canvas:10,20");
    press("ctrl+v");
    expect_xml("<state name=\"Patrol\"*<branch to=\"Search\"/>*<state name=\"Search\"");
    press("ctrl+v");
    expect_xml("<state name=\"Patrol*2\"*<branch to=\"Search*2\"/>");
    press("f");
    click("item:Search");
    fill("wait > view", "ticks < 77");
    expect_xml("ticks &lt; 77*ticks &lt; 2");
    press("ctrl+w");
    click("Discard");

    expect_title("guard.ksm – Karakuri");
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

TEST(folds_states_into_a_group_and_opens_it)
{
    open_copy(GUARD);
    click("item:Search");
    click_with("shift", "item:Chase");
    press("ctrl+g");
    fill("KkDrawingPage > name > entry", "Alert");
    press("Return");
    expect_xml("<node state=\"Search\" * group=\"Alert\"/>");
    expect_gone("item:Search");

    double_click("item:Alert");
    expect_shown("item:Search");
    expect_gone("item:Patrol");
    expect_text("breadcrumb_place", "Guard*Alert");
    click("breadcrumb_place > Guard");
    expect_shown("item:Patrol");

    click("item:Alert");
    press("ctrl+shift+g");
    expect_no_xml("Alert");
    quit_without_saving();
}

TEST(arranges_states_that_lie_in_a_heap)
{
    g_autoptr(GString) heap = g_string_new(read_file(source_path(GUARD)));
    g_string_replace(heap, "x=\"400\"", "x=\"60\"", 0);
    write_file("heap.ksm", heap->str);
    START_EDITOR(.file = "heap.ksm");
    CHECK(strcmp(ask("overlaps", NULL), "0") != 0);
    click("Main Menu");
    click("Arrange");
    click("Arrange All");
    expect_answer("overlaps", NULL, "0");
    press("ctrl+z");
    expect_xml(heap->str);
    quit_program();
}

TEST(has_context_menus_on_nodes_arrows_and_the_canvas)
{
    open_copy(GUARD);
    right_click("item:Search");
    click("Set as Start");
    expect_xml("start=\"Search\"");

    right_click("port:Patrol/1");
    click("Try Later");
    expect_xml("<branch to=\"Search\"/>\n    <branch to=\"Chase\"");

    right_click("canvas:5,80");
    click("Add Sticky Note");
    expect_focus("KkDrawingPage > text");
    type("<b>見張り</b> & co");
    expect_xml(">&lt;b>見張り&lt;/b> &amp; co</sticky>");
    expect_shown("item:sticky");
    quit_without_saving();
}

static void
expect_rest(const char *popover)
{
    expect_shown(popover);
    expect_answer("frames", NULL, "");
    press("Escape");
    expect_gone(popover);
}

TEST(stops_drawing_when_nothing_happens)
{
    open_copy(GUARD);
    press("Home");
    expect_answer("frames", NULL, "");
    press("c");
    expect_rest("KkChooser");
    right_click("item:Search");
    expect_rest("GtkPopoverMenu");
    click("KkArrowRow > to > button");
    expect_rest("KkStateChooser");
    click("Main Menu");
    expect_rest("GtkPopoverMenu");
    quit_program();
}

TEST(exports_the_drawing)
{
    const char *formats[][3] = {{"SVG", "a.svg", "<svg"},
                                {"PNG", "a.png", "PNG"},
                                {"PDF", "a.pdf", "%PDF"},
                                {"Mermaid", "a.mmd", "[*] --> s_Patrol"},
                                {"Graphviz", "a.dot", "start -> s_Patrol"}};
    open_copy(GUARD);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        click("Main Menu");
        click("File");
        click(format_text("Export as %s…", formats[i][0]));
        choose_file("Export the Drawing", formats[i][1]);
        expect_file(formats[i][1], formats[i][2]);
    }
    quit_program();
}

TEST(warns_of_an_export_that_mermaid_will_not_draw)
{
    g_autofree char *label = g_strnfill(1000, '*');
    g_autoptr(GString) xml = g_string_new("<machine format='1' name='M' start='S0'>");
    for (int i = 0; i < 20; i++)
        g_string_append_printf(xml, "<state name='S%d' label='%s'/>", i, label);
    write_file("m.ksm", g_string_append(xml, "</machine>")->str);
    START_EDITOR(.file = "m.ksm");
    click("Main Menu");
    click("File");
    click("Export as Mermaid…");
    choose_file("Export the Drawing", "m.mmd");
    expect_file("m.mmd", "s_S19");
    switch_to_window("Exported, with a Warning");
    expect_shown("*maxTextSize*");
    press("Escape");
    switch_to_window("m*");
    quit_program();
}

/* A machine is built from nothing, and its generated code is compiled and run. */
#include "driver/driver.h"

/* If the branches were tried in the order in which they are drawn, the door would jam. */
static const char TRACE[] = "Shut says 閉まっています\n"
                            "1 Shut\n"
                            "2 Shut\n"
                            "3 Shut\n"
                            "Ajar says どうぞ、お入りください\n"
                            "4 Ajar\n"
                            "5 Ajar\n";

static void
check_generated_code(void)
{
    expect_file("door.c", "door_tick");
    quit_program();
    CHECK_STATUS(KARAKURI("check", "door.ksm"), 0);
    REQUIRE(CHECK_STATUS(RUN("cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-I.", "door.c",
                             source_path("tests/editor/window/door-host.c"), "-o", "door"),
                         0));
    CHECK_STR(RUN("./door").out, TRACE);
}

/* Whatever has just been added has its name selected. */
static void
give_name(const char *name)
{
    expect_focus("KkInspector > name");
    type(name);
    press("Return");
    expect_xml(format_text("name=\"%s\"", name));
}

static void
undo_and_redo_rename(void (*use)(const char *), const char *undo, const char *redo)
{
    expect_xml("<branch to=\"Ajar\">knock</branch>");
    g_autofree char *renamed = g_strdup(ask("xml", NULL));
    use(undo);
    expect_xml("<branch to=\"Open\">knock</branch>");
    expect_no_xml("Ajar");
    use(redo);
    CHECK_STR(ask("xml", NULL), renamed);
}

TEST(builds_a_machine_with_the_mouse)
{
    START_EDITOR(0);
    click("_New Machine");
    fill("KkInspector > name > entry", "Door");
    click("Add Action");
    give_name("say");
    fill("args > GtkText", "string text");
    click("Add Event");
    give_name("knock");

    double_click("canvas:8,35");
    give_name("Shut");
    fill("init > view", "say(\"閉まっています\")");
    fill("wait > view", "ticks < 2");
    drag("port:Shut", "canvas:60,60");
    give_name("Jammed");
    fill("init > view", "say(\"開きません\")");
    double_click("canvas:60,15");
    give_name("Open");
    fill("init > view", "say(\"どうぞ、お入りください\")");
    fill("wait > view", "true");

    drag("port:Shut", "item:Open");
    click("item:Shut");
    fill("KkArrowRow #2 > condition > view", "knock");
    expect_xml("<branch to=\"Jammed\"/>\n    <branch to=\"Open\">knock</branch>");
    drag("KkArrowRow #2 > handle", "KkArrowRow #1 > handle");
    expect_xml("<branch to=\"Open\">knock</branch>\n    <branch to=\"Jammed\"/>");

    double_click("item:Open");
    give_name("Ajar");
    undo_and_redo_rename(click, "undo_button", "redo_button");

    click("Save");
    choose_file("Save the Machine", "door.ksm");
    expect_title("door.ksm – Karakuri");
    CHECK_STR(read_file("door.ksm"), ask("xml", NULL));
    click("Generate");
    check_generated_code();
}

static void
tab_and_type(const char *field, const char *text)
{
    press("alt+3");
    press_until_focus("Tab", field);
    type(text);
    press("Escape");
    press_until_focus("Escape", "KkSurface");
}

TEST(builds_a_machine_by_keyboard_alone)
{
    START_EDITOR(0);
    press("ctrl+n ctrl+comma");
    give_name("Door");
    press("ctrl+alt+a");
    give_name("say");
    tab_and_type("args", "string text");
    press("ctrl+alt+e");
    give_name("knock");

    press("n");
    give_name("Shut");
    tab_and_type("init", "say(\"閉まっています\")");
    press("Home");
    tab_and_type("wait", "ticks < 2");
    press("Home shift+n");
    give_name("Jammed");
    press("n");
    give_name("Open");
    tab_and_type("init", "say(\"どうぞ、お入りください\")");
    tab_and_type("wait", "true");

    press("Home c");
    type("Op");
    press("Return");
    expect_xml("<branch to=\"Jammed\"/>\n    <branch to=\"Open\"/>");
    press_until_focus("Return", "KkArrowRow #2 > condition");
    type("knock");
    press_until_focus("Escape", "KkSurface");
    press("alt+Up");
    expect_xml("<branch to=\"Open\">knock</branch>\n    <branch to=\"Jammed\"/>");

    press("Home Page_Down Page_Down");
    expect_answer("selection", NULL, "Open");
    press("F2");
    give_name("Ajar");
    undo_and_redo_rename(press, "ctrl+z", "ctrl+shift+z");

    press("ctrl+s");
    choose_file("Save the Machine", "door.ksm");
    expect_title("door.ksm – Karakuri");
    press("ctrl+b");
    check_generated_code();
}

TEST(the_product_itself_edits_saves_and_generates)
{
    write_file("guard.ksm", read_file(source_path("tests/conformance/guard.ksm")));
    START_EDITOR(.file = "guard.ksm", .unprobed = TRUE);
    expect_title("guard.ksm – Karakuri");
    press("Home ctrl+Right");
    expect_title("guard.ksm • – Karakuri");
    press("ctrl+s");
    expect_file("guard.ksm", "<node state=\"Patrol\" x=\"60\" y=\"160\"/>");
    press("ctrl+b");
    expect_file("guard.c", "guard_tick");
    quit_program();
    CHECK_STATUS(KARAKURI("gen", "guard.ksm", "-t", "c", "--check"), 0);
}

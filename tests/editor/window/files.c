/* No work is lost, whatever happens to the editor or to its file. */
#include "driver/driver.h"

#include <glib/gstdio.h>

#define GUARD "tests/conformance/guard.ksm"

static const char *
read_guard(void)
{
    return read_file(source_path(GUARD));
}

static const char *
change_guard(const char *from, const char *to)
{
    g_autoptr(GString) text = g_string_new(read_guard());
    REQUIRE(g_string_replace(text, from, to, 1) == 1);
    return format_text("%s", text->str);
}

static const char *
edited_guard(void)
{
    return change_guard("ticks &lt; 2", "ticks &lt; 77");
}

/* The cursor stays in the cell. */
static void
edit_guard(void)
{
    click("item:Search");
    fill("wait > view", "ticks < 77");
}

/* Whether one of the editor's own files, named as in @glob, holds @text. */
static gboolean
is_kept(const char *text, const char *glob)
{
    return RUN("grep", "-rqF", "--include", glob, text, "home/.local/state/karakuri").status == 0;
}

TEST(offers_unsaved_work_after_being_killed)
{
    open_copy(GUARD);
    edit_guard();
    for (Wait wait = {.what = "the draft"}; !is_kept("ticks &lt; 77", "*.draft");)
        keep_waiting(&wait);
    kill_program();
    CHECK_STR(read_file("guard.ksm"), read_guard());

    START_EDITOR(0);
    click("Restore");
    expect_title("guard.ksm • – Karakuri");
    press("ctrl+s");
    expect_title("guard.ksm – Karakuri");
    CHECK_STR(read_file("guard.ksm"), edited_guard());
    quit_program();
    CHECK(!is_kept("<machine", "*"));
}

static void
expect_failed_save(const char *path, const char *reason)
{
    press("ctrl+s");
    expect_shown("Could Not Save");
    expect_text("AdwMessageDialog", reason);
    click("Close");
    expect_title("guard.ksm • – Karakuri");
    CHECK_STR(read_file(path), read_guard());
    CHECK_STR(ask("xml", NULL), edited_guard());
}

TEST(a_failed_save_says_why_and_keeps_everything)
{
    write_file("game/guard.ksm", read_guard());
    START_EDITOR(.file = "game/guard.ksm");
    edit_guard();

    g_chmod("game", 0555);
    expect_failed_save("game/guard.ksm", "ermission denied");
    g_chmod("game", 0755);
    limit_file_size("600");
    expect_failed_save("game/guard.ksm", "too large");
    limit_file_size("unlimited");

    press("ctrl+s");
    expect_title("guard.ksm – Karakuri");
    CHECK_STR(read_file("game/guard.ksm"), edited_guard());
    CHECK_STR(RUN("ls", "-A", "game").out, "guard.ksm\n");
    quit_program();
}

TEST(reloads_a_changed_file_if_there_are_no_edits)
{
    open_copy(GUARD);
    write_file("guard.ksm", change_guard("snore", "dream"));
    expect_xml("dream");
    expect_title("guard.ksm – Karakuri");
    click("item:Asleep");
    expect_text("init", "dream");
    quit_program();
}

TEST(asks_about_a_changed_file_if_there_are_edits)
{
    const char *theirs = change_guard("snore", "dream");
    open_copy(GUARD);
    edit_guard();
    write_file("guard.ksm", theirs);
    expect_shown("The file has changed on the disk");
    CHECK_STR(ask("xml", NULL), edited_guard());

    press("ctrl+s");
    expect_shown("Overwrite the Changed File?");
    click("Cancel");
    CHECK_STR(read_file("guard.ksm"), theirs);

    click("Reload");
    expect_gone("The file has changed on the disk");
    CHECK_STR(ask("xml", NULL), theirs);
    press("ctrl+z");
    CHECK_STR(ask("xml", NULL), edited_guard());

    write_file("guard.ksm", "<<<<<<< HEAD\n");
    expect_shown("The file on the disk can no longer be read");
    click("Overwrite…");
    click("Overwrite");
    expect_file("guard.ksm", edited_guard());
    quit_program();
}

TEST(saves_what_is_still_being_typed)
{
    open_copy(GUARD);
    edit_guard();
    press("ctrl+s");
    expect_file("guard.ksm", edited_guard());

    fill("name > entry", "Seek");
    press("ctrl+s");
    expect_file("guard.ksm", "<branch to=\"Seek\"/>*<state name=\"Seek\">");
    quit_program();
}

TEST(closing_asks_about_a_cell_that_is_still_being_typed)
{
    open_copy(GUARD);
    edit_guard();
    press("ctrl+w");
    click("Cancel");
    expect_xml(edited_guard());
    press("ctrl+w");
    click("Save");
    expect_exit();
    CHECK_STR(read_file("guard.ksm"), edited_guard());
}

TEST(closing_asks_about_a_name_that_is_still_being_typed)
{
    open_copy(GUARD);
    click("item:Search");
    fill("name > entry", "Seek");
    click("GtkWindowControls > Close");
    click("Save");
    expect_exit();
    CHECK_CONTAINS(read_file("guard.ksm"), "<state name=\"Seek\">");
}

TEST(keeps_an_arrow_to_a_missing_state)
{
    write_file("guard.ksm", change_guard("to=\"Chase\"", "to=\"Nowhere\""));
    START_EDITOR(.file = "guard.ksm");
    expect_text("KkProblems", "Nowhere");
    edit_guard();
    press("ctrl+s");
    expect_file("guard.ksm", "<branch to=\"Nowhere\" label=\"close\">*ticks &lt; 77");
    quit_program();
}

TEST(refuses_a_broken_file_and_leaves_it_alone)
{
    const char *broken = change_guard("</postwait>", "</post>");
    write_file("broken.ksm", broken);
    START_EDITOR(.file = "broken.ksm");
    expect_shown("Could Not Open the File");
    expect_text("AdwMessageDialog", "broken.ksm*12");
    expect_printed("broken.ksm:12:23: error:");
    click("Close");

    write_file("guard.ksm", read_guard());
    click("Open…");
    choose_file("Open a Machine", "guard.ksm");
    expect_xml(read_guard());
    quit_program();
    CHECK_STR(read_file("broken.ksm"), broken);
}

TEST(changes_no_byte_under_a_decimal_comma)
{
    const char *original = change_guard("x=\"40\"", "x=\"40.5\"");
    write_file("guard.ksm", original);
    START_EDITOR(.file = "guard.ksm", .locale = "de_DE");
    CHECK_STR(ask("decimal", NULL), ",");
    click("KkOutline > sight");
    expect_text("value", "8.0");
    click("item:Patrol");
    press("ctrl+Down ctrl+s");
    expect_file("guard.ksm", "<node state=\"Patrol\" x=\"*\" y=\"180\"/>");
    CHECK_STATUS(KARAKURI("check", "guard.ksm"), 0);

    press("ctrl+z ctrl+s");
    expect_file("guard.ksm", "y=\"160\"");
    CHECK_STR(read_file("guard.ksm"), original);
    quit_program();
}

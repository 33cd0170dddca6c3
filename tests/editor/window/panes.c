/* What lies around the canvas. */
#include "driver/driver.h"

#include <string.h>

#define GUARD "tests/conformance/guard.ksm"

TEST(searches_and_replaces)
{
    open_copy(GUARD);
    press("ctrl+f");
    type("snore");
    click("Matches > *snore*");
    expect_answer("selection", NULL, "Asleep");

    press("ctrl+h");
    fill("query", "play_anim(\"s");
    fill("replacement", "play_anim(\"big_s");
    click("Replace All");
    expect_xml("\"walk\"*\"big_stop\"*\"look\"*\"big_snore\"");
    press("ctrl+z");
    expect_xml(read_file(source_path(GUARD)));
    quit_program();
}

TEST(renaming_a_declaration_updates_its_uses)
{
    open_copy(GUARD);
    click("KkOutline > hits");
    fill("KkDeclarationPage > name > entry", "打撃");
    press("Return");
    expect_xml("<postwait>打撃 += 1</postwait>");
    expect_no_xml("hits");
    expect_gone("Error in *");
    quit_without_saving();
}

TEST(a_problem_appears_while_typing_and_leads_to_its_word)
{
    open_copy(GUARD);
    click("item:Search");
    fill("wait > view", "ticks < zzz + 1");
    expect_shown("Error in Search*zzz*");
    click("item:Patrol");

    click("KkProblems > *zzz*");
    expect_answer("selection", NULL, "Search");
    expect_focus("wait");
    type("7");
    expect_xml("<wait>ticks &lt; 7 + 1</wait>");
    expect_gone("Error in *");
    quit_without_saving();
}

TEST(completes_a_declared_name)
{
    open_copy(GUARD);
    click("item:Search");
    fill("update > view", "play_");
    expect_shown("GtkSourceCompletionList > play_anim*");
    press("Down Return");
    expect_xml("<update>play_anim(");
    quit_without_saving();
}

TEST(shows_the_generated_code_as_it_changes)
{
    open_copy(GUARD);
    click("Generated Code");
    click("item:Search");
    expect_text("KkCodeView", "guard_host_play_anim(m, \"look\")");
    fill("init > view", "play_anim(\"peer\")");
    expect_text("KkCodeView", "guard_host_play_anim(m, \"peer\")");
    quit_without_saving();
}

static void
check_names(void)
{
    CHECK_STR(ask("unnamed", NULL), "");
}

TEST(every_control_has_an_accessible_name)
{
    START_EDITOR(0);
    expect_shown("Examples");
    check_names();
    quit_program();
    open_copy(GUARD);
    expect_shown("KkMachinePage");
    check_names();

    const char *spots[] = {"KkOutline > sight", "KkOutline > play_anim", "item:Patrol",
                           "More Options",      "Generated Code",        "Find and Replace"};
    for (gsize i = 0; i < G_N_ELEMENTS(spots); i++) {
        click(spots[i]);
        check_names();
    }
    press("alt+2 t");
    expect_shown("KkDrawingPage");
    check_names();
    quit_without_saving();
}

TEST(tab_goes_through_every_pane_and_comes_back)
{
    open_copy(GUARD);
    click("item:Search");
    const char *panes[] = {"KkInspector", "AdwHeaderBar", "KkOutline", "KkSurface"};
    for (gsize i = 0; i < G_N_ELEMENTS(panes); i++)
        press_until_focus("Tab", panes[i]);
    expect_title("guard.ksm – Karakuri");
    quit_program();
}

TEST(the_guide_has_the_same_shortcuts_as_the_editor)
{
    const char *tables = strstr(read_file(source_path("docs/editor.md")), "## Shortcuts");
    REQUIRE(tables);
    open_copy(GUARD);
    press("F1");
    expect_shown("GtkShortcutsWindow");
    g_auto(GStrv) shortcuts = g_strsplit(ask("shortcuts", NULL), "\n", -1);
    for (char **line = shortcuts; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "\t", 2);
        const char *cells = format_text("| %s | `%s` |", parts[0], parts[1]);
        if (!strstr(tables, cells))
            FAIL("docs/editor.md lacks %s", cells);
    }
    g_auto(GStrv) after_keys = g_strsplit(tables, "` |", -1);
    CHECK_INT(g_strv_length(after_keys) - 1, g_strv_length(shortcuts));
    press("Escape");
    expect_title("guard.ksm – Karakuri");
    quit_program();
}

TEST(speaks_japanese)
{
    write_file("guard.ksm", read_file(source_path(GUARD)));
    START_EDITOR(.file = "guard.ksm", .locale = "ja_JP");
    click("item:Patrol");
    const char *english[] = {"Generate", "States", "Problems", "Wait while", "Zoom to Fit"};
    for (gsize i = 0; i < G_N_ELEMENTS(english); i++)
        expect_gone(english[i]);
    expect_text("AdwHeaderBar", "生成");
    quit_program();
}

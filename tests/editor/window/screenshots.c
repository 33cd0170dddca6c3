/* Takes screenshots into the folder that SCREENSHOT_FOLDER names. `./dev screenshots` runs it. */
#include "../attach/ports.h"
#include "driver/driver.h"
#include "games/games.h"
#include "team/fixture.h"

#define GUARD "tests/conformance/guard.ksm"
#define NESTED "tests/conformance/nested.ksm"
#define ADVENTURE "examples/adventure/adventure.ksm"

typedef struct {
    const char *name;
    const char *source; /* NULL for a new machine */
    void (*pose)(void);
    gboolean dark;
    const char *locale;
} Shot;

static const char *game_port;

static void
select_start(void)
{
    press("Home");
}

static void
look_closely(void)
{
    press("ctrl+j");
    click("item:Play");
    press("shift+f minus");
    hover("item:Play");
    send_input("mousedown 2 mousemove_relative -- 0 -290");
    send_input("mouseup 2");
}

static void
rename_a_state(void)
{
    press("ctrl+j");
    click("item:Search");
    fill("State name", "LookAround");
    press("Return");
    expect_shown("*Keep Them Working");
}

static void
make_a_mistake(void)
{
    click("item:Search");
    fill("wait > view", "distance() > sihgt");
    expect_text("KkProblems", "sihgt");
    click("item:Search");
}

static void
tune_a_setting(void)
{
    press("ctrl+j shift+alt+s");
    click("KkSettingRow > rounds");
}

static void
pick_a_condition(void)
{
    click("item:Patrol");
    click("wait > pick");
    switch_to_window("Pick a Condition");
    click("And…");
    click("for some time");
    type("2.5");
    click("sight");
}

static void
pick_steps(void)
{
    click("item:Patrol");
    fill("init > view", "play_anim(\"walk\"); hits += 1; "
                        "if hits > sight / 2 { play_anim(\"limp\") }");
    press("ctrl+k");
    expect_shown("KkPicker");
}

static void
aim_an_arrow(void)
{
    press("ctrl+j");
    click("head:Patrol/1");
}

static void
edit_in_table(void)
{
    press("alt+6");
    click("KkGrid > Asleep, Wait while: *");
    type("not alram");
    press("Return");
    expect_shown("KkGrid > Error in Asleep, *");
    double_click("KkGrid > Search, Init: *");
    expect_focus("KkCellEditor");
}

static void
import_a_mistake(void)
{
    write_file("home/game/guard-settings.csv", "name,value\nsight,45\n");
    press("F10");
    click("GtkPopoverMenu > File");
    click("GtkPopoverMenu > Spreadsheet");
    click("GtkPopoverMenu > Import…");
    choose_file("Import*", "home/game/guard-settings.csv");
    switch_to_window("Could Not Import");
}

static void
play_to_a_breakpoint(void)
{
    click("item:Chase");
    press("b F7 shift+F7");
    click("Trace");
    fill("Value of distance", "9.5");
    press("F7 F7 F7");
    fill("Value of distance", "2.5");
    press("F8");
    expect_shown("At a breakpoint*");
    click("canvas:5,90");
}

static void
shade_what_is_missed(void)
{
    write_file("home/game/chase.scenario", "answer distance 2\ntick 4\n");
    press("ctrl+j");
    click("Main Menu");
    click("GtkPopoverMenu > Play");
    click("Shade What Scenarios Miss…");
    choose_file("Choose the Scenarios", "home/game/chase.scenario");
    expect_shown("1 scenario reaches*");
}

static void
play_a_little(void)
{
    press("alt+7 F7 F7 F7 F7");
}

static void
attach_to_guards(void)
{
    start_game(build_guards("c"), game_port);
    press("ctrl+shift+a alt+7");
    expect_shown("pause_all");
    click("item:Search");
    press("b");
    fill("KkSettingRow > number", "14");
    press("Return");
    for (int round = 0; round < 3; round++) {
        expect_shown(format_text("KkTracePage > Patrol → Search #%d", round + 1));
        expect_shown("resume_all");
        if (round < 2)
            press("F8");
    }
    click("canvas:50,3");
    press("f");
}

static void
pull_a_clash(void)
{
    static const char *const file = "home/game/guard.ksm";
    write_file("base.ksm", edit_guard(NULL, NULL));
    write_file("ours.ksm", edit_guard(EDITS("&lt; 3", "&lt; 5", "8.0", "9.0"), NULL));
    write_file("theirs.ksm", edit_guard(EDITS("&lt; 3", "&lt; 2 or alarm", "8.0", "6.0"), NULL));
    KARAKURI("merge", "base.ksm", "ours.ksm", "theirs.ksm");
    write_file(file, read_file("ours.ksm"));
    click("AdwToastWidget > GtkButton #2");
    expect_gone("AdwToastWidget");
    click("KkClashBar > show_button");
    press("f");
}

static const Shot GUIDE[] = {
    {.name = "editor-attach", .source = GUARD, .pose = attach_to_guards},
    {.name = "editor-clash", .source = GUARD, .pose = pull_a_clash},
    {.name = "editor-play", .source = GUARD, .pose = play_to_a_breakpoint},
    {.name = "editor-coverage", .source = GUARD, .pose = shade_what_is_missed, .dark = TRUE},
    {.name = "editor-pick-condition", .source = GUARD, .pose = pick_a_condition},
    {.name = "editor-pick-steps", .source = GUARD, .pose = pick_steps, .dark = TRUE},
    {.name = "editor-arrow", .source = GUARD, .pose = aim_an_arrow},
    {.name = "editor-table", .source = GUARD, .pose = edit_in_table},
    {.name = "editor-import", .source = GUARD, .pose = import_a_mistake},
    {.name = "editor-settings", .source = "examples/daifugo/daifugo.ksm", .pose = tune_a_setting},
    {.name = "editor", .source = ADVENTURE, .pose = look_closely},
    {.name = "editor-rename", .source = GUARD, .pose = rename_a_state},
    {.name = "editor-problem", .source = GUARD, .pose = make_a_mistake},
    {.name = "editor-adventure", .source = ADVENTURE, .pose = select_start, .dark = TRUE},
};

static void
show_table(void)
{
    press("Home alt+6 Down Right");
}

static const Shot REVIEW[] = {
    {.name = "attach", .source = GUARD, .pose = attach_to_guards},
    {.name = "playing", .source = ADVENTURE, .pose = play_a_little},
    {.name = "table", .source = ADVENTURE, .pose = show_table},
    {.name = "clash", .source = GUARD, .pose = pull_a_clash},
    {.name = "empty"},
    {.name = "guard", .source = GUARD, .pose = select_start},
    {.name = "picker", .source = GUARD, .pose = pick_steps},
    {.name = "nested", .source = NESTED, .pose = select_start},
    {.name = "adventure", .source = ADVENTURE, .pose = select_start},
};

static void
take(gconstpointer data)
{
    const Shot *shot = data;
    const char *folder = g_getenv("SCREENSHOT_FOLDER");
    REQUIRE(folder);
    /* Under the home folder, so that the title bar shows no temporary path. */
    g_autofree char *name = shot->source ? g_path_get_basename(shot->source) : NULL;
    const char *file = name ? format_text("home/game/%s", name) : NULL;
    if (file)
        write_file(file, read_file(source_path("%s", shot->source)));
    game_port = format_text("%u", reserve_ports(1));
    START_EDITOR(.file = file, .dark = shot->dark, .locale = shot->locale,
                 .debug_ports = game_port);
    if (!file)
        press("ctrl+n");
    expect_shown("KkSurface");
    if (shot->pose)
        shot->pose();
    send_input("mousemove 1599 999");
    save_screenshot(format_text("%s/%s.png", folder, shot->name));
    kill_program();
    stop_game();
}

TEST_CASES(shots)
{
    for (gsize i = 0; i < G_N_ELEMENTS(GUIDE); i++)
        add_case(format_text("guide/%s", GUIDE[i].name), take, &GUIDE[i], NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(REVIEW) * 4; i++) {
        Shot *shot = g_memdup2(&REVIEW[i / 4], sizeof(Shot));
        shot->dark = i % 2 == 1;
        shot->locale = i % 4 >= 2 ? "ja_JP" : NULL;
        shot->name = format_text("%s-%s-%s", shot->name, shot->locale ? "ja" : "en",
                                 shot->dark ? "dark" : "light");
        add_case(format_text("review/%s", shot->name), take, shot, g_free);
    }
}

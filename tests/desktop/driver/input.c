/* The mouse and the keyboard, through xdotool. */
#include "internal.h"

#include <string.h>

enum {
    MAX_PRESSES = 80,
    DRAG_STEPS = 4,
};

static void
run_xdotool(const char *const *argv)
{
    screen_focus_top();
    /* A click comes in one piece, because GTK can lose it to a frame between its halves. */
    set_program_frozen(g_strv_contains(argv, "mousedown") && g_strv_contains(argv, "mouseup"));
    Outcome outcome = run_argv(NULL, argv);
    set_program_frozen(FALSE);
    if (outcome.status != 0)
        give_up(format_text("xdotool failed: %s", outcome.err));
    settle();
}

void
send_input(const char *command)
{
    g_auto(GStrv) argv = g_strsplit(format_text("xdotool %s", command), " ", -1);
    run_xdotool((const char *const *)argv);
}

void
press(const char *keys)
{
    note_step("press %s", keys);
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++)
        send_input(format_text("key --delay 0 %s", *name));
}

void
type(const char *text)
{
    note_step("type %s", text);
    if (!g_str_is_ascii(text)) {
        screen_bind_keys(text);
        settle();
    }
    run_xdotool((const char *const[]){"LC_ALL=C.UTF-8", "xdotool", "type", "--delay", "2", "--",
                                      text, NULL});
}

void
press_until_focus(const char *key, const char *spot)
{
    for (int presses = 0; !*ask("focus", spot); presses++) {
        if (presses == MAX_PRESSES)
            give_up(format_text("%s never brings the focus to %s", key, spot));
        press(key);
    }
}

static void
move_to(Point point)
{
    send_input(format_text("mousemove %d %d", point.x, point.y));
}

Point
locate(const char *spot)
{
    for (Wait wait = {.what = spot};; keep_waiting(&wait)) {
        g_auto(GStrv) words = g_strsplit(ask("where", spot), " ", -1);
        if (g_strv_length(words) != 3)
            continue;
        Point point = {(int)g_ascii_strtoll(words[1], NULL, 10),
                       (int)g_ascii_strtoll(words[2], NULL, 10)};
        if (strcmp(words[0], "at") == 0)
            return point;
        move_to(point);
        send_input(strcmp(words[0], "above") == 0 ? "click 4" : "click 5");
    }
}

void
hover(const char *spot)
{
    note_step("point at %s", spot);
    /* The pointer's arrival can move things, as when a row shows its buttons. */
    Point point = locate(spot);
    for (Wait wait = {.what = format_text("%s to keep still", spot)};; keep_waiting(&wait)) {
        Point reached = point;
        move_to(reached);
        point = locate(spot);
        if (point.x == reached.x && point.y == reached.y)
            return;
    }
}

static void
use_buttons(const char *spot, const char *command)
{
    hover(spot);
    note_step("%s", command);
    send_input(command);
}

void
click(const char *spot)
{
    use_buttons(spot, "mousedown 1 mouseup 1");
}

void
click_with(const char *modifier, const char *spot)
{
    use_buttons(spot, format_text("keydown %s mousedown 1 mouseup 1 keyup %s", modifier, modifier));
}

void
double_click(const char *spot)
{
    use_buttons(spot, "mousedown 1 mouseup 1 mousedown 1 mouseup 1");
}

void
right_click(const char *spot)
{
    use_buttons(spot, "mousedown 3 mouseup 3");
}

void
drag(const char *from, const char *to)
{
    Point end = locate(to);
    use_buttons(from, "mousedown 1");
    Point start = locate(from);
    note_step("drag to %s", to);
    for (int step = 1; step <= DRAG_STEPS; step++)
        move_to((Point){start.x + (end.x - start.x) * step / DRAG_STEPS,
                        start.y + (end.y - start.y) * step / DRAG_STEPS});
    send_input("mouseup 1");
}

void
fill(const char *spot, const char *text)
{
    click(spot);
    press("ctrl+a");
    type(text);
}

void
choose_file(const char *title, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    switch_to_window(title);
    /* A chooser for saving has its entry already. */
    if (!*ask("shown", "GtkFileChooserEntry"))
        press("ctrl+l");
    expect_focus("GtkFileChooserEntry");
    press("ctrl+a");
    type(absolute);
    expect_answer("text", "GtkFileChooserEntry", absolute);
    press("Return");
    expect_gone("GtkFileChooserEntry");
}

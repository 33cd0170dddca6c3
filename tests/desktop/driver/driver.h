/* Drives a real GTK program as a user does: in a window, on an X server of its own, with the mouse
 * and the keyboard. Each step waits until the program has dealt with it. A step that cannot be
 * taken ends the case, and leaves a screenshot, the steps and the widgets under
 * build/window-failures/.
 *
 * A spot is a widget, or what the program's own probe can find, in the window that is on top:
 *   "Save"             a widget by its id, type, text, accessible name, tooltip or placeholder
 *   "Saved*"           the same, with wildcards
 *   "KkOutline > Idle" a widget within another
 *   "Condition #2"     the second of several */
#pragma once

#include "support/harness.h"

typedef struct {
    const char *const *argv; /* the program's path first */
    const char *locale;      /* such as "de_DE", or NULL for C.UTF-8 */
    gboolean dark;
    gboolean unprobed;       /* the product itself, of which only titles and files can be seen */
    const char *debug_ports; /* for KARAKURI_DEBUG_PORT; NULL for none */
} Program;

/* Its home is in the case's folder, so a second start finds what the first left. */
void start_program(Program launch);

/* Presses Ctrl+Q, and then expect_exit(). */
void quit_program(void);
/* Checks that the program ends with status 0, having printed nothing unexpected. */
void expect_exit(void);
void expect_printed(const char *part);
void kill_program(void);
/* Makes a write past @bytes fail as on a full disk. With "unlimited", there is room again. */
void limit_file_size(const char *bytes);

/* The keyboard. */

/* Keys as xdotool names them, with spaces between: "ctrl+a Delete". */
void press(const char *keys);
void type(const char *text);
/* Presses @key until the focus is on or within @spot. */
void press_until_focus(const char *key, const char *spot);

/* The mouse. Each waits for its spots to appear, and scrolls to them. */

typedef struct {
    int x, y;
} Point;

/* On the screen. */
Point locate(const char *spot);
void hover(const char *spot);
void click(const char *spot);
void click_with(const char *modifier, const char *spot);
void double_click(const char *spot);
void right_click(const char *spot);
void drag(const char *from, const char *to);
/* Clicks a field, and types over all that it holds. */
void fill(const char *spot, const char *text);
/* Any other command of xdotool's, such as "mousedown 2". */
void send_input(const char *command);

/* Windows. */

/* Waits for a window whose title matches, and puts it on top. */
void switch_to_window(const char *pattern);
/* Asks a window to close, as a window manager does. */
void close_window(const char *pattern);
void resize_window(int width, int height);
/* Types @path, in the case's folder, into the file chooser whose title matches. */
void choose_file(const char *title, const char *path);
/* Of the window on top, with its menus. */
void save_screenshot(const char *path);

/* Reading. The questions are listed in probe/probe.c, and a program's own probe adds more. Patterns
 * are those of g_pattern_match(). */

const char *ask(const char *question, const char *argument);
/* These wait until it is so, and count as an assertion. */
void expect_answer(const char *question, const char *argument, const char *pattern);
void expect_other_answer(const char *question, const char *argument, const char *pattern);
void expect_shown(const char *spot);
void expect_gone(const char *spot);
void expect_focus(const char *spot);
void expect_text(const char *spot, const char *part);
void expect_title(const char *pattern);
void expect_file(const char *path, const char *part);

/* For any other condition: for (Wait wait = {"the draft"}; !is_written(); keep_waiting(&wait)); */
typedef struct {
    const char *what;
    gint64 deadline;
} Wait;

void keep_waiting(Wait *wait);

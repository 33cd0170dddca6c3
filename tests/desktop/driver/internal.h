/* What the parts of the driver share. */
#pragma once

#include "driver.h"

/* screen.c */

/* Starts the X server if need be, and sets DISPLAY. */
void screen_open(void);
/* Removes what is left of an earlier program. */
void screen_clear(void);
/* NULL if there is no window. */
const char *screen_get_top_title(void);
/* Does a window manager's job, since there is none. */
void screen_focus_top(void);
/* Gives each character of @text that the keyboard lacks a key of its own. */
void screen_bind_keys(const char *text);
gboolean screen_capture(const char *path, gboolean whole);

/* program.c */

/* For g_spawn: the child ends when the test does, however that happens. */
void end_with_parent(gpointer unused);
/* Waits until the program has dealt with all input so far, or has ended. */
void settle(void);
/* Stops the program's process, or lets it go on. */
void set_program_frozen(gboolean frozen);
void note_step(const char *format, ...) G_GNUC_PRINTF(1, 2);
G_GNUC_NORETURN void give_up(const char *reason);

/* leaks.c */

/* For LSAN_OPTIONS. */
const char *leaks_get_options(void);
/* Fails the case if @log reports a leak of the program's own. Returns the rest of the log. */
const char *leaks_judge(const char *log);

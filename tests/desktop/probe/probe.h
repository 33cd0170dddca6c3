/* What the parts of the probe share. Nothing here changes the program. */
#pragma once

#include <gtk/gtk.h>

/* An answer of NULL is sent as empty text. */
typedef struct {
    const char *name;
    char *(*answer)(const char *argument);
} Question;

typedef struct {
    const Question *questions; /* the last has no name; "state" is kept when a step fails */
    /* For spots that are not widgets. @locate_own answers as describe_point() does. */
    gboolean (*is_own_spot)(const char *spot);
    char *(*locate_own)(const char *spot);
    void (*start)(void); /* before main() */
} ProbeExtras;

/* Each probed program defines this. Any member may be NULL. */
extern const ProbeExtras PROBE_EXTRAS;

/* widgets.c */

/* The highest window on the screen, or NULL. */
GtkWidget *get_top_window(void);
/* The mapped widget that @spot names in that window, or NULL. Open menus come first. */
GtkWidget *find_widget(const char *spot);
gboolean has_focus_within(const char *spot);
/* "at X Y", on the screen, for a point of @widget. */
char *describe_point(GtkWidget *widget, double x, double y);
/* The same for its middle; or "above X Y" or "below X Y", with where to turn the wheel. NULL while
 * a click would not reach it. */
char *locate_widget(GtkWidget *widget);
char *collect_text(GtkWidget *widget);
char *list_widgets(const char *unused);
char *list_unnamed_controls(const char *unused);
char *list_shortcuts(const char *unused);

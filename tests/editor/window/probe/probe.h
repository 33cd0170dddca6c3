/* What the parts of the probe share. Nothing here changes the editor. */
#pragma once

#include <gtk/gtk.h>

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

/* drawing.c */

gboolean is_drawing_spot(const char *spot);
char *locate_in_drawing(const char *spot);
char *get_xml(const char *unused);
char *list_selection(const char *unused);
char *count_overlaps(const char *unused);
char *get_zoom(const char *unused);

/* timing.c */

void start_timing(void);
char *get_paint_time(const char *unused);
char *take_frame_times(const char *unused);
char *take_key_times(const char *unused);

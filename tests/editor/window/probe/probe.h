/* What the editor's parts of the probe share. */
#pragma once

#include "desktop/probe/probe.h"

/* drawing.c */

gboolean is_drawing_spot(const char *spot);
char *locate_in_drawing(const char *spot);
char *get_xml(const char *unused);
char *list_selection(const char *unused);
char *list_marked(const char *kind);
char *count_overlaps(const char *unused);
char *get_zoom(const char *unused);

/* timing.c */

void start_timing(void);
char *get_paint_time(const char *unused);
char *take_frame_times(const char *unused);
char *take_key_times(const char *unused);

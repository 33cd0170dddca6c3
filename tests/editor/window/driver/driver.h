/* What the editor adds to the steps in desktop/driver/driver.h. A spot may be in the drawing:
 *   "item:Idle"        the title of a state or a group
 *   "port:Idle"        where a new branch starts
 *   "port:Idle/1"      where the first arrow starts
 *   "head:Idle/1"      where it ends
 *   "head:Idle"        where its call ends
 *   "canvas:20,50"     so many per cent across and down the canvas */
#pragma once

#include "desktop/driver/driver.h"

typedef struct {
    const char *file; /* to open, or NULL */
    const char *locale;
    gboolean dark;
    gboolean unprobed;
    const char *debug_ports;
} Launch;

#define START_EDITOR(...) start_editor((Launch){__VA_ARGS__})
void start_editor(Launch launch);
/* Starts the editor on a copy of a file of the source tree, in the case's folder. */
void open_copy(const char *source);
/* Quits, and answers that the changes can go. */
void quit_without_saving(void);

/* Drags a slider from its middle, without the pause that would make GTK slide finely. */
void slide(const char *spot, int pixels);

void expect_xml(const char *part);
void expect_no_xml(const char *part);

/* A pipe that keeps the start of what a child writes. It reads and drops the rest, so that the
 * child never blocks and a flood takes no memory. */
#pragma once

#include <glib.h>

typedef struct {
    GString *text;
    gboolean cut; /* some was dropped */

    /* Private. */
    int fd;
    GSource *source;
    void (*notify)(gpointer data);
    gpointer data;
} Capture;

/* Reads in the thread-default main context, and calls @notify, which may be NULL, as text comes.
 * The caller owns @write_fd. */
Capture *capture_new(int *write_fd, int priority, void (*notify)(gpointer data), gpointer data,
                     GError **error);
void capture_free(Capture *capture);

/* Takes what is waiting now, without notifying. */
void capture_catch_up(Capture *capture);

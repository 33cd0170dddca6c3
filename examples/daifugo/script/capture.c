#include "capture.h"

#include <fcntl.h>
#include <glib-unix.h>

enum {
    KEPT_BYTES = 8192,
    CHUNK_BYTES = 65536,
};

/* Gives what read() gave. */
static gssize
read_chunk(Capture *capture)
{
    char chunk[CHUNK_BYTES];
    gssize length = read(capture->fd, chunk, sizeof chunk);
    if (length > 0) {
        gssize room = KEPT_BYTES - (gssize)capture->text->len;
        g_string_append_len(capture->text, chunk, MIN(length, room));
        capture->cut |= length > room;
    }
    return length;
}

static gboolean
on_readable(G_GNUC_UNUSED int fd, G_GNUC_UNUSED GIOCondition condition, gpointer data)
{
    Capture *capture = data;
    gssize length = read_chunk(capture);
    if (length > 0 && capture->notify)
        capture->notify(capture->data);
    return length != 0;
}

Capture *
capture_new(int *write_fd, int priority, void (*notify)(gpointer data), gpointer data,
            GError **error)
{
    int fds[2];
    if (!g_unix_open_pipe(fds, FD_CLOEXEC, error))
        return NULL;
    g_unix_set_fd_nonblocking(fds[0], TRUE, NULL);
    *write_fd = fds[1];

    Capture *capture = g_new(Capture, 1);
    *capture = (Capture){
        .text = g_string_new(NULL),
        .fd = fds[0],
        .source = g_unix_fd_source_new(fds[0], G_IO_IN),
        .notify = notify,
        .data = data,
    };
    g_source_set_priority(capture->source, priority);
    g_source_set_callback(capture->source, G_SOURCE_FUNC(on_readable), capture, NULL);
    g_source_attach(capture->source, g_main_context_get_thread_default());
    return capture;
}

void
capture_free(Capture *capture)
{
    g_source_destroy(capture->source);
    g_source_unref(capture->source);
    close(capture->fd);
    g_string_free(capture->text, TRUE);
    g_free(capture);
}

void
capture_catch_up(Capture *capture)
{
    /* One chunk is more than is ever kept. */
    read_chunk(capture);
}

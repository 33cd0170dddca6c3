/* Linked with the editor's own objects and main(), this answers a test's questions over a socket.
 * It answers only once the editor has dealt with all earlier input and drawn the result. */
#include "probe.h"
#include "line.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <locale.h>
#include <string.h>

enum {
    /* A window that is not yet on the screen draws no frames. */
    MAX_FRAME_WAIT = G_TIME_SPAN_SECOND,
};

static char *
say(gboolean yes)
{
    return g_strdup(yes ? "yes" : "");
}

static char *
answer_idle(const char *unused G_GNUC_UNUSED)
{
    return say(TRUE);
}

static char *
answer_where(const char *spot)
{
    if (is_drawing_spot(spot))
        return locate_in_drawing(spot);
    GtkWidget *widget = find_widget(spot);
    return widget ? locate_widget(widget) : NULL;
}

static char *
answer_shown(const char *spot)
{
    g_autofree char *place = is_drawing_spot(spot) ? locate_in_drawing(spot) : NULL;
    return say(place || find_widget(spot));
}

static char *
answer_focus(const char *spot)
{
    return say(has_focus_within(spot));
}

static char *
answer_text(const char *spot)
{
    return collect_text(find_widget(spot));
}

static char *
answer_decimal(const char *unused G_GNUC_UNUSED)
{
    return g_strdup(localeconv()->decimal_point);
}

/* An answer of NULL is sent as empty text. */
static const struct {
    const char *name;
    char *(*answer)(const char *argument);
} QUESTIONS[] = {
    {"idle", answer_idle},
    {"where", answer_where},            /* is this spot? */
    {"shown", answer_shown},            /* is this spot? */
    {"focus", answer_focus},            /* is it within this widget? */
    {"text", answer_text},              /* within this widget, a line for each piece */
    {"decimal", answer_decimal},        /* the locale's mark */
    {"widgets", list_widgets},          /* as a tree, with all their names */
    {"unnamed", list_unnamed_controls}, /* those that a screen reader cannot announce */
    {"shortcuts", list_shortcuts},      /* in their window: a title, a tab and a key a line */
    {"xml", get_xml},                   /* the document, as it would be saved */
    {"selection", list_selection},      /* names, with spaces between */
    {"overlaps", count_overlaps},       /* how many items lie on another */
    {"zoom", get_zoom},                 /* in per cent */
    {"painted", get_paint_time},        /* when the last frame was, by the monotonic clock */
    {"frames", take_frame_times},       /* in microseconds, since last asked */
    {"keys", take_key_times},           /* the same, from a key to the frame with its problems */
};

static struct {
    char *text;
    GdkFrameClock *clock;
    gint64 frame;
    gint64 deadline;
} request;

static void
reply(void)
{
    g_autofree char *text = g_steal_pointer(&request.text);
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    for (gsize i = 0; i < G_N_ELEMENTS(QUESTIONS); i++) {
        if (strcmp(words[0], QUESTIONS[i].name) == 0) {
            g_autofree char *answer = QUESTIONS[i].answer(words[1]);
            send_line(PROBE_FD, answer ? answer : "");
            return;
        }
    }
    g_error("the probe knows no question \"%s\"", words[0]);
}

/* Runs at the lowest priority, so only when there are no events and no idle work. */
static gboolean
reply_after_frame(gpointer unused G_GNUC_UNUSED)
{
    GtkWidget *window = get_top_window();
    GdkFrameClock *clock = window ? gtk_widget_get_frame_clock(window) : NULL;
    if (g_set_object(&request.clock, clock) && clock) {
        request.frame = gdk_frame_clock_get_frame_counter(clock);
        request.deadline = g_get_monotonic_time() + MAX_FRAME_WAIT;
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
    if (clock && gdk_frame_clock_get_frame_counter(clock) == request.frame &&
        g_get_monotonic_time() < request.deadline)
        return G_SOURCE_CONTINUE;
    g_clear_object(&request.clock);
    reply();
    return G_SOURCE_REMOVE;
}

static gboolean
on_request(int socket, GIOCondition condition G_GNUC_UNUSED, gpointer unused G_GNUC_UNUSED)
{
    request.text = receive_line(socket);
    if (!request.text)
        return G_SOURCE_REMOVE;
    if (gdk_display_get_default())
        gdk_display_sync(gdk_display_get_default());
    g_timeout_add_full(G_PRIORITY_LOW, 1, reply_after_frame, NULL, NULL);
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void
start_probe(void)
{
    if (fcntl(PROBE_FD, F_SETFD, FD_CLOEXEC) != 0)
        return;
    g_unix_fd_add(PROBE_FD, G_IO_IN | G_IO_HUP, on_request, NULL);
    start_timing();
}

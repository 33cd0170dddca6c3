/* Linked with a program's own objects and main(), this answers a test's questions over a socket.
 * It answers only once the program has dealt with all earlier input and drawn the result. */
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

static gboolean
is_own_spot(const char *spot)
{
    return PROBE_EXTRAS.is_own_spot && PROBE_EXTRAS.is_own_spot(spot);
}

static char *
answer_where(const char *spot)
{
    if (is_own_spot(spot))
        return PROBE_EXTRAS.locate_own(spot);
    GtkWidget *widget = find_widget(spot);
    return widget ? locate_widget(widget) : NULL;
}

static char *
answer_shown(const char *spot)
{
    g_autofree char *place = is_own_spot(spot) ? PROBE_EXTRAS.locate_own(spot) : NULL;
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

/* The one answer that acts. It lets go of the mouse button at the worst moment: after a layout, and
 * just before GTK asks where the pointer is. */
static char *
release_unseen(const char *unused G_GNUC_UNUSED)
{
    GtkWidget *window = get_top_window();
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    gtk_widget_queue_resize(window);
    g_signal_emit_by_name(surface, "layout", gdk_surface_get_width(surface),
                          gdk_surface_get_height(surface));
    gboolean has_run = g_spawn_command_line_sync("xdotool mouseup 1", NULL, NULL, NULL, NULL);
    g_signal_emit_by_name(gdk_surface_get_frame_clock(surface), "flush-events");
    g_signal_emit_by_name(gdk_surface_get_frame_clock(surface), "resume-events");
    return say(has_run);
}

static const Question QUESTIONS[] = {
    {"idle", answer_idle},
    {"where", answer_where},            /* is this spot? */
    {"shown", answer_shown},            /* is this spot? */
    {"focus", answer_focus},            /* is it within this widget? */
    {"text", answer_text},              /* within this widget, a line for each piece */
    {"decimal", answer_decimal},        /* the locale's mark */
    {"widgets", list_widgets},          /* as a tree, with all their names */
    {"unnamed", list_unnamed_controls}, /* those that a screen reader cannot announce */
    {"shortcuts", list_shortcuts},      /* in their window: a title, a tab and a key a line */
    {"release", release_unseen},
    {0},
};

static struct {
    char *text;
    GdkFrameClock *clock;
    gint64 frame;
    gint64 deadline;
} request;

static const Question *
find_question(const Question *questions, const char *name)
{
    for (; questions && questions->name; questions++) {
        if (strcmp(name, questions->name) == 0)
            return questions;
    }
    return NULL;
}

static void
reply(void)
{
    g_autofree char *text = g_steal_pointer(&request.text);
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    const Question *question = find_question(PROBE_EXTRAS.questions, words[0]);
    if (!question)
        question = find_question(QUESTIONS, words[0]);
    if (!question)
        g_error("the probe knows no question \"%s\"", words[0]);
    g_autofree char *answer = question->answer(words[1]);
    send_line(PROBE_FD, answer ? answer : "");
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
    if (PROBE_EXTRAS.start)
        PROBE_EXTRAS.start();
}

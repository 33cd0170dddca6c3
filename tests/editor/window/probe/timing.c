/* Times frames and keystrokes, by watching signals. Their cost is the CPU time of the editor's main
 * thread and of the X server, which does a part of the drawing. */
#include "probe.h"

#include "document/document.h"

#include <time.h>

static struct {
    clockid_t server_clock;
    gint64 work_start; /* of the next frame; 0 if nothing has led to one yet */
    gint64 frame_end;  /* by the monotonic clock */
    gboolean painted;
    gint64 key;       /* when the last one arrived; 0 once it has been timed */
    gboolean checked; /* since then */
    GString *frames;
    GString *keys;
} timing;

static gint64
read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (gint64)now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static gint64
get_cpu_time(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID) + read_clock(timing.server_clock);
}

static void
on_before_paint(const GValue *arguments G_GNUC_UNUSED)
{
    if (!timing.work_start)
        timing.work_start = get_cpu_time();
    timing.painted = FALSE;
}

static void
on_render(const GValue *arguments G_GNUC_UNUSED)
{
    timing.painted = TRUE;
}

static void
on_after_paint(const GValue *arguments G_GNUC_UNUSED)
{
    gint64 start = timing.work_start;
    timing.work_start = 0;
    if (!timing.painted)
        return;
    gdk_display_sync(gdk_display_get_default());
    gint64 end = get_cpu_time();
    timing.frame_end = g_get_monotonic_time();
    g_string_append_printf(timing.frames, "%" G_GINT64_FORMAT " ", end - start);
    if (timing.key && timing.checked) {
        g_string_append_printf(timing.keys, "%" G_GINT64_FORMAT " ", end - timing.key);
        timing.key = 0;
    }
}

/* A frame's cost includes the handling of the input that led to it. */
static void
on_event(const GValue *arguments)
{
    GdkEventType type = gdk_event_get_event_type(g_value_peek_pointer(&arguments[1]));
    if (type == GDK_KEY_PRESS || type == GDK_MOTION_NOTIFY || type == GDK_SCROLL)
        timing.work_start = get_cpu_time();
    if (type == GDK_KEY_PRESS) {
        timing.key = timing.work_start;
        timing.checked = FALSE;
    }
}

static void
on_changed(const GValue *arguments)
{
    const KkChange *change = g_value_peek_pointer(&arguments[1]);
    timing.checked |= change->problems;
}

typedef struct {
    GType (*get_type)(void);
    const char *signal;
    void (*handle)(const GValue *arguments);
} Watch;

static gboolean
on_emission(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
            const GValue *arguments, gpointer watch)
{
    ((Watch *)watch)->handle(arguments);
    return TRUE;
}

void
start_timing(void)
{
    static Watch watches[] = {
        {gdk_frame_clock_get_type, "before-paint", on_before_paint},
        {gdk_surface_get_type, "render", on_render},
        {gdk_frame_clock_get_type, "after-paint", on_after_paint},
        {gdk_surface_get_type, "event", on_event},
        {kk_document_get_type, "changed", on_changed},
    };
    const char *server = g_getenv("X_SERVER_PID");
    if (!server ||
        clock_getcpuclockid((pid_t)g_ascii_strtoll(server, NULL, 10), &timing.server_clock) != 0)
        g_error("Cannot read the X server's CPU time");
    timing.frames = g_string_new(NULL);
    timing.keys = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(watches); i++) {
        g_type_class_ref(watches[i].get_type());
        g_signal_add_emission_hook(g_signal_lookup(watches[i].signal, watches[i].get_type()), 0,
                                   on_emission, &watches[i], NULL);
    }
}

char *
get_paint_time(const char *unused G_GNUC_UNUSED)
{
    return g_strdup_printf("%" G_GINT64_FORMAT, timing.frame_end);
}

static char *
take(GString *times)
{
    char *text = g_strchomp(g_strdup(times->str));
    g_string_truncate(times, 0);
    return text;
}

char *
take_frame_times(const char *unused G_GNUC_UNUSED)
{
    return take(timing.frames);
}

char *
take_key_times(const char *unused G_GNUC_UNUSED)
{
    return take(timing.keys);
}

/* Times frames and keystrokes, by watching signals. */
#include "probe.h"

#include "document/document.h"

static struct {
    gint64 frame_start;
    gint64 frame_end;
    gboolean painted;
    gint64 key;       /* when the last one arrived; 0 once it has been timed */
    gboolean checked; /* since then */
    GString *frames;
    GString *keys;
} timing;

static void
on_before_paint(const GValue *arguments G_GNUC_UNUSED)
{
    timing.frame_start = g_get_monotonic_time();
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
    if (!timing.painted)
        return;
    /* The server does a part of the drawing. */
    gdk_display_sync(gdk_display_get_default());
    timing.frame_end = g_get_monotonic_time();
    g_string_append_printf(timing.frames, "%" G_GINT64_FORMAT " ",
                           timing.frame_end - timing.frame_start);
    if (timing.key && timing.checked) {
        g_string_append_printf(timing.keys, "%" G_GINT64_FORMAT " ", timing.frame_end - timing.key);
        timing.key = 0;
    }
}

static void
on_event(const GValue *arguments)
{
    if (gdk_event_get_event_type(g_value_peek_pointer(&arguments[1])) == GDK_KEY_PRESS) {
        timing.key = g_get_monotonic_time();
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

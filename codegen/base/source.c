#include "base/source.h"

#include <string.h>

KkSource *
kk_source_new_take(const char *path, char *text, gsize length)
{
    KkSource *source = g_atomic_rc_box_new0(KkSource);
    source->path = g_strdup(path);
    source->text = text;
    source->length = length;
    source->last_column = 1;
    return source;
}

KkSource *
kk_source_new(const char *path, const char *text)
{
    return kk_source_new_take(path, g_strdup(text), strlen(text));
}

KkSource *
kk_source_ref(KkSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void
clear_source(gpointer data)
{
    KkSource *source = data;
    g_free(source->path);
    g_free(source->text);
    g_clear_pointer(&source->line_starts, g_array_unref);
}

void
kk_source_unref(KkSource *source)
{
    g_atomic_rc_box_release_full(source, clear_source);
}

static void
index_lines(KkSource *source)
{
    source->line_starts = g_array_new(FALSE, FALSE, sizeof(guint));
    for (const char *line = source->text; line;) {
        guint start = (guint)(line - source->text);
        g_array_append_val(source->line_starts, start);
        const char *end = strchr(line, '\n');
        line = end ? end + 1 : NULL;
    }
}

guint
kk_source_get_line(KkSource *source, gsize offset)
{
    if (!source->line_starts)
        index_lines(source);
    guint low = 0;
    guint high = source->line_starts->len;
    while (high - low > 1) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(source->line_starts, guint, middle) <= offset)
            low = middle;
        else
            high = middle;
    }
    return low + 1;
}

KkPosition
kk_source_get_position(KkSource *source, gsize offset)
{
    offset = MIN(offset, source->length);
    KkPosition position = {.line = kk_source_get_line(source, offset)};
    position.line_start = g_array_index(source->line_starts, guint, position.line - 1);

    /* Counting on from the last answer keeps many diagnostics on one huge line linear. */
    if (source->last_offset < position.line_start || source->last_offset > offset) {
        source->last_offset = position.line_start;
        source->last_column = 1;
    }
    source->last_column += (guint)g_utf8_strlen(source->text + source->last_offset,
                                                (gssize)(offset - source->last_offset));
    source->last_offset = offset;
    position.column = source->last_column;
    return position;
}

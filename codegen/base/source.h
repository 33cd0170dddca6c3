/* The text of an input file, kept so that diagnostics can point into it. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;
    char *text; /* valid UTF-8 with no NUL; every line end is LF */
    gsize length;

    /*< private >*/
    GArray *line_starts;
    gsize last_offset;
    guint last_column;
} KkSource;

typedef struct {
    guint line;   /* from 1 */
    guint column; /* from 1, in characters */
    gsize line_start;
} KkPosition;

KkSource *kk_source_new_take(const char *path, char *text, gsize length);
KkSource *kk_source_new(const char *path, const char *text);
KkSource *kk_source_ref(KkSource *source);
void kk_source_unref(KkSource *source);

guint kk_source_get_line(KkSource *source, gsize offset);
KkPosition kk_source_get_position(KkSource *source, gsize offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkSource, kk_source_unref)

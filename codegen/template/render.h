/* Fills in templates. */
#pragma once

#include "template/templates.h"
#include "template/value.h"

/* The output lines, counted from 0, that were written for a value. */
typedef struct {
    KkValue value;
    guint first_line;
    guint end_line; /* one past the last */
} KkMark;

/* Bare names are offered to @root last. */
KkRenderer *kk_renderer_new(KkValue root, gpointer context, KkDiagnostics *diagnostics);
void kk_renderer_free(KkRenderer *renderer);

/* For the values' own functions. */
gpointer kk_renderer_get_context(const KkRenderer *renderer);

/* Renders a whole output. Returns NULL after an error. @marks, if given, takes the KkMarks. */
GString *kk_render(KkRenderer *renderer, const KkTemplate *template, GArray *marks);

/* Renders a short text about @subject, which is offered bare names first. The result lasts until
 * the next call. */
const char *kk_render_text(KkRenderer *renderer, const KkTemplate *template, KkValue subject);

gboolean kk_renderer_has_failed(const KkRenderer *renderer);
/* Ends the output; the caller has reported why. */
void kk_renderer_fail(KkRenderer *renderer);

/* For a value's `write`. */

void kk_write_text(KkRenderer *renderer, const char *text, gsize length);
void kk_write_value(KkRenderer *renderer, KkValue value);
/* Without the template's last line end. @subject, unless undefined, is offered bare names first. */
void kk_write_template(KkRenderer *renderer, const KkTemplate *template, KkValue subject);
/* Writes @value, and records its lines under @tag. */
void kk_write_marked(KkRenderer *renderer, KkValue value, KkValue tag);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkRenderer, kk_renderer_free)

#include "base/diagnostics.h"

enum {
    MAX_ERRORS_WITH_SUGGESTIONS = 200
};

static void
free_diagnostic(gpointer data)
{
    KkDiagnostic *diagnostic = data;
    g_free(diagnostic->message);
    g_free(diagnostic->suggestion);
    g_free(diagnostic->path);
    g_clear_pointer(&diagnostic->source, kk_source_unref);
    g_free(diagnostic);
}

KkDiagnostics *
kk_diagnostics_new(void)
{
    KkDiagnostics *diagnostics = g_new0(KkDiagnostics, 1);
    diagnostics->items = g_ptr_array_new_with_free_func(free_diagnostic);
    return diagnostics;
}

void
kk_diagnostics_free(KkDiagnostics *diagnostics)
{
    g_ptr_array_unref(diagnostics->items);
    g_free(diagnostics);
}

static guint *
counter_for(KkDiagnostics *diagnostics, KkSeverity severity)
{
    return severity == KK_SEVERITY_ERROR ? &diagnostics->n_errors : &diagnostics->n_warnings;
}

KkDiagnostic *
kk_diagnostics_add_valist(KkDiagnostics *diagnostics, KkSeverity severity, const char *path,
                          const char *format, va_list args)
{
    KkDiagnostic *diagnostic = g_new0(KkDiagnostic, 1);
    diagnostic->severity = severity;
    diagnostic->path = g_strdup(path);
    diagnostic->message = g_strdup_vprintf(format, args);
    g_ptr_array_add(diagnostics->items, diagnostic);
    (*counter_for(diagnostics, severity))++;
    return diagnostic;
}

KkDiagnostic *
kk_error_in_file(KkDiagnostics *diagnostics, const char *path, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    KkDiagnostic *error =
        kk_diagnostics_add_valist(diagnostics, KK_SEVERITY_ERROR, path, format, args);
    va_end(args);
    return error;
}

KkDiagnostic *
kk_error_at(KkDiagnostics *diagnostics, KkSource *source, gsize offset, gsize length,
            const char *format, ...)
{
    va_list args;
    va_start(args, format);
    KkDiagnostic *error =
        kk_diagnostics_add_valist(diagnostics, KK_SEVERITY_ERROR, source->path, format, args);
    va_end(args);
    error->source = kk_source_ref(source);
    error->offset = MIN(offset, source->length);
    error->length = length;
    return error;
}

KkDiagnostic *
kk_warning_at(KkDiagnostics *diagnostics, const char *code, KkSource *source, gsize offset,
              const char *format, ...)
{
    va_list args;
    va_start(args, format);
    KkDiagnostic *warning =
        kk_diagnostics_add_valist(diagnostics, KK_SEVERITY_WARNING, source->path, format, args);
    va_end(args);
    warning->code = code;
    warning->source = kk_source_ref(source);
    warning->offset = MIN(offset, source->length);
    return warning;
}

void
kk_diagnostic_suggest(KkDiagnostic *diagnostic, const char *suggestion)
{
    g_free(diagnostic->suggestion);
    diagnostic->suggestion = g_strdup(suggestion);
}

gboolean
kk_diagnostics_want_suggestions(const KkDiagnostics *diagnostics)
{
    return diagnostics->n_errors <= MAX_ERRORS_WITH_SUGGESTIONS;
}

static int
compare_offsets(gconstpointer left, gconstpointer right, gpointer unused G_GNUC_UNUSED)
{
    const KkDiagnostic *a = *(KkDiagnostic *const *)left;
    const KkDiagnostic *b = *(KkDiagnostic *const *)right;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

void
kk_diagnostics_sort(KkDiagnostics *diagnostics, guint first)
{
    GPtrArray *items = diagnostics->items;
    if (first < items->len)
        g_qsort_with_data(items->pdata + first, (int)(items->len - first), sizeof(gpointer),
                          compare_offsets, NULL);
}

void
kk_diagnostics_remove_owned(KkDiagnostics *diagnostics, gconstpointer owner)
{
    for (guint i = diagnostics->items->len; i-- > 0;) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        if (diagnostic->owner == owner) {
            (*counter_for(diagnostics, diagnostic->severity))--;
            g_ptr_array_remove_index(diagnostics->items, i);
        }
    }
}

void
kk_diagnostics_clear(KkDiagnostics *diagnostics)
{
    g_ptr_array_set_size(diagnostics->items, 0);
    diagnostics->n_errors = diagnostics->n_warnings = 0;
}

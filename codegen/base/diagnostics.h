/* Errors and warnings, collected so that one run reports them all. */
#pragma once

#include "base/source.h"

#include <glib/gi18n-lib.h>

typedef enum {
    KK_SEVERITY_ERROR,
    KK_SEVERITY_WARNING,
} KkSeverity;

/* A stretch of one value in a machine. Unlike a line and column, it holds while the machine is
 * edited. model/place.h makes and reads these. */
typedef struct {
    const struct KkElement *element;
    int part;     /* a KkAttr, or one of KK_PART_* */
    guint start;  /* bytes into the value */
    guint length; /* 0 for all of it */
} KkPlace;

typedef struct {
    KkSeverity severity;
    const char *code; /* a warning's stable name, such as "dead-end"; else NULL */
    char *message;
    char *suggestion; /* what was probably meant, or NULL */
    char *path;
    KkSource *source; /* NULL if the fault has no line */
    gsize offset;
    gsize length;
    KkPlace place;       /* all zero outside machines */
    gconstpointer owner; /* see kk_diagnostics_remove_owned() */
} KkDiagnostic;

typedef struct {
    GPtrArray *items; /* of KkDiagnostic */
    guint n_errors;
    guint n_warnings;
} KkDiagnostics;

KkDiagnostics *kk_diagnostics_new(void);
void kk_diagnostics_free(KkDiagnostics *diagnostics);

/* Each returns the new diagnostic, which the list owns. */
KkDiagnostic *kk_diagnostics_add_valist(KkDiagnostics *diagnostics, KkSeverity severity,
                                        const char *path, const char *format, va_list args)
    G_GNUC_PRINTF(4, 0);
KkDiagnostic *kk_error_in_file(KkDiagnostics *diagnostics, const char *path, const char *format,
                               ...) G_GNUC_PRINTF(3, 4);
KkDiagnostic *kk_error_at(KkDiagnostics *diagnostics, KkSource *source, gsize offset, gsize length,
                          const char *format, ...) G_GNUC_PRINTF(5, 6);
KkDiagnostic *kk_warning_at(KkDiagnostics *diagnostics, const char *code, KkSource *source,
                            gsize offset, const char *format, ...) G_GNUC_PRINTF(5, 6);

/* @suggestion may be NULL. */
void kk_diagnostic_suggest(KkDiagnostic *diagnostic, const char *suggestion);

/* A suggestion costs a pass over every name, so a flood of errors goes without. */
gboolean kk_diagnostics_want_suggestions(const KkDiagnostics *diagnostics);

/* Orders the diagnostics from index @first on by their position in their one file. */
void kk_diagnostics_sort(KkDiagnostics *diagnostics, guint first);
void kk_diagnostics_remove_owned(KkDiagnostics *diagnostics, gconstpointer owner);
void kk_diagnostics_clear(KkDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkDiagnostics, kk_diagnostics_free)

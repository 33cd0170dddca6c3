/* Other tools' formats, which `export` and `import` choose among by a file's extension. */
#pragma once

#include "base/diagnostics.h"
#include "model/machine.h"

/* All zero gives the defaults. A format reads those that bear on it. */
typedef struct {
    gboolean params;        /* a sheet lists the params instead of the states */
    gboolean decimal_comma; /* a sheet has semicolons between cells, and commas in numbers */
    const char *lang;       /* overrides the language of a StateGo file */
} KkConvertOptions;

/* How many states or declarations an import changed, and how many it added. */
typedef struct {
    guint n_changed;
    guint n_added;
} KkImportCounts;

/* A format has any of these functions. Each returns NULL after reporting an error. */
typedef struct {
    const char *extension; /* in lower case, with its dot */
    /* @machine may have errors. @path only names the output in messages. */
    GString *(*write)(const KkMachine *machine, const char *path, const KkConvertOptions *options,
                      KkDiagnostics *diagnostics);
    KkMachine *(*read)(const char *path, const KkConvertOptions *options,
                       KkDiagnostics *diagnostics);
    /* Returns a copy of @machine with the file's changes. */
    KkMachine *(*update)(const KkMachine *machine, const char *path, KkImportCounts *counts,
                         KkDiagnostics *diagnostics);
} KkFormat;

typedef enum {
    KK_FORMAT_WRITE,
    KK_FORMAT_READ,
    KK_FORMAT_UPDATE,
} KkFormatUse;

/* NULL unless a format that has this use goes by @path's extension, in any case. */
const KkFormat *kk_format_find(const char *path, KkFormatUse use);
/* Such as ".csv, .dot or .mmd". */
char *kk_format_dup_extensions(KkFormatUse use);

/* Writes atomically, and leaves alone a file that already holds the same. */
gboolean kk_format_export(const KkFormat *format, const KkMachine *machine, const char *path,
                          const KkConvertOptions *options, KkDiagnostics *diagnostics);

/* Makes from .psgg files what StateGo's converter makes. Nothing here writes to the disk. */
#pragma once

#include "base/diagnostics.h"

typedef struct {
    char *path; /* from the current folder, or absolute if that of the .psgg is */
    char *real_path;
    GString *bytes;
    GString *old_bytes;  /* NULL if there was no such file */
    gboolean is_whole;   /* or else it is the user's own source, with new regions */
    gboolean has_banner; /* the old file was written whole by StateGo or by Karakuri */
} KkPsggOutput;

/* One run, over any number of files. A later one sees the outputs of the earlier. */
typedef struct {
    const char *root;   /* NULL for the git work tree, or else the current folder */
    gboolean force;     /* fill a region that seems to have lost its end mark */
    GPtrArray *outputs; /* of KkPsggOutput */
    GPtrArray *inputs;  /* the paths of the templates, includes and macro files that were read */
    GPtrArray *sought;  /* every path that was looked at, whether or not it exists */
} KkPsggRun;

KkPsggRun *kk_psgg_run_new(const char *root, gboolean force);
void kk_psgg_run_free(KkPsggRun *run);

/* After an error, the outputs must not be written. */
gboolean kk_psgg_generate(KkPsggRun *run, const char *path, KkDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPsggRun, kk_psgg_run_free)

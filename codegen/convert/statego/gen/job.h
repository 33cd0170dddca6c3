/* What the parts of the generator share while they work on one .psgg. */
#pragma once

#include "base/arena.h"
#include "convert/statego/gen/generate.h"
#include "convert/statego/psgg.h"

/* Where a line was written: so many lines below an offset. */
typedef struct {
    KkSource *source;
    gsize offset;
    guint lines_down;
} KkPsggOrigin;

typedef struct KkPsggMacros KkPsggMacros;

typedef struct {
    KkPsggRun *run;
    const KkPsgg *psgg;
    KkDiagnostics *diagnostics;
    KkArena *arena;

    /* Absolute paths. */
    char *root;
    char *folder; /* of the .psgg */
    char *path;   /* of the .psgg */
    char *output_folder;
    char *include_folder; /* NULL if none is set */

    gboolean is_splicing;
    gboolean is_vba;
    const char *prefix;
    KkPsggValue state_template;
    KkPsggMacros *macros;

    GPtrArray *sources;      /* of the other files, kept for the values that point into them */
    GHashTable *includes;    /* see forms.c */
    GHashTable *patterns;    /* see patterns.c */
    GHashTable *state_texts; /* see state-text.c */
    gsize state_text_size;   /* of all of those */
    GHashTable *warnings;    /* those already given */
} KkPsggJob;

KkPsggOrigin kk_psgg_origin(KkPsggValue value);

/* A key of setting.ini. If it is missing, the origin is that sheet. */
KkPsggValue kk_psgg_job_get_setting(const KkPsggJob *job, const char *section, const char *key);

/* Returns FALSE after reporting that it is empty. */
gboolean kk_psgg_job_require_setting(const KkPsggJob *job, const char *section, const char *key,
                                     KkPsggValue *value);

/* Returns FALSE. */
gboolean kk_psgg_fail(const KkPsggJob *job, KkPsggOrigin origin, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Says each thing once for each place. */
void kk_psgg_warn(const KkPsggJob *job, const char *code, KkPsggOrigin origin, const char *format,
                  ...) G_GNUC_PRINTF(4, 5);

/* Returns NULL after reporting an unknown one. */
const char *kk_psgg_job_find_encoding(const KkPsggJob *job, KkSlice name, KkPsggOrigin origin);

/* Appends the bytes of generated text, and warns of a character that the encoding lacks. */
void kk_psgg_job_encode(const KkPsggJob *job, GString *out, KkSlice text, const char *encoding,
                        KkPsggOrigin origin);

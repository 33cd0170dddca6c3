/* A StateGo file (*.psgg), read whole: its header, table, sheets and pictures. */
#pragma once

#include "convert/statego/table.h"

typedef enum {
    KK_PSGG_STATE_TEMPLATE,
    KK_PSGG_FILE_TEMPLATE,
    KK_PSGG_SETTINGS,
    KK_PSGG_CONFIG,
    KK_PSGG_HELP,
    KK_PSGG_ITEMS_INFO,
    KK_PSGG_N_SHEETS
} KkPsggSheet;

typedef struct {
    KkSource *source; /* what the offsets of values point into */
    KkPsggIni *header;
    KkPsggTable *table;
    KkPsggValue sheets[KK_PSGG_N_SHEETS]; /* trimmed */
    KkPsggIni *settings;                  /* setting.ini */
    KkPsggIni *config;
    GHashTable *pictures; /* a hash to its image in base64, which may hold white space */
} KkPsgg;

/* Whether the name ends in ".psgg", in any case. */
gboolean kk_psgg_is_path(const char *path);

/* Both return NULL after reporting an error. Neither reads any other file. */
KkPsgg *kk_psgg_read(const char *path, KkDiagnostics *diagnostics);
KkPsgg *kk_psgg_parse(const char *path, const char *bytes, gsize length,
                      KkDiagnostics *diagnostics);
void kk_psgg_free(KkPsgg *psgg);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPsgg, kk_psgg_free)

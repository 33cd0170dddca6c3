/* The text of pack.ini, with the packs that it extends beneath it. GKeyFile would serve, but for
 * its having no positions and no way to continue a long list. */
#pragma once

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/text.h"

typedef struct KkSetting KkSetting;
struct KkSetting {
    const char *section; /* "scope" in [scope global] */
    const char *subject; /* "global" there; else "" */
    const char *key;
    const char *value;
    KkSource *source;
    guint section_offset;
    guint key_offset;
    guint value_offset;
    gboolean appends;             /* it is written `key += value` */
    const KkSetting *appended_to; /* what that adds to, if anything */
};

typedef struct {
    KkArena *arena;
    GPtrArray *settings; /* in the order that their keys first appear */
    GHashTable *indices;
    GPtrArray *sources;
} KkManifest;

KkManifest *kk_manifest_new(void);
void kk_manifest_free(KkManifest *manifest);

/* Reads @source over what is there. Returns FALSE after reporting its faulty lines. */
gboolean kk_manifest_read(KkManifest *manifest, KkSource *source, KkDiagnostics *diagnostics);

const KkSetting *kk_manifest_find(const KkManifest *manifest, const char *section,
                                  const char *subject, const char *key);
/* The settings of every section of that name, whatever its subject. */
GPtrArray *kk_manifest_list(const KkManifest *manifest, const char *section);

/* The words of a setting, which may be NULL, after those that it adds to. */
GStrv kk_setting_dup_words(const KkSetting *setting);

/* Points at the value. */
KkDiagnostic *kk_setting_error(const KkSetting *setting, KkDiagnostics *diagnostics,
                               const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The index of the value among @choices; 0 for no setting, and after an error. */
int kk_setting_choose(const KkSetting *setting, const char *const *choices,
                      KkDiagnostics *diagnostics);
gboolean kk_setting_get_flag(const KkSetting *setting, KkDiagnostics *diagnostics);
/* A whole number of at least @least; G_MAXUINT for no setting, an empty one, and after an error. */
guint kk_setting_get_limit(const KkSetting *setting, gint32 least, KkDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkManifest, kk_manifest_free)

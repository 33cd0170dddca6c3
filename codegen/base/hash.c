#include "base/hash.h"

static guint64
get_seed(void)
{
    static gsize seed = 0;
    if (g_once_init_enter(&seed))
        g_once_init_leave(&seed, ((gsize)g_get_real_time() ^ GPOINTER_TO_SIZE(&seed)) | 1);
    return seed;
}

static guint64
mix(guint64 hash, guint64 word)
{
    const guint64 golden_ratio = G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash = (hash ^ word) * golden_ratio;
    hash = (hash ^ hash >> 32) * golden_ratio;
    return hash ^ hash >> 32;
}

guint
kk_text_hash(gconstpointer text)
{
    guint64 hash = get_seed();
    guint64 word = 0;
    guint n_bytes = 0;
    for (const guchar *p = text; *p; p++) {
        word = word << 8 | *p;
        if (++n_bytes % sizeof word == 0)
            hash = mix(hash, word);
    }
    return (guint)mix(hash, word);
}

const char *
kk_intern(const char *text)
{
    static GMutex mutex;
    static GHashTable *texts;
    g_mutex_lock(&mutex);
    if (!texts)
        texts = g_hash_table_new(kk_text_hash, g_str_equal);
    char *kept = g_hash_table_lookup(texts, text);
    if (!kept) {
        kept = g_strdup(text);
        g_hash_table_add(texts, kept);
    }
    g_mutex_unlock(&mutex);
    return kept;
}

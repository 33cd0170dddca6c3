#include "app/preferences.h"

#include "target/deliver.h"

enum {
    MAX_SIZE = 16384
};

static char *
dup_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "karakuri", "editor.ini", NULL);
}

GKeyFile *
kk_preferences_load(void)
{
    g_autofree char *path = dup_path();
    GKeyFile *preferences = g_key_file_new();
    g_key_file_load_from_file(preferences, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return preferences;
}

void
kk_preferences_store(GKeyFile *preferences)
{
    gsize length = 0;
    g_autofree char *text = g_key_file_to_data(preferences, &length, NULL);
    g_autofree char *path = dup_path();
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_REBUILDABLE);
    if (!kk_file_holds(path, text, length) && kk_make_folder_for(path, ignored) &&
        kk_write_batch_add(batch, path, text, length, ignored))
        kk_write_batch_commit(batch, ignored);
}

int
kk_preferences_get_size(GKeyFile *preferences, const char *group, const char *key, int fallback)
{
    int size = g_key_file_get_integer(preferences, group, key, NULL);
    return size > 0 && size <= MAX_SIZE ? size : fallback;
}

gboolean
kk_preferences_get_flag(GKeyFile *preferences, const char *group, const char *key,
                        gboolean fallback)
{
    g_autoptr(GError) error = NULL;
    gboolean flag = g_key_file_get_boolean(preferences, group, key, &error);
    return error ? fallback : flag;
}

#include "castle.h"
#include "measure.h"

#include "support/test-paths.h"

enum {
    STATES_PER_SCENE = 10,
    STATES_PER_QUEST = 5,
};

static void
append_scenes(GString *out, const char *pattern, guint n_scenes)
{
    for (guint n = 0; n < n_scenes; n++) {
        g_autoptr(GString) scene = g_string_new(pattern);
        g_autofree char *number = g_strdup_printf("%u", n);
        g_autofree char *next = g_strdup_printf("%u", (n + 1) % n_scenes);
        g_string_replace(scene, "@N@", number, 0);
        g_string_replace(scene, "@NEXT@", next, 0);
        g_string_append(out, scene->str);
    }
}

/* What stands between two @REPEAT@ lines of the pattern is written once for each scene. */
static gboolean
write_scenes(const char *pattern_path, guint n_scenes, const char *path, GError **error)
{
    g_autofree char *pattern = NULL;
    if (!g_file_get_contents(pattern_path, &pattern, NULL, error))
        return FALSE;
    g_auto(GStrv) parts = g_strsplit(pattern, "@REPEAT@\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; parts[i]; i++)
        append_scenes(text, parts[i], i % 2 == 1 ? n_scenes : 1);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

gboolean
write_castle(const char *folder, guint n_states, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%u.ksm", folder, n_states);
    return write_scenes(TEST_SOURCE_DIR "/tests/bench/castle.ksm.in", n_states / STATES_PER_SCENE,
                        path, error);
}

gboolean
write_quests(const char *folder, guint n_states, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%u.psgg", folder, n_states);
    g_autofree char *source = g_build_filename(folder, HAND_WRITTEN_FILE, NULL);
    return write_scenes(TEST_SOURCE_DIR "/tests/bench/quests.psgg.in", n_states / STATES_PER_QUEST,
                        path, error) &&
           write_scenes(TEST_SOURCE_DIR "/tests/bench/quests.cs.in", 1, source, error);
}

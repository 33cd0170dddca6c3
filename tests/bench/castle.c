#include "castle.h"

#include "support/test-paths.h"

enum {
    STATES_PER_SCENE = 10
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

/* What stands between two @REPEAT@ lines of castle.ksm.in is written once for each scene. */
gboolean
write_castle(const char *folder, guint n_states, GError **error)
{
    g_autofree char *pattern = NULL;
    if (!g_file_get_contents(TEST_SOURCE_DIR "/tests/bench/castle.ksm.in", &pattern, NULL, error))
        return FALSE;
    g_auto(GStrv) parts = g_strsplit(pattern, "@REPEAT@\n", -1);
    g_autoptr(GString) xml = g_string_new(NULL);
    for (guint i = 0; parts[i]; i++)
        append_scenes(xml, parts[i], i % 2 == 1 ? n_states / STATES_PER_SCENE : 1);
    g_autofree char *path = g_strdup_printf("%s/%u.ksm", folder, n_states);
    return g_file_set_contents(path, xml->str, (gssize)xml->len, error);
}

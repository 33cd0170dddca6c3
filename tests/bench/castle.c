#include "castle.h"
#include "measure.h"

#include "support/test-paths.h"

enum {
    STATES_PER_SCENE = 10,
    STATES_PER_QUEST = 5,
};

static void
fill_in_number(GString *text, const char *mark, guint number)
{
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_string_replace(text, mark, digits, 0);
}

/* Five letters, one for each digit of @number, that are all an 'a' but for their accents. */
static void
fill_in_accents(GString *text, const char *mark, guint number)
{
    static const char *const letters[] = {"a", "à", "á", "â", "ã", "ä", "å", "ā", "ă", "ą"};
    g_autoptr(GString) word = g_string_new(NULL);
    for (guint unit = 10000; unit > 0; unit /= 10)
        g_string_append(word, letters[number / unit % 10]);
    g_string_replace(text, mark, word->str, 0);
}

static void
append_copy(GString *out, const char *pattern, guint n, guint count)
{
    g_autoptr(GString) copy = g_string_new(pattern);
    fill_in_number(copy, "@N@", n);
    fill_in_number(copy, "@AFTER@", n + 1);
    fill_in_number(copy, "@NEXT@", (n + 1) % count);
    fill_in_number(copy, "@COUNT@", count);
    fill_in_accents(copy, "@ACCENTS@", n);
    fill_in_accents(copy, "@NEXT_ACCENTS@", (n + 1) % count);
    g_string_append(out, copy->str);
}

char *
expand_pattern(const char *name, guint count, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/tests/bench/%s.in", TEST_SOURCE_DIR, name);
    g_autofree char *pattern = NULL;
    if (!g_file_get_contents(path, &pattern, NULL, error))
        return NULL;
    g_auto(GStrv) parts = g_strsplit(pattern, "@REPEAT@\n", -1);
    GString *text = g_string_new(NULL);
    for (guint i = 0; parts[i]; i++) {
        for (guint n = 0; n < (i % 2 == 1 ? count : 1); n++)
            append_copy(text, parts[i], n, count);
    }
    return g_string_free(text, FALSE);
}

static gboolean
write_pattern(const char *name, guint count, const char *path, GError **error)
{
    g_autofree char *text = expand_pattern(name, count, error);
    return text && g_file_set_contents(path, text, -1, error);
}

gboolean
write_castle(const char *folder, guint n_states, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%u.ksm", folder, n_states);
    return write_pattern("castle.ksm", n_states / STATES_PER_SCENE, path, error);
}

gboolean
write_quests(const char *folder, guint n_states, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%u.psgg", folder, n_states);
    g_autofree char *source = g_build_filename(folder, HAND_WRITTEN_FILE, NULL);
    return write_pattern("quests.psgg", n_states / STATES_PER_QUEST, path, error) &&
           write_pattern("quests.cs", 1, source, error);
}

/* Prints each row's CPU time as a ratio to its baseline's. Arguments pick rows by a part of their
 * title. A missed aim is marked, but only a failed command or a wrong result is an error. */
#include "measure.h"

#include "support/test-paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KARAKURI TEST_BUILD_DIR "/karakuri"
#define BUILT(name) TEST_BUILD_DIR "/tests/bench/" name

enum {
    STATES_PER_SCENE = 10
};

/* Both commands of a row must print the same. */
static const struct {
    const char *title;
    double aim;
    guint repeats;
    Command work;
    Command baseline;
} ROWS[] = {
    {"gen of 10,000 states to C / xmllint --noout",
     3,
     21,
     {KARAKURI, "gen", "../10000.ksm", "-t", "c", "-o", "."},
     {"xmllint", "--noout", "../10000.ksm"}},
    {"gen of 100,000 states / 10,000 states",
     12,
     7,
     {KARAKURI, "gen", "../100000.ksm", "-t", "c", "-o", "."},
     {KARAKURI, "gen", "../10000.ksm", "-t", "c", "-o", "."}},
    {"C tick of a ring / hand-written switch",
     1.25,
     21,
     {BUILT("ring-generated")},
     {BUILT("ring-by-hand")}},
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
static gboolean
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

static gboolean
is_wanted(const char *title, char **patterns)
{
    gboolean wanted = !patterns[0];
    while (*patterns)
        wanted |= strstr(title, *patterns++) != NULL;
    return wanted;
}

static gboolean
measure_rows(const char *folder, char **patterns, GError **error)
{
    printf("%-46s %7s %15s %6s %9s %9s\n", "Work / baseline", "Ratio", "Quartiles", "Aim", "Work",
           "Baseline");
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        Comparison found;
        if (!is_wanted(ROWS[i].title, patterns))
            continue;
        if (!compare_commands(ROWS[i].work, ROWS[i].baseline, folder, ROWS[i].repeats, &found,
                              error))
            return FALSE;
        if (!found.same_output) {
            g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "%s: the two results differ",
                        ROWS[i].title);
            return FALSE;
        }
        printf("%-46s %6.2fx %6.2f to %5.2f %5gx %6.0f ms %6.0f ms%s\n", ROWS[i].title,
               found.ratio.median, found.ratio.low, found.ratio.high, ROWS[i].aim,
               found.work.median * 1000, found.baseline.median * 1000,
               found.ratio.median > ROWS[i].aim ? "  missed" : "");
        fflush(stdout);
    }
    return TRUE;
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    gboolean passed = folder && write_castle(folder, 10000, &error) &&
                      write_castle(folder, 100000, &error) &&
                      measure_rows(folder, argv + 1, &error);
    if (folder)
        remove_flat_folder(folder);
    if (!passed)
        g_printerr("bench: %s\n", error->message);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

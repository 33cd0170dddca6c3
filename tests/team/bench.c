/* Whether `diff` and `merge` grow in proportion to the machine, in time and in memory. */
#include "bench/castle.h"
#include "bench/measure.h"
#include "support/test-paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Shell commands, in which $0 is the program and $1 the versions' stem. */
#define DIFF "exec \"$0\" diff $1-ours.ksm $1-theirs.ksm >/dev/null"
#define MERGE "cp $1-ours.ksm m.ksm && exec \"$0\" merge $1.ksm m.ksm $1-theirs.ksm"
#define SHELL(script, stem)                                                                        \
    {                                                                                              \
        "sh", "-c", script, TEST_BUILD_DIR "/karakuri", stem                                       \
    }

enum {
    AIM = 12,
    REPEATS = 7,
};

/* Each side edits something in every scene, and one of them renames a state in each. */
static const struct {
    const char *name;
    const char *pattern;
    const char *replacement;
} SIDES[] = {
    {"ours", "Search", "Seek"},
    {"theirs", "ticks &lt; 12", "ticks &lt; 15"},
};

static const struct {
    const char *title;
    Command large;
    Command small;
} ROWS[] = {
    {"diff of 100,000 states / 10,000 states", SHELL(DIFF, "../100000"), SHELL(DIFF, "../10000")},
    {"merge of 100,000 states / 10,000 states", SHELL(MERGE, "../100000"),
     SHELL(MERGE, "../10000")},
};

static gboolean
write_versions(const char *folder, guint n_states, GError **error)
{
    g_autofree char *path = g_strdup_printf("%s/%u.ksm", folder, n_states);
    g_autofree char *base = NULL;
    gboolean passed =
        write_castle(folder, n_states, error) && g_file_get_contents(path, &base, NULL, error);
    for (gsize i = 0; i < G_N_ELEMENTS(SIDES) && passed; i++) {
        g_auto(GStrv) parts = g_strsplit(base, SIDES[i].pattern, -1);
        g_autofree char *edited = g_strjoinv(SIDES[i].replacement, parts);
        g_autofree char *side = g_strdup_printf("%s/%u-%s.ksm", folder, n_states, SIDES[i].name);
        passed = g_file_set_contents(side, edited, -1, error);
    }
    return passed;
}

/* In MiB, or 0 if the command fails. It forks, because a spawned child would inherit our own peak.
 */
static double
measure_peak_memory(const Command command, const char *folder)
{
    g_autofree char *scratch = g_build_filename(folder, "run", NULL);
    g_mkdir_with_parents(scratch, 0700);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(scratch) == 0)
            execvp(command[0], (char *const *)command);
        _exit(EXIT_FAILURE);
    }
    struct rusage usage;
    int status = 0;
    gboolean passed = child > 0 && wait4(child, &status, 0, &usage) == child && status == 0;
    remove_flat_folder(scratch);
    return passed ? (double)usage.ru_maxrss / 1024 : 0;
}

static gboolean
measure_rows(const char *folder, GError **error)
{
    print_heading();
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        Comparison found;
        if (!compare_commands(ROWS[i].large, ROWS[i].small, folder, REPEATS, &found, error))
            return FALSE;
        print_row(ROWS[i].title, AIM, &found);
        double large = measure_peak_memory(ROWS[i].large, folder);
        double small = measure_peak_memory(ROWS[i].small, folder);
        if (large == 0 || small == 0) {
            g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "%s failed", ROWS[i].title);
            return FALSE;
        }
        printf("%-46s %6.2fx %20dx %5.0f MiB %5.0f MiB%s\n", "  its peak memory", large / small,
               AIM, large, small, large / small > AIM ? "  missed" : "");
    }
    return TRUE;
}

int
main(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    gboolean passed = folder && write_versions(folder, 10000, &error) &&
                      write_versions(folder, 100000, &error) && measure_rows(folder, &error);
    if (folder)
        remove_flat_folder(folder);
    if (!passed)
        g_printerr("bench: %s\n", error->message);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

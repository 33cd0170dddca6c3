#include "measure.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

typedef struct {
    const char *const *argv;
    double *seconds;
    char *output;
} Side;

void
remove_flat_folder(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_remove(file);
    }
    g_rmdir(path);
}

static double
children_cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void
copy_hand_written_file(const char *folder, const char *scratch)
{
    g_autofree char *from = g_build_filename(folder, HAND_WRITTEN_FILE, NULL);
    g_autofree char *to = g_build_filename(scratch, HAND_WRITTEN_FILE, NULL);
    g_autofree char *text = NULL;
    if (g_file_get_contents(from, &text, NULL, NULL))
        g_file_set_contents(to, text, -1, NULL);
}

static gboolean
run(Side *side, guint repeat, const char *folder, GError **error)
{
    g_autofree char *scratch = g_build_filename(folder, "run", NULL);
    g_mkdir(scratch, 0700);
    copy_hand_written_file(folder, scratch);
    g_clear_pointer(&side->output, g_free);
    g_autofree char *messages = NULL;
    int status = 0;
    double before = children_cpu_seconds();
    gboolean passed = g_spawn_sync(scratch, (char **)side->argv, NULL, G_SPAWN_SEARCH_PATH, NULL,
                                   NULL, &side->output, &messages, &status, error) &&
                      g_spawn_check_wait_status(status, error);
    side->seconds[repeat] = children_cpu_seconds() - before;
    remove_flat_folder(scratch);
    if (!passed && messages)
        g_printerr("%s", messages);
    g_prefix_error(error, "%s: ", side->argv[0]);
    return passed;
}

static int
compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

Spread
spread_of(double *values, guint count)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return (Spread){values[count / 4], values[count / 2], values[count - 1 - count / 4]};
}

/* The two take turns, and turns at going first, so that a busy moment slows both. The first pair
 * only warms the caches. */
gboolean
compare_commands(const Command work, const Command baseline, const char *folder, guint repeats,
                 Comparison *result, GError **error)
{
    g_autofree double *work_seconds = g_new0(double, repeats + 1);
    g_autofree double *baseline_seconds = g_new0(double, repeats + 1);
    g_autofree double *ratios = g_new0(double, repeats + 1);
    Side sides[] = {{work, work_seconds, NULL}, {baseline, baseline_seconds, NULL}};
    gboolean passed = TRUE;
    for (guint i = 0; i <= repeats && passed; i++) {
        passed = run(&sides[i % 2], i, folder, error) && run(&sides[1 - i % 2], i, folder, error);
        ratios[i] = work_seconds[i] / baseline_seconds[i];
    }
    *result = (Comparison){.work = spread_of(work_seconds + 1, repeats),
                           .baseline = spread_of(baseline_seconds + 1, repeats),
                           .ratio = spread_of(ratios + 1, repeats),
                           .same_output = g_strcmp0(sides[0].output, sides[1].output) == 0};
    g_free(sides[0].output);
    g_free(sides[1].output);
    return passed;
}

gboolean
is_wanted(const char *title, char **patterns)
{
    gboolean wanted = !patterns[0];
    while (*patterns)
        wanted |= strstr(title, *patterns++) != NULL;
    return wanted;
}

void
print_heading(void)
{
    printf("%-46s %7s %15s %6s %9s %9s\n", "Work / baseline", "Ratio", "Quartiles", "Aim", "Work",
           "Baseline");
}

void
print_row(const char *title, double aim, const Comparison *found)
{
    g_autofree char *aim_text = aim > 0 ? g_strdup_printf("%gx", aim) : g_strdup("none");
    printf("%-46s %6.2fx %6.2f to %5.2f %6s %6.1f ms %6.1f ms%s\n", title, found->ratio.median,
           found->ratio.low, found->ratio.high, aim_text, found->work.median * 1000,
           found->baseline.median * 1000, aim > 0 && found->ratio.median > aim ? "  missed" : "");
    fflush(stdout);
}

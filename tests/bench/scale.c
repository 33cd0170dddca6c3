/* How the command compares with xmllint, and whether its time and memory grow in proportion to the
 * machine. Arguments pick rows by a part of their title. */
#include "castle.h"
#include "measure.h"

#include "support/test-paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define KARAKURI TEST_BUILD_DIR "/karakuri"

enum {
    GROWTH = 10,
    GROWTH_AIM = 12,
};

typedef struct {
    const char *title;
    const char *pattern;
    guint count; /* of its repeats, in the larger machine */
    guint repeats;
} Shape;

static const Shape SHAPES[] = {
    {"100,000 states", "castle.ksm", 10000, 7},
    {"10,000 branches", "shapes/branches.ksm", 10000, 3},
    {"30,000 bases", "shapes/bases.ksm", 30000, 3},
    {"10,000 calls", "shapes/calls.ksm", 10000, 3},
    {"10,000 like names", "shapes/names.ksm", 10000, 3},
    {"a 1 MB cell", "shapes/cell.ksm", 32000, 3},
};

/* Shell scripts, in which $0 is the program and $1 the stem of a machine's versions. */
static const struct {
    const char *name;
    const char *script;
} COMMANDS[] = {
    {"gen", "exec \"$0\" gen $1.ksm -t c -o ."},
    {"check", "exec \"$0\" check $1.ksm"},
    {"fmt", "cp $1.ksm m.ksm && exec \"$0\" fmt m.ksm"},
    {"diff", "exec \"$0\" diff $1-ours.ksm $1-theirs.ksm >/dev/null"},
    {"merge", "cp $1-ours.ksm m.ksm && exec \"$0\" merge $1.ksm m.ksm $1-theirs.ksm"},
};

/* In each repeat of a pattern, one side renames a state and the other edits a number. */
static const struct {
    const char *suffix;
    const char *old_text;
    const char *new_text;
} VERSIONS[] = {
    {"", "Search", "Search"},
    {"-ours", "Search", "Seek"},
    {"-theirs", " 12", " 15"},
};

/* An aim of 0 is none. */
static const struct {
    const char *title;
    guint n_states;
    guint repeats;
    double time_aim;
    double memory_aim;
} XMLLINT_ROWS[] = {
    {"gen of 30 states / xmllint --noout", 30, 101, 2, 0},
    {"gen of 10,000 states / xmllint --noout", 10000, 21, 3, 0},
    {"gen of 100,000 states / xmllint --noout", 100000, 3, 0, 1.5},
};

typedef struct {
    const char *folder;
    char **patterns;
} Bench;

static gboolean
write_versions(const char *folder, const char *stem, const char *pattern, guint count,
               GError **error)
{
    g_autofree char *base = expand_pattern(pattern, count, error);
    gboolean passed = base != NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(VERSIONS) && passed; i++) {
        g_autoptr(GString) xml = g_string_new(NULL);
        const char *rest = base;
        for (const char *found; (found = strstr(rest, VERSIONS[i].old_text));
             rest = found + strlen(VERSIONS[i].old_text))
            g_string_append(g_string_append_len(xml, rest, found - rest), VERSIONS[i].new_text);
        g_autofree char *path = g_strdup_printf("%s/%s%s.ksm", folder, stem, VERSIONS[i].suffix);
        passed = g_file_set_contents(path, g_string_append(xml, rest)->str, -1, error);
    }
    return passed;
}

/* In MiB, or 0 if the command fails. It forks, since a spawned child would inherit our own peak. */
static double
measure_peak_memory(const Command command, const char *folder)
{
    g_autofree char *scratch = g_build_filename(folder, "run", NULL);
    g_mkdir_with_parents(scratch, 0700);
#ifdef __GLIBC__
    malloc_trim(0); /* a forked one still starts with what we hold now */
#endif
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
print_memory_row(const Command work, const Command baseline, const char *folder, double aim,
                 GError **error)
{
    double ours = measure_peak_memory(work, folder);
    double theirs = measure_peak_memory(baseline, folder);
    if (ours == 0 || theirs == 0) {
        g_set_error_literal(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                            "a command failed while its memory was measured");
        return FALSE;
    }
    printf("%-46s %6.2fx %20gx %5.0f MiB %5.0f MiB%s\n", "  its peak memory", ours / theirs, aim,
           ours, theirs, ours / theirs > aim ? "  missed" : "");
    (void)fflush(stdout);
    return TRUE;
}

static gboolean
measure_against_xmllint(const Bench *bench, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(XMLLINT_ROWS); i++) {
        if (!is_wanted(XMLLINT_ROWS[i].title, bench->patterns))
            continue;
        g_autofree char *file = g_strdup_printf("../%u.ksm", XMLLINT_ROWS[i].n_states);
        Command gen = {KARAKURI, "gen", file, "-t", "c", "-o", "."};
        Command xmllint = {"xmllint", "--noout", file};
        Comparison found;
        if (!write_castle(bench->folder, XMLLINT_ROWS[i].n_states, error) ||
            !compare_commands(gen, xmllint, bench->folder, XMLLINT_ROWS[i].repeats, &found, error))
            return FALSE;
        print_row(XMLLINT_ROWS[i].title, XMLLINT_ROWS[i].time_aim, &found);
        if (XMLLINT_ROWS[i].memory_aim > 0 &&
            !print_memory_row(gen, xmllint, bench->folder, XMLLINT_ROWS[i].memory_aim, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean
measure_growth(const Bench *bench, const Shape *shape, GError **error)
{
    gboolean written = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *title =
            g_strdup_printf("%s of %s / a tenth", COMMANDS[i].name, shape->title);
        if (!is_wanted(title, bench->patterns))
            continue;
        written =
            written ||
            (write_versions(bench->folder, "large", shape->pattern, shape->count, error) &&
             write_versions(bench->folder, "small", shape->pattern, shape->count / GROWTH, error));
        Command large = {"sh", "-c", COMMANDS[i].script, KARAKURI, "../large"};
        Command small = {"sh", "-c", COMMANDS[i].script, KARAKURI, "../small"};
        Comparison found;
        if (!written ||
            !compare_commands(large, small, bench->folder, shape->repeats, &found, error))
            return FALSE;
        print_row(title, GROWTH_AIM, &found);
        if (!print_memory_row(large, small, bench->folder, GROWTH_AIM, error))
            return FALSE;
    }
    return TRUE;
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    Bench bench = {folder, argv + 1};
    print_heading();
    gboolean passed = folder && measure_against_xmllint(&bench, &error);
    for (gsize i = 0; i < G_N_ELEMENTS(SHAPES) && passed; i++)
        passed = measure_growth(&bench, &SHAPES[i], &error);
    if (folder)
        remove_flat_folder(folder);
    if (!passed)
        g_printerr("bench: %s\n", error->message);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Holds generated code to hand-written code and to XState: its time, its size and what it
 * allocates. Arguments pick rows by a part of their title. A missed aim is marked, but only a
 * failed command or a wrong result is an error. */
#include "measure.h"

#include "base/paths.h"
#include "support/test-paths.h"

#include <stdio.h>
#include <stdlib.h>

#define BUILT(name) TEST_BUILD_DIR "/tests/bench/" name
#define RING(name) TEST_SOURCE_DIR "/tests/bench/ring/" name
#define DOTNET "dotnet", "exec", "--runtimeconfig", RING("runtimeconfig.json")
#define XSTATE_PAIRS 11
#define XSTATE_PAIRS_TEXT G_STRINGIFY(XSTATE_PAIRS)

typedef struct Row Row;
typedef gboolean Measure(const Row *row, const char *folder, GError **error);

struct Row {
    const char *title;
    Measure *measure;
    double aim;
    Command work;
    Command baseline;
};

enum {
    REPEATS = 15
};

static gboolean
fail(GError **error, const char *message)
{
    g_set_error_literal(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, message);
    return FALSE;
}

/* Runs a command that must print @count numbers. */
static gboolean
read_numbers(const Command command, double *numbers, guint count, GError **error)
{
    g_autofree char *output = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                      &status, error) ||
        !g_spawn_check_wait_status(status, error))
        return FALSE;
    char *rest = output;
    for (guint i = 0; i < count; i++) {
        const char *start = rest;
        numbers[i] = g_ascii_strtod(start, &rest);
        if (rest == start)
            return fail(error, "a number is missing from the output");
    }
    return TRUE;
}

static gboolean
measure_time(const Row *row, const char *folder, GError **error)
{
    Comparison found;
    if (!compare_commands(row->work, row->baseline, folder, REPEATS, &found, error))
        return FALSE;
    if (!found.same_output)
        return fail(error, "the two results differ");
    print_row(row->title, row->aim, &found);
    return TRUE;
}

static gboolean
measure_size(const Row *row, const char *folder G_GNUC_UNUSED, GError **error)
{
    double work = 0;
    double baseline = 0;
    if (!read_numbers(row->work, &work, 1, error) ||
        !read_numbers(row->baseline, &baseline, 1, error))
        return FALSE;
    printf("%-46s %6.2fx %15s %5gx %6.1f MB %6.1f MB%s\n", row->title, work / baseline, "",
           row->aim, work / 1e6, baseline / 1e6, work / baseline > row->aim ? "  missed" : "");
    return TRUE;
}

static gboolean
measure_allocation(const Row *row, const char *folder G_GNUC_UNUSED, GError **error)
{
    double bytes = 0;
    if (!read_numbers(row->work, &bytes, 1, error))
        return FALSE;
    printf("%-46s %23s %6g %7.0f B%s\n", row->title, "", row->aim, bytes,
           bytes > row->aim ? "  missed" : "");
    return TRUE;
}

/* The command times both sides itself, and the aim is how many times faster ours must be. */
static gboolean
measure_lead(const Row *row, const char *folder G_GNUC_UNUSED, GError **error)
{
    double numbers[XSTATE_PAIRS * 4];
    double ours[XSTATE_PAIRS];
    double theirs[XSTATE_PAIRS];
    double leads[XSTATE_PAIRS];
    if (!read_numbers(row->work, numbers, G_N_ELEMENTS(numbers), error))
        return FALSE;
    for (gsize i = 0; i < XSTATE_PAIRS; i++) {
        const double *pair = &numbers[i * 4]; /* seconds and a total, for each side */
        if (pair[1] != pair[3])
            return fail(error, "the two results differ");
        ours[i] = pair[0];
        theirs[i] = pair[2];
        leads[i] = theirs[i] / ours[i];
    }
    Spread lead = spread_of(leads, XSTATE_PAIRS);
    printf("%-46s %6.0fx %6.0f to %5.0f %5gx %6.2f ms %6.1f ms%s\n", row->title, lead.median,
           lead.low, lead.high, row->aim, spread_of(ours, XSTATE_PAIRS).median * 1000,
           spread_of(theirs, XSTATE_PAIRS).median * 1000, lead.median < row->aim ? "  missed" : "");
    return TRUE;
}

static const Row ROWS[] = {
    {"C ring / hand-written switch",
     measure_time,
     1.25,
     {BUILT("ring-generated")},
     {BUILT("ring-by-hand")}},
    {"C# ring, Mono / hand-written switch",
     measure_time,
     1.5,
     {"mono", BUILT("ring.exe")},
     {"mono", BUILT("ring-by-hand.exe")}},
    {"C# ring, Mono: allocated", measure_allocation, 0, {"mono", BUILT("ring.exe"), "bytes"}, {0}},
    {"C# ring, .NET / hand-written switch",
     measure_time,
     1.5,
     {DOTNET, BUILT("ring.exe")},
     {DOTNET, BUILT("ring-by-hand.exe")}},
    {"C# ring, .NET: allocated", measure_allocation, 0, {DOTNET, BUILT("ring.exe"), "bytes"}, {0}},
    {"Lua ring / hand-written table of functions",
     measure_time,
     1.5,
     {"lua5.4", RING("main.lua"), BUILT("ring.lua")},
     {"lua5.4", RING("main.lua"), RING("by-hand/ring.lua")}},
    {"Lua ring: allocated",
     measure_allocation,
     0,
     {"lua5.4", RING("main.lua"), BUILT("ring.lua"), "bytes"},
     {0}},
    {"JavaScript ring: times faster than XState",
     measure_lead,
     50,
     {"node-with-xstate", RING("main.mjs"), BUILT("ring.mjs"), XSTATE_PAIRS_TEXT},
     {0}},
    {"100,000 guards in C / hand-written: time",
     measure_time,
     1.5,
     {BUILT("guards/guards-generated")},
     {BUILT("guards/guards-by-hand")}},
    {"100,000 guards in C / hand-written: bytes",
     measure_size,
     2,
     {BUILT("guards/guards-generated"), "bytes"},
     {BUILT("guards/guards-by-hand"), "bytes"}},
};

static gboolean
measure_row(const Row *row, const char *folder, GError **error)
{
    g_autofree char *program = g_find_program_in_path(row->work[0]);
    if (!program && !g_path_is_absolute(row->work[0])) {
        printf("%-46s needs %s: run ./dev toolchains\n", row->title, row->work[0]);
        return TRUE;
    }
    gboolean passed = row->measure(row, folder, error);
    g_prefix_error(error, "%s: ", row->title);
    return passed;
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autoptr(GError) error = NULL;
    kk_add_toolchains_to_path();
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    gboolean passed = folder != NULL;
    print_heading();
    for (gsize i = 0; passed && i < G_N_ELEMENTS(ROWS); i++) {
        if (is_wanted(ROWS[i].title, argv + 1))
            passed = measure_row(&ROWS[i], folder, &error);
    }
    if (folder)
        remove_flat_folder(folder);
    if (!passed)
        g_printerr("bench-tick: %s\n", error->message);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

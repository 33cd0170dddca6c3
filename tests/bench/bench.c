/* Prints each row's CPU time as a ratio to its baseline's. Arguments pick rows by a part of their
 * title. A missed aim is marked, but only a failed command or a wrong result is an error. */
#include "castle.h"
#include "measure.h"

#include "support/test-paths.h"

#include <stdlib.h>

#define KARAKURI TEST_BUILD_DIR "/karakuri"
#define BUILT(name) TEST_BUILD_DIR "/tests/bench/" name
#define LUA_MAIN TEST_SOURCE_DIR "/tests/bench/ring/main.lua"

/* Both commands of a row must print the same, unless the baseline only prints the version. */
static const struct {
    const char *title;
    double aim;
    guint repeats;
    Command work;
    Command baseline;
} ROWS[] = {
    {"gen of a .psgg of 75 states / --version",
     15,
     21,
     {KARAKURI, "gen", "../75.psgg", "--root", ".."},
     {KARAKURI, "--version"}},
    {"gen of a .psgg of 750 states / 75 states",
     12,
     21,
     {KARAKURI, "gen", "../750.psgg", "--root", ".."},
     {KARAKURI, "gen", "../75.psgg", "--root", ".."}},
    {"C tick with an idle debug link / without",
     1.5,
     21,
     {BUILT("linked/ring-linked")},
     {BUILT("ring-generated")}},
    {"C# tick with an idle debug link / without",
     1.5,
     11,
     {"mono", BUILT("linked/ring.exe")},
     {"mono", BUILT("ring.exe")}},
    {"Lua tick with an idle debug link / without",
     1.5,
     11,
     {"lua5.4", LUA_MAIN, BUILT("linked/ring.lua")},
     {"lua5.4", LUA_MAIN, BUILT("ring.lua")}},
};

static gboolean
measure_rows(const char *folder, char **patterns, GError **error)
{
    print_heading();
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        Comparison found;
        if (!is_wanted(ROWS[i].title, patterns))
            continue;
        if (!compare_commands(ROWS[i].work, ROWS[i].baseline, folder, ROWS[i].repeats, &found,
                              error))
            return FALSE;
        if (!found.same_output && g_strcmp0(ROWS[i].baseline[1], "--version") != 0) {
            g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "%s: the two results differ",
                        ROWS[i].title);
            return FALSE;
        }
        print_row(ROWS[i].title, ROWS[i].aim, &found);
    }
    return TRUE;
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_setenv("KARAKURI_DEBUG_PORT", "0", TRUE); /* the link listens, where no editor looks */
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    gboolean passed = folder && write_quests(folder, 75, &error) &&
                      write_quests(folder, 750, &error) && measure_rows(folder, argv + 1, &error);
    if (folder)
        remove_flat_folder(folder);
    if (!passed)
        g_printerr("bench: %s\n", error->message);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

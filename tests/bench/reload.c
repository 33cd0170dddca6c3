/* Times the designer's loop by the clock: from saving an edit to its effect in the running dungeon,
 * beside a full rebuild of Daifugō. The arguments are Daifugō's programs, as Ninja names them. */
#include "measure.h"

#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define DUNGEON TEST_SOURCE_DIR "/examples/dungeon"
#define FIRST_WORDS "Slay the Warden"
#define FRAME (G_USEC_PER_SEC / 60)
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

enum {
    N_EDITS = 41,
    N_REBUILDS = 3,
    AIM_MS = 100,
};

typedef struct {
    GPid pid;
    int input;
    FILE *output;
} Child;

static gboolean
start_child(Child *child, const char *folder, const char *const *argv, GError **error)
{
    int output = -1;
    if (!g_spawn_async_with_pipes(folder, (char **)argv, NULL,
                                  G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                  &child->pid, &child->input, &output, NULL, error))
        return FALSE;
    child->output = fdopen(output, "r");
    return TRUE;
}

static void
end_child(Child *child)
{
    if (!child->output)
        return;
    kill(child->pid, SIGTERM);
    waitpid(child->pid, NULL, 0);
    close(child->input);
    fclose(child->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Child, end_child)

static gboolean
await_line(const Child *child, const char *part)
{
    char line[256];
    return fgets(line, sizeof line, child->output) && strstr(line, part);
}

/* Frames begin at each sixtieth of a second of the clock, whenever the save came. */
static gboolean
play_until(const Child *game, const char *words, GError **error)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE;
    do {
        g_usleep((gulong)(FRAME - g_get_monotonic_time() % FRAME));
        if (write(game->input, "\n", 1) != 1 || g_get_monotonic_time() > deadline) {
            g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "the game never said '%s'",
                        words);
            return FALSE;
        }
    } while (!await_line(game, words));
    return TRUE;
}

static gboolean
save_crawl(const char *folder, const char *words, GError **error)
{
    g_autofree char *original = NULL;
    if (!g_file_get_contents(DUNGEON "/crawl.ksm", &original, NULL, error))
        return FALSE;
    g_autoptr(GString) text = g_string_new(original);
    g_string_replace(text, FIRST_WORDS, words, 1);
    g_autofree char *path = g_build_filename(folder, "crawl.ksm", NULL);
    return g_file_set_contents(path, text->str, -1, error);
}

static double
seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static gboolean
time_edits(const char *folder, Spread *result, GError **error)
{
    static const char *const watch[] = {(TEST_BUILD_DIR "/karakuri"),
                                        "gen",
                                        "crawl.ksm",
                                        (DUNGEON "/monster.ksm"),
                                        (DUNGEON "/generator.ksm"),
                                        "-t",
                                        "lua",
                                        "--with",
                                        "reload",
                                        "--watch",
                                        NULL};
    static const char *const play[] = {"lua5.4", (TEST_SOURCE_DIR "/tests/bench/reload-game.lua"),
                                       NULL};
    g_auto(Child) watcher = {0};
    g_auto(Child) game = {0};
    g_setenv("LUA_PATH_5_4", "./?.lua;" DUNGEON "/?.lua;" DUNGEON "/?/init.lua", TRUE);
    if (!save_crawl(folder, FIRST_WORDS, error) || !start_child(&watcher, folder, watch, error))
        return FALSE;
    await_line(&watcher, "up to date");
    if (!start_child(&game, folder, play, error) || !play_until(&game, FIRST_WORDS, error))
        return FALSE;

    double seconds[N_EDITS];
    for (int i = 0; i < N_EDITS; i++) {
        g_autofree char *words = g_strdup_printf("Edit %d:", i);
        /* So that the saves fall all over a frame, and over the watcher's own period. */
        g_usleep(2UL * FRAME * (gulong)(N_EDITS + i) / N_EDITS);
        gint64 start = g_get_monotonic_time();
        if (!save_crawl(folder, words, error) || !play_until(&game, words, error))
            return FALSE;
        seconds[i] = seconds_since(start);
    }
    *result = spread_of(seconds, N_EDITS);
    return TRUE;
}

static gboolean
run_in_build_folder(char **argv, GError **error)
{
    int status = 0;
    return g_spawn_sync(TEST_BUILD_DIR, argv, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                        &status, error) &&
           g_spawn_check_wait_status(status, error);
}

static gboolean
time_rebuilds(char **programs, Spread *result, GError **error)
{
    static const char *const clean[] = {"find",
                                        ".",
                                        "(",
                                        "-path",
                                        "./examples/daifugo/*",
                                        "-o",
                                        "-path",
                                        "./daifugo*.p/*",
                                        ")",
                                        "(",
                                        "-name",
                                        "*.o",
                                        "-o",
                                        "-name",
                                        "daifugo.[ch]",
                                        ")",
                                        "-delete",
                                        NULL};
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, "ninja");
    g_strv_builder_addv(words, (const char **)programs);
    g_auto(GStrv) build = g_strv_builder_end(words);
    g_setenv("CCACHE_DISABLE", "1", TRUE);
    double seconds[N_REBUILDS];
    for (int i = 0; i < N_REBUILDS; i++) {
        if (!run_in_build_folder((char **)clean, error))
            return FALSE;
        gint64 start = g_get_monotonic_time();
        if (!run_in_build_folder(build, error))
            return FALSE;
        seconds[i] = seconds_since(start);
    }
    *result = spread_of(seconds, N_REBUILDS);
    return TRUE;
}

static void
print_time(const char *title, Spread spread, const char *remark)
{
    printf("%-46s %8.0f ms %6.0f to %6.0f  %s\n", title, spread.median * 1000, spread.low * 1000,
           spread.high * 1000, remark);
    fflush(stdout);
}

int
main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("karakuri-bench-XXXXXX", &error);
    Spread edit = {0};
    Spread rebuild = {0};
    signal(SIGPIPE, SIG_IGN);
    printf("%-46s %11s %16s\n", "By the clock", "Median", "Quartiles");
    if (folder && time_edits(folder, &edit, &error))
        print_time("Saving an edit to its effect in a Lua game", edit,
                   edit.median * 1000 < AIM_MS ? "aim: 100 ms" : "aim: 100 ms  missed");
    if (!error && argc > 1 && time_rebuilds(argv + 1, &rebuild, &error)) {
        g_autofree char *ratio = g_strdup_printf("%.0fx as long", rebuild.median / edit.median);
        print_time("A full C rebuild of Daifugo", rebuild, ratio);
    }
    if (folder)
        remove_flat_folder(folder);
    if (error)
        g_printerr("bench: %s\n", error->message);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}

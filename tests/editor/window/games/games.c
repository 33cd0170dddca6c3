#include "games.h"

#include "support/harness.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

#define HOST(name) source_path("tests/editor/window/games/%s", name)

static GSubprocess *game;

const char *const *
build_guards(const char *target)
{
    static const char *argv[3];
    REQUIRE(CHECK_STATUS(
        KARAKURI("gen", source_path(GUARD_MACHINE), "-t", target, "--with", "debug", "-o", "."),
        0));
    memset(argv, 0, sizeof argv);
    if (g_str_equal(target, "c")) {
        REQUIRE(CHECK_STATUS(RUN("cc", "-I.", HOST("guards.c"), "guard.c", "-o", "guards"), 0));
        argv[0] = "./guards";
    } else if (g_str_equal(target, "csharp") && need_program("mcs") && need_program("mono")) {
        REQUIRE(CHECK_STATUS(RUN("mcs", "-out:guards.exe", HOST("Guards.cs"), "guard.cs"), 0));
        argv[0] = "mono";
        argv[1] = "guards.exe";
    } else if (g_str_equal(target, "lua") && need_program("lua5.4")) {
        argv[0] = "lua5.4";
        argv[1] = HOST("guards.lua");
    }
    return argv[0] ? argv : NULL;
}

static void
die_with_test(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void
start_game(const char *const *argv, const char *port)
{
    stop_game();
    g_unlink(GAME_LOG);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_setenv(launcher, "KARAKURI_DEBUG_PORT", port, TRUE);
    g_subprocess_launcher_set_stdout_file_path(launcher, GAME_LOG);
    g_subprocess_launcher_set_child_setup(launcher, die_with_test, NULL, NULL);
    game = g_subprocess_launcher_spawnv(launcher, argv, NULL);
    REQUIRE(game);
}

void
type_into_game(const char *text)
{
    REQUIRE(g_output_stream_write_all(g_subprocess_get_stdin_pipe(game), text, strlen(text), NULL,
                                      NULL, NULL));
}

int
finish_game(void)
{
    g_autoptr(GSubprocess) ended = g_steal_pointer(&game);
    g_output_stream_close(g_subprocess_get_stdin_pipe(ended), NULL, NULL);
    g_subprocess_wait(ended, NULL, NULL);
    return g_subprocess_get_status(ended);
}

void
stop_game(void)
{
    if (!game)
        return;
    g_subprocess_force_exit(game);
    finish_game();
}

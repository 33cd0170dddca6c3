#include "interpreter.h"

#include "request.h"
#include "runners.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* A runaway script can fill more than this in its two seconds. */
#define MEMORY_LIMIT ((rlim_t)2 << 30)

typedef struct {
    const char *name;
    const char *extension;
    const char *runner;     /* the resource */
    const char *command[8]; /* the runner's source follows it */
    const char *separator;  /* ends the interpreter's own options, if it needs that */
} Language;

static const Language LANGUAGES[] = {
    {"Python", ".py", "/daifugo/runner.py", {"python3", "-Bu", "-Xutf8", "-c"}, NULL},
    {"Ruby", ".rb", "/daifugo/runner.rb", {"ruby", "--disable-gems", "-Eutf-8", "-e"}, "--"},
};

static const Language *
find_language(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (gsize i = 0; extension && i < G_N_ELEMENTS(LANGUAGES); i++) {
        if (g_ascii_strcasecmp(extension, LANGUAGES[i].extension) == 0)
            return &LANGUAGES[i];
    }
    return NULL;
}

const char *
script_language(const char *path)
{
    const Language *language = find_language(path);
    return language ? language->name : NULL;
}

static GStrv
make_command(const Language *language, const char *path, const char *request)
{
    g_autoptr(GBytes) runner =
        g_resource_lookup_data(runners_get_resource(), language->runner, 0, NULL);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();

    g_strv_builder_addv(command, (const char **)language->command);
    /* A resource ends with a NUL. */
    g_strv_builder_add(command, g_bytes_get_data(runner, NULL));
    if (language->separator)
        g_strv_builder_add(command, language->separator);
    g_strv_builder_add_many(command, path, request, NULL);
    return g_strv_builder_end(command);
}

/* Runs between fork and exec. */
static void
confine_child(G_GNUC_UNUSED gpointer data)
{
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_DATA, &(struct rlimit){MEMORY_LIMIT, MEMORY_LIMIT});
#ifdef __linux__
    /* In its own session, the child no longer hears the Ctrl+C that ends the game. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

GSubprocess *
interpreter_start(const char *path, const char *request, int answer_fd, int output_fd,
                  GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_take_fd(launcher, answer_fd, ANSWER_FD);
    g_subprocess_launcher_take_stdout_fd(launcher, output_fd);
    g_subprocess_launcher_set_child_setup(launcher, confine_child, NULL, NULL);
    /* Or the order of a set of strings would differ each time that a seed is played. */
    g_subprocess_launcher_setenv(launcher, "PYTHONHASHSEED", "0", TRUE);

    const Language *language = find_language(path);
    if (!language) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            "a script's name must end in .py or .rb");
        return NULL;
    }
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "there is no such file");
        return NULL;
    }
    g_autofree char *program = g_find_program_in_path(language->command[0]);
    if (!program) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                    "the %s interpreter, %s, was not found", language->name, language->command[0]);
        return NULL;
    }
    g_auto(GStrv) command = make_command(language, path, request);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)command, error);
}

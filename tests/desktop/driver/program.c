/* The program's process: its surroundings, the line to its probe, and what is kept of a failure. */
#include "desktop/probe/line.h"
#include "internal.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 60,
    POLL_MICROSECONDS = 15000,
};

static const char LOG[] = "program.log";

/* Nothing moves or blinks by itself, and text looks the same everywhere. */
static const char SETTINGS[] = "[Settings]\n"
                               "gtk-enable-animations=false\n"
                               "gtk-cursor-blink=false\n"
                               "gtk-font-name=Cantarell 11\n"
                               "gtk-xft-antialias=1\n"
                               "gtk-xft-hinting=1\n"
                               "gtk-xft-hintstyle=hintslight\n"
                               "gtk-xft-rgba=none\n";

static struct {
    GPid pid; /* 0 once it has ended */
    int status;
    int probe;
    gsize excused; /* so many bytes of its log */
    GString *steps;
    gint64 start;
} program = {.probe = -1};

void
end_with_parent(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void
prepare_child(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* So that a read-only folder stops root too. */
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    signal(SIGXFSZ, SIG_IGN);
}

/* The folder for LOCPATH. A locale takes seconds to compile, so it is kept with the build. */
static const char *
compile_locale(const char *name)
{
    const char *folder = build_path("tests/desktop/locales");
    const char *locale = format_text("%s/%s.UTF-8", folder, name);
    if (!g_file_test(locale, G_FILE_TEST_EXISTS)) {
        const char *unfinished = format_text("%s.%d", locale, getpid());
        g_mkdir_with_parents(folder, 0777);
        REQUIRE(CHECK_STATUS(RUN("localedef", "-i", name, "-f", "UTF-8", unfinished), 0));
        g_rename(unfinished, locale);
    }
    return folder;
}

/* Nothing of the user's own desktop gets in. */
static GStrv
make_environment(Program launch)
{
    g_autofree char *folder = g_get_current_dir();
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *inherited[] = {"PATH",         "DISPLAY",       "X_SERVER_PID",
                               "ASAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE"};
    for (gsize i = 0; i < G_N_ELEMENTS(inherited); i++) {
        if (g_getenv(inherited[i]))
            g_strv_builder_add(words, format_text("%s=%s", inherited[i], g_getenv(inherited[i])));
    }
    /* A program may use only the ports that its case has taken. */
    const char *ports = launch.debug_ports ? launch.debug_ports : "off";
    g_strv_builder_add(words, format_text("KARAKURI_DEBUG_PORT=%s", ports));
    g_strv_builder_add_many(
        words, format_text("HOME=%s/home", folder), format_text("XDG_RUNTIME_DIR=%s/home", folder),
        format_text("LANG=%s.UTF-8", launch.locale ? launch.locale : "C"),
        format_text("ADW_DEBUG_COLOR_SCHEME=prefer-%s", launch.dark ? "dark" : "light"),
        format_text("LSAN_OPTIONS=%s", leaks_get_options()),
        "DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local",
        "GSK_RENDERER=cairo", "GDK_DEBUG=gl-disable", "GTK_A11Y=test", "G_DEBUG=fatal-warnings",
        NULL);
    if (launch.locale)
        g_strv_builder_add(words, format_text("LOCPATH=%s", compile_locale(launch.locale)));
    return g_strv_builder_end(words);
}

static gboolean
has_ended(int options)
{
    if (program.pid && waitpid(program.pid, &program.status, options) == program.pid)
        program.pid = 0;
    return !program.pid;
}

void
kill_program(void)
{
    if (program.pid)
        kill(program.pid, SIGKILL);
    has_ended(0);
    if (program.probe >= 0)
        close(program.probe);
    program.probe = -1;
}

void
set_program_frozen(gboolean frozen)
{
    if (program.pid)
        kill(program.pid, frozen ? SIGSTOP : SIGCONT);
}

static void
spawn(Program launch)
{
    g_auto(GStrv) environment = make_environment(launch);
    int ends[2] = {-1, -1};
    REQUIRE(launch.unprobed || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    int log = g_open(LOG, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    REQUIRE(g_spawn_async_with_pipes_and_fds(
        NULL, launch.argv, (const char *const *)environment, G_SPAWN_DO_NOT_REAP_CHILD,
        prepare_child, NULL, -1, log, log, &ends[1], (int[]){PROBE_FD}, launch.unprobed ? 0 : 1,
        &program.pid, NULL, NULL, NULL, NULL));
    close(log);
    if (!launch.unprobed)
        close(ends[1]);
    program.probe = ends[0];
    program.excused = 0;
}

void
start_program(Program launch)
{
    kill_program();
    screen_open();
    screen_clear();
    if (!program.steps)
        program.steps = g_string_new(NULL);
    if (!g_file_test(LOG, G_FILE_TEST_EXISTS))
        g_string_truncate(program.steps, 0);
    program.start = g_get_monotonic_time();
    g_autofree char *command = g_strjoinv(" ", (char **)launch.argv);
    note_step("start %s", command);
    write_file("home/.config/gtk-4.0/settings.ini", SETTINGS);
    spawn(launch);
    switch_to_window("*");
}

void
expect_exit(void)
{
    note_step("expect the program to end");
    for (Wait wait = {.what = "the program to end"}; !has_ended(WNOHANG);)
        keep_waiting(&wait);
    kill_program();
    const char *unexpected = leaks_judge(read_file(LOG) + program.excused);
    CHECK_INT(program.status, 0);
    if (*unexpected)
        FAIL("the program printed\n%s", unexpected);
}

void
expect_printed(const char *part)
{
    expect_file(LOG, part);
    program.excused = strlen(read_file(LOG));
}

void
quit_program(void)
{
    press("ctrl+q");
    expect_exit();
}

void
limit_file_size(const char *bytes)
{
    CHECK_STATUS(
        RUN("prlimit", format_text("--pid=%d", program.pid), format_text("--fsize=%s:", bytes)), 0);
}

/* NULL if the program has ended, or hangs. */
static const char *
try_to_ask(const char *question, const char *argument)
{
    struct pollfd reply = {.fd = program.probe, .events = POLLIN};
    if (program.probe < 0 || !send_line(program.probe, format_text("%s %s", question, argument)))
        return NULL;
    if (poll(&reply, 1, PATIENCE_SECONDS * 1000) != 1) {
        /* A late answer must not be taken for the next one. */
        shutdown(program.probe, SHUT_RDWR);
        return NULL;
    }
    g_autofree char *answer = receive_line(program.probe);
    return answer ? format_text("%s", answer) : NULL;
}

const char *
ask(const char *question, const char *argument)
{
    const char *answer = try_to_ask(question, argument ? argument : "");
    if (!answer)
        give_up(format_text("the program did not answer \"%s\"", question));
    return answer;
}

void
settle(void)
{
    /* A program that has closed its end is on its way out, which is for the next step to judge. */
    gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    if (!try_to_ask("idle", "") && g_get_monotonic_time() >= deadline)
        give_up("the program never comes to rest");
}

void
note_step(const char *format, ...)
{
    g_string_append_printf(program.steps, "%6.2f ",
                           (double)(g_get_monotonic_time() - program.start) / G_USEC_PER_SEC);
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(program.steps, format, args);
    va_end(args);
    g_string_append_c(program.steps, '\n');
}

void
give_up(const char *reason)
{
    g_autofree char *here = g_get_current_dir();
    const char *folder = build_path("window-failures/%s", strrchr(here, '-') + 1);
    write_file(format_text("%s/steps.txt", folder), program.steps->str);
    screen_capture(format_text("%s/screen.png", folder), TRUE);
    const char *questions[] = {"widgets", "state"};
    for (gsize i = 0; i < G_N_ELEMENTS(questions); i++) {
        const char *answer = try_to_ask(questions[i], "");
        if (!answer)
            break;
        write_file(format_text("%s/%s.txt", folder, questions[i]), answer);
    }
    kill_program();
    harness_abandon(__FILE__, __LINE__,
                    format_text("%s\nsee %s\n%s", reason, folder, read_file(LOG)));
}

void
keep_waiting(Wait *wait)
{
    const char *patience = g_getenv("WINDOW_PATIENCE");
    gint64 seconds = patience ? g_ascii_strtoll(patience, NULL, 10) : PATIENCE_SECONDS;
    if (!wait->deadline)
        wait->deadline = g_get_monotonic_time() + seconds * G_TIME_SPAN_SECOND;
    if (!program.pid)
        give_up(format_text("the program ended during the wait for %s", wait->what));
    if (g_get_monotonic_time() > wait->deadline)
        give_up(format_text("waited in vain for %s", wait->what));
    /* After the checks above, so that the caller looks once more at what an ended program left. */
    if (!has_ended(WNOHANG))
        g_usleep(POLL_MICROSECONDS);
}

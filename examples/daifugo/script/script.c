/* A run always ends with the child's exit. An answer, a time limit or a cancellation only kills
 * the child. */
#include "script.h"

#include "capture.h"
#include "interpreter.h"
#include "request.h"

#include <signal.h>
#include <unistd.h>

enum {
    /* From the runner's "started", so that a busy machine's slow start is not the script's fault.
     */
    RUN_SECONDS = 2,
    START_SECONDS = 30,
};

typedef struct {
    char *name; /* the script's path, fit to show */
    int seat;
    GSubprocess *child;
    pid_t group; /* 0 if the child was gone before it could be asked */
    Capture *answer;
    Capture *output;
    GSource *clock;
    gulong cancel_handler;
    gboolean started;
    gboolean late;
    Cards cards;
} Run;

static void
run_free(gpointer data)
{
    Run *run = data;
    g_free(run->name);
    g_clear_object(&run->child);
    g_clear_pointer(&run->answer, capture_free);
    g_clear_pointer(&run->output, capture_free);
    g_clear_pointer(&run->clock, g_source_unref);
    g_free(run);
}

/* Also kills whatever the script has started. */
static void
kill_child(Run *run)
{
    if (run->group > 0)
        kill(-run->group, SIGKILL);
}

/* Valid UTF-8, with nothing that a terminal would take for a command. */
static char *
make_printable(const char *text, gsize length)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '\n' || c == '\t' || !g_unichar_iscntrl(c))
            g_string_append_unichar(printable, c);
    }
    return g_string_free(printable, FALSE);
}

/* The runner's second line, or NULL until the whole of it has come. */
static char *
dup_answer(const Run *run)
{
    const GString *text = run->answer->text;
    if (!g_str_has_prefix(text->str, ANSWER_STARTED))
        return NULL;
    const char *line = text->str + strlen(ANSWER_STARTED);
    const char *end = memchr(line, '\n', text->len - strlen(ANSWER_STARTED));
    return end ? make_printable(line, end - line) : NULL;
}

static void
on_answer(gpointer data)
{
    Run *run = data;
    g_autofree char *answer = dup_answer(run);
    if (answer) {
        kill_child(run);
    } else if (!run->started) {
        run->started = TRUE;
        g_source_set_ready_time(run->clock,
                                g_get_monotonic_time() + RUN_SECONDS * G_TIME_SPAN_SECOND);
    }
}

static gboolean
on_time_up(gpointer data)
{
    Run *run = data;
    run->late = TRUE;
    kill_child(run);
    return G_SOURCE_CONTINUE;
}

static void
on_cancelled(G_GNUC_UNUSED GCancellable *cancellable, gpointer data)
{
    kill_child(data);
}

static void
show_output(const Run *run)
{
    g_autofree char *text = make_printable(run->output->text->str, run->output->text->len);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++)
        g_printerr("[seat %d] %s\n", run->seat, *line);
    if (run->output->cut)
        g_printerr("[seat %d] (the rest of this turn's output is left out)\n", run->seat);
}

static char *
explain_silence(const Run *run)
{
    if (run->late && run->started)
        return g_strdup_printf("timed out after %d seconds", RUN_SECONDS);
    if (run->late)
        return g_strdup_printf("the interpreter did not start in %d seconds", START_SECONDS);
    if (g_subprocess_get_if_signaled(run->child))
        return g_strdup_printf("ended by signal %d (%s)", g_subprocess_get_term_sig(run->child),
                               g_strsignal(g_subprocess_get_term_sig(run->child)));
    return g_strdup_printf("exited with status %d and no result",
                           g_subprocess_get_exit_status(run->child));
}

static gboolean
read_outcome(Run *run, GError **error)
{
    g_autofree char *answer = dup_answer(run);
    if (answer)
        return request_read_answer(answer, run->name, &run->cards, error);

    g_autofree char *cause = explain_silence(run);
    g_set_error(error, G_IO_ERROR, run->late ? G_IO_ERROR_TIMED_OUT : G_IO_ERROR_FAILED, "%s: %s",
                run->name, cause);
    return FALSE;
}

static void
on_exited(G_GNUC_UNUSED GObject *child, G_GNUC_UNUSED GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    Run *run = g_task_get_task_data(task);

    kill_child(run);
    g_source_destroy(run->clock);
    g_cancellable_disconnect(g_task_get_cancellable(task), run->cancel_handler);
    capture_catch_up(run->answer);
    capture_catch_up(run->output);
    if (!g_cancellable_is_cancelled(g_task_get_cancellable(task)))
        show_output(run);

    GError *error = NULL;
    gboolean answered = read_outcome(run, &error);
    /* Now, as the caller may keep the task, and the pipes' callbacks must not outlast the child. */
    g_clear_pointer(&run->answer, capture_free);
    g_clear_pointer(&run->output, capture_free);
    if (answered)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static gboolean
start_child(Run *run, const char *path, const ScriptView *view, GError **error)
{
    int answer_fd, output_fd;
    run->answer = capture_new(&answer_fd, G_PRIORITY_DEFAULT, on_answer, run, error);
    if (!run->answer)
        return FALSE;
    /* Below a window's drawing, which a flood would otherwise hold up. */
    run->output = capture_new(&output_fd, G_PRIORITY_DEFAULT_IDLE, NULL, NULL, error);
    if (!run->output) {
        close(answer_fd);
        return FALSE;
    }

    g_autofree char *request = request_write(view);
    run->child = interpreter_start(path, request, answer_fd, output_fd, error);
    if (!run->child)
        return FALSE;
    const char *pid = g_subprocess_get_identifier(run->child);
    run->group = pid ? (pid_t)g_ascii_strtoll(pid, NULL, 10) : 0;
    return TRUE;
}

void
script_run_async(const char *path, const ScriptView *view, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Run *run = g_new0(Run, 1);
    run->name = g_filename_display_name(path);
    run->seat = view->seat;
    g_task_set_task_data(task, run, run_free);

    GError *error = NULL;
    if (!start_child(run, path, view, &error)) {
        g_prefix_error(&error, "%s: ", run->name);
        g_task_return_error(task, error);
        return;
    }

    run->clock = g_timeout_source_new(START_SECONDS * 1000);
    g_source_set_callback(run->clock, on_time_up, run, NULL);
    g_source_attach(run->clock, g_task_get_context(task));
    if (cancellable)
        run->cancel_handler =
            g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), run, NULL);
    g_subprocess_wait_async(run->child, NULL, on_exited, g_steal_pointer(&task));
}

gboolean
script_run_finish(GAsyncResult *result, Cards *cards, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), FALSE);

    if (!g_task_propagate_boolean(G_TASK(result), error))
        return FALSE;
    const Run *run = g_task_get_task_data(G_TASK(result));
    *cards = run->cards;
    return TRUE;
}

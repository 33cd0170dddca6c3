#include "trial.h"

#include "random/sample.h"

#include <string.h>

enum {
    MAX_BATCH = 40
};

typedef struct {
    Trial trial;
    const char *folder;
    gboolean is_written;
    gboolean awaits_batch;
} Work;

/* Those of the wanted cases that no batch has built yet, in the order in which they run. */
static GQueue unbuilt = G_QUEUE_INIT;

const char *
write_random_machine(const Target *target, TrialKind kind, guint32 number, const char *folder)
{
    g_autoptr(RandomSample) sample = kind == TRIAL_GLOSSARY ? random_sample_new_glossary(number)
                                     : *target->refuses ? random_sample_new_without_floats(number)
                                                        : random_sample_new(number);
    g_autofree char *stem = random_sample_write(sample, folder, NULL);
    REQUIRE(stem);
    return format_text("%s", stem);
}

static void
write_inputs(Work *work)
{
    Trial *trial = &work->trial;
    if (work->is_written)
        return;
    work->is_written = TRUE;
    remove_tree(work->folder);
    if (trial->kind != TRIAL_FILES)
        trial->machine = trial->script =
            write_random_machine(trial->target, trial->kind, trial->number, work->folder);
}

static const char *
code_folder(const Work *work)
{
    return format_text("%s/code", work->folder);
}

static Outcome
run_compiled(const Work *work)
{
    const Trial *trial = &work->trial;
    const char *tool = work->awaits_batch
                           ? format_text("%s='%s'", trial->target->batch,
                                         source_path("tests/targets/support/stand-in.sh"))
                           : trial->variant;
    return RUN(trial->variant, tool, "karakuri", "run", format_text("%s.ksm", trial->machine),
               "--scenario", format_text("%s.scenario", trial->script), "-t", trial->target->name,
               "--keep", code_folder(work));
}

/* The first run of each trial stops at the stand-in, which notes what the tool was to do. */
static void
run_batch(const Target *target)
{
    g_autoptr(GPtrArray) command = g_ptr_array_new();
    g_ptr_array_add(command, (gpointer)target_path(target, "batch.sh"));
    while (command->len <= MAX_BATCH && unbuilt.head &&
           ((const Work *)unbuilt.head->data)->trial.target == target) {
        Work *work = g_queue_pop_head(&unbuilt);
        write_inputs(work);
        run_compiled(work);
        if (g_file_test(format_text("%s/batch.arguments", code_folder(work)), G_FILE_TEST_EXISTS))
            g_ptr_array_add(command, (gpointer)code_folder(work));
    }
    g_ptr_array_add(command, NULL);
    CHECK_STATUS(run_argv(NULL, (const char *const *)command->pdata), 0);
}

/* Only the interpreter warns of a division by zero, so warnings are left out. */
static const char *
errors_in(const char *report)
{
    g_autoptr(GString) errors = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (strstr(*line, ": error: "))
            g_string_append_printf(errors, "%s\n", *line);
    }
    return format_text("%s", errors->str);
}

/* A few random scenarios expect what is false, and then both must fail in the same way. */
static gboolean
check_trace(const Work *work)
{
    const Trial *trial = &work->trial;
    Outcome expected = {.err = ""};
    if (trial->kind != TRIAL_FILES)
        expected = KARAKURI("run", format_text("%s.ksm", trial->machine), "--scenario",
                            format_text("%s.scenario", trial->script));
    Outcome compiled = run_compiled(work);
    return CHECK_STATUS(compiled, expected.status) &&
           CHECK_STR(errors_in(compiled.err), errors_in(expected.err)) &&
           CHECK_STR(compiled.out, read_file(format_text("%s.trace", trial->script)));
}

static gboolean
generate_only(const Work *work)
{
    return CHECK_STATUS(KARAKURI("gen", format_text("%s.ksm", work->trial.machine), "-t",
                                 work->trial.target->name, "-o", code_folder(work)),
                        0);
}

static gboolean
check_code(const Work *work)
{
    const Trial *trial = &work->trial;
    const char *script = target_path(trial->target, "check.sh");
    return (trial->target->runs && !g_file_test(script, G_FILE_TEST_EXISTS)) ||
           CHECK_STATUS(RUN_IN(code_folder(work), trial->variant, script), 0);
}

static void
run_trial(gconstpointer data)
{
    Work *work = (Work *)data;
    if (g_queue_peek_head(&unbuilt) == work)
        run_batch(work->trial.target);
    write_inputs(work);
    if ((work->trial.target->runs ? check_trace(work) : generate_only(work)) && check_code(work))
        remove_tree(work->folder);
    else
        FAIL("its files are in %s", work->folder);
}

void
add_trial(const char *name, Trial trial)
{
    g_autofree char *leaf =
        g_strcanon(g_strdup(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '-');
    Work *work = g_new(Work, 1);
    *work = (Work){.trial = trial,
                   .folder = build_path("target-trials/%s", leaf),
                   .awaits_batch = trial.target->batch && !trial.alone};
    if (work->awaits_batch && is_case_wanted(name))
        g_queue_push_tail(&unbuilt, work);
    add_case(name, run_trial, work, g_free);
}

/* Runs the registered cases under CUnit and reports them as TAP. */
#include "support/harness.h"

#include "base/paths.h"

#include <CUnit/CUnit.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *name;
    void (*function)(void); /* from TEST(), or from TEST_CASES() if there is no name */
    CaseFunc run;
    gconstpointer data;
    GDestroyNotify free_data;
} Case;

static GQueue registered = G_QUEUE_INIT;
static GQueue cases = G_QUEUE_INIT;
static const Case *current;
static char *skip_reason;
static char **patterns;

void
harness_register(const char *name, void (*function)(void))
{
    Case *entry = g_new(Case, 1);
    *entry = (Case){.name = g_strdup(name), .function = function};
    g_queue_push_tail(&registered, entry);
}

void
add_case(const char *name, CaseFunc run, gconstpointer data, GDestroyNotify free_data)
{
    Case *entry = g_new(Case, 1);
    *entry = (Case){.name = g_strdup(name), .run = run, .data = data, .free_data = free_data};
    g_queue_push_tail(&cases, entry);
}

static void
free_case(gpointer data)
{
    Case *entry = data;
    if (entry->free_data)
        entry->free_data((gpointer)entry->data);
    g_free(entry->name);
    g_free(entry);
}

gboolean
is_case_wanted(const char *name)
{
    for (char **pattern = patterns; *pattern; pattern++) {
        if (strstr(name, *pattern))
            return TRUE;
    }
    return !patterns[0];
}

const char *
get_case_name(void)
{
    return current->name;
}

void
skip_case(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_free(skip_reason);
    skip_reason = g_strdup_vprintf(format, args);
    va_end(args);
}

void
remove_tree(const char *path)
{
    if (g_remove(path) == 0)
        return;
    g_chmod(path, 0700);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_rmdir(path);
}

static void
run_current(void)
{
    if (current->run)
        current->run(current->data);
    else
        current->function();
}

static void
print_failures(void)
{
    for (CU_pFailureRecord record = CU_get_failure_list(); record; record = record->pNext) {
        g_auto(GStrv) lines = g_strsplit(record->strCondition, "\n", -1);
        printf("# %s:%u:\n", record->strFileName, record->uiLineNumber);
        for (char **line = lines; *line; line++) {
            g_autofree char *valid = g_utf8_make_valid(*line, -1);
            printf("#   %s\n", valid);
        }
    }
}

/* CUnit is given one test, which stands for each case in turn. */
static gboolean
run_case(CU_pSuite suite, CU_pTest test, const Case *entry, guint number)
{
    g_autofree char *home = g_get_current_dir();
    g_autofree char *folder = g_dir_make_tmp("karakuri-test-XXXXXX", NULL);
    if (!folder || g_chdir(folder) != 0)
        g_error("cannot make a working folder in %s", g_get_tmp_dir());

    current = entry;
    CU_run_test(suite, test);
    g_chdir(home);
    remove_tree(folder);

    g_autofree char *skipped = g_steal_pointer(&skip_reason);
    gboolean idle = !skipped && CU_get_number_of_asserts() == 0;
    gboolean passed = !idle && CU_get_number_of_failures() == 0;
    printf("%s %u - %s", passed ? "ok" : "not ok", number, entry->name);
    if (passed && skipped)
        printf(" # SKIP %s", skipped);
    puts(idle ? "\n# the case asserts nothing" : "");
    print_failures();
    return passed;
}

static void
collect_cases(void)
{
    for (Case *entry; (entry = g_queue_pop_head(&registered));) {
        if (entry->name) {
            g_queue_push_tail(&cases, entry);
        } else {
            entry->function();
            free_case(entry);
        }
    }
}

int
main(int argc G_GNUC_UNUSED, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    g_setenv("PATH", format_text("%s:%s", build_path("."), g_getenv("PATH")), TRUE);
    kk_add_toolchains_to_path();
    patterns = argv + 1;
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    if (CU_initialize_registry() != CUE_SUCCESS)
        return EXIT_FAILURE;
    CU_pSuite suite = CU_add_suite(argv[0], NULL, NULL);
    CU_pTest test = CU_add_test(suite, "case", run_current);

    collect_cases();
    guint count = 0;
    gboolean passed = TRUE;
    for (const GList *link = cases.head; link; link = link->next) {
        if (is_case_wanted(((const Case *)link->data)->name))
            passed &= run_case(suite, test, link->data, ++count);
    }
    if (count > 0)
        printf("1..%u\n", count);
    else
        puts("Bail out! There is no case to run.");

    g_queue_clear_full(&cases, free_case);
    CU_cleanup_registry();
    return passed && count > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "fuzz.h"

#include "base/report.h"
#include "convert/statego/gen/paths.h"
#include "model/load.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *scratch_folder;

/* GLib warns of its own misuse, such as text that is not UTF-8. */
__attribute__((constructor)) static void
make_warnings_fatal(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_try((const char *)data, size);
    return 0;
}

void
fuzz_fail(const char *where, const char *claim)
{
    g_printerr("%s: this does not hold: %s\n", where, claim);
    abort();
}

void
fuzz_expect_same(const char *where, const char *a, const char *b)
{
    if (g_strcmp0(a, b) == 0)
        return;
    g_printerr("--- one\n%s\n--- other\n%s\n", a ? a : "(none)", b ? b : "(none)");
    fuzz_fail(where, "the two texts are the same");
}

void
expect_utf8(const char *text)
{
    if (text && !g_utf8_validate(text, -1, NULL))
        fuzz_fail(g_strescape(text, NULL), "it is UTF-8");
}

void
expect_verdict(gboolean accepted, const KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        EXPECT(diagnostic->path && *diagnostic->message);
        EXPECT(!diagnostic->source || diagnostic->offset <= diagnostic->source->length);
    }
    g_autoptr(GString) report = g_string_new(NULL);
    kk_report_text(report, diagnostics, FALSE);
    if (accepted != (diagnostics->n_errors == 0))
        fuzz_fail(report->str, accepted ? "there is no error" : "a refusal has an error");
    kk_report_msbuild(report, diagnostics);
    kk_report_json(report, diagnostics);
    expect_utf8(report->str);
    EXPECT(strlen(report->str) == report->len);
}

const KkProgram *
get_fixture(const char *path)
{
    static GHashTable *programs;
    if (!programs)
        programs = g_hash_table_new(g_str_hash, g_str_equal);
    KkProgram *program = g_hash_table_lookup(programs, path);
    if (program)
        return program;

    g_autofree char *full_path = g_build_filename(TEST_SOURCE_DIR, path, NULL);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load(full_path, diagnostics);
    program = machine ? kk_program_check(machine, diagnostics) : NULL;
    expect_verdict(TRUE, diagnostics);
    g_hash_table_insert(programs, g_strdup(path), program);
    return program;
}

static void
remove_scratch_folder(void)
{
    g_autoptr(GDir) dir = g_dir_open(scratch_folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(scratch_folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(scratch_folder);
}

char *
write_scratch_file(const char *name, const char *bytes, gsize length)
{
    if (!scratch_folder) {
        g_autofree char *made = g_dir_make_tmp("karakuri-fuzz-XXXXXX", NULL);
        scratch_folder = made ? kk_psgg_dup_real_path(made) : NULL;
        EXPECT(scratch_folder && atexit(remove_scratch_folder) == 0);
    }
    char *path = g_build_filename(scratch_folder, name, NULL);
    /* Truncating a file makes some file systems wait for the disk. */
    g_remove(path);
    EXPECT(g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0600,
                                    NULL));
    return path;
}

#include "runner/runner.h"

#include "runner/driver.h"
#include "runner/records.h"
#include "runner/toolchain.h"
#include "target/deliver.h"

#include <glib/gstdio.h>

/* One stem for every machine, so that a pack's commands can name their files. */
#define STEM "machine"

static void
remove_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    if (g_remove(path) != 0)
        g_debug("could not remove %s", path);
}

static gboolean
generate(const KkScenario *scenario, KkPack *pack, GPtrArray *files, KkDiagnostics *diagnostics)
{
    guint earlier_errors = diagnostics->n_errors;
    g_autoptr(GArray) driver = kk_pack_read_outputs(pack, "driver", diagnostics);
    if (!kk_manifest_find(pack->manifest, "run", "", "run"))
        kk_pack_report_missing(pack, "'run' in [run]", diagnostics);
    g_autoptr(KkJob) job = diagnostics->n_errors == earlier_errors
                               ? kk_job_new(scenario->program, pack, STEM, diagnostics)
                               : NULL;
    if (!job)
        return FALSE;
    job->driver = kk_driver_value(job, scenario);
    return kk_job_render(job, pack->outputs, FALSE, files) &&
           kk_job_render(job, driver, FALSE, files);
}

static void
build_and_run(const KkScenario *scenario, const KkPack *pack, const char *folder, KkTrace *trace,
              KkDiagnostics *diagnostics)
{
    if (!kk_toolchain_run(pack, "build", folder, NULL, diagnostics))
        return;
    g_autoptr(GString) output = g_string_new(NULL);
    gboolean ran = kk_toolchain_run(pack, "run", folder, output, diagnostics);
    guint earlier_errors = diagnostics->n_errors;
    if (!kk_records_replay(output->str, scenario, trace, diagnostics) && ran &&
        diagnostics->n_errors == earlier_errors)
        kk_error_in_file(diagnostics, scenario->source->path,
                         _("the '%s' program ended before the scenario did"), pack->name);
}

gboolean
kk_runner_play(const KkScenario *scenario, KkPack *pack, const char *keep, KkTrace *trace,
               KkDiagnostics *diagnostics)
{
    guint earlier_errors = diagnostics->n_errors;
    g_autoptr(GPtrArray) files = kk_generated_files_new();
    if (!generate(scenario, pack, files, diagnostics))
        return FALSE;

    g_autoptr(GError) error = NULL;
    g_autofree char *folder = keep ? g_strdup(keep) : g_dir_make_tmp("karakuri-XXXXXX", &error);
    if (error) {
        kk_error_in_file(diagnostics, g_get_tmp_dir(), "%s", error->message);
        return FALSE;
    }
    if (kk_deliver(files, folder, FALSE, diagnostics))
        build_and_run(scenario, pack, folder, trace, diagnostics);
    if (!keep)
        remove_tree(folder);
    return diagnostics->n_errors == earlier_errors;
}

#include "convert/statego/gen/generate.h"

#include "convert/statego/gen/files.h"
#include "convert/statego/gen/macros.h"
#include "convert/statego/gen/paths.h"
#include "convert/statego/gen/splice.h"
#include "convert/statego/gen/state-text.h"
#include "convert/statego/gen/whole-file.h"

KkPsggRun *
kk_psgg_run_new(const char *root, gboolean force)
{
    KkPsggRun *run = g_new(KkPsggRun, 1);
    *run = (KkPsggRun){
        .root = root,
        .force = force,
        .outputs = g_ptr_array_new_with_free_func((GDestroyNotify)kk_psgg_output_free),
        .inputs = g_ptr_array_new_with_free_func(g_free),
        .sought = g_ptr_array_new_with_free_func(g_free),
    };
    return run;
}

void
kk_psgg_run_free(KkPsggRun *run)
{
    g_ptr_array_unref(run->outputs);
    g_ptr_array_unref(run->inputs);
    g_ptr_array_unref(run->sought);
    g_free(run);
}

static void
clear_job(KkPsggJob *job)
{
    g_free(job->root);
    g_free(job->folder);
    g_free(job->path);
    g_free(job->output_folder);
    g_free(job->include_folder);
    g_clear_pointer(&job->macros, kk_psgg_macros_free);
    g_hash_table_unref(job->warnings);
    g_hash_table_unref(job->state_texts);
    g_hash_table_unref(job->patterns);
    g_hash_table_unref(job->includes);
    g_ptr_array_unref(job->sources);
    kk_arena_free(job->arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkPsggJob, clear_job)

static gboolean
find_folders(KkPsggJob *job, const char *path)
{
    KkPsggValue output;
    if (!kk_psgg_job_require_setting(job, "setupinfo", "genrdir", &output))
        return FALSE;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    job->folder = kk_psgg_dup_real_path(folder);
    if (job->folder && !job->run->root)
        job->root = kk_psgg_find_work_tree(job->folder);
    if (job->folder && !job->root)
        job->root = kk_psgg_dup_real_path(job->run->root ? job->run->root : ".");
    if (!job->root)
        return kk_psgg_fail(job, kk_psgg_origin(output), "the path has too many links");

    const char *include = kk_psgg_job_get_setting(job, "setupinfo", "incrdir").text;
    job->path = g_build_filename(job->folder, name, NULL);
    job->output_folder = kk_psgg_resolve_path(job->folder, kk_slice(output.text));
    job->include_folder = *include ? kk_psgg_resolve_path(job->folder, kk_slice(include)) : NULL;
    return TRUE;
}

gboolean
kk_psgg_generate(KkPsggRun *run, const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(KkPsgg) psgg = kk_psgg_read(path, diagnostics);
    if (!psgg)
        return FALSE;
    g_auto(KkPsggJob) job = {
        .run = run,
        .psgg = psgg,
        .diagnostics = diagnostics,
        .arena = kk_arena_new(),
        .prefix = "",
        .state_template = psgg->sheets[KK_PSGG_STATE_TEMPLATE],
        .sources = g_ptr_array_new_with_free_func((GDestroyNotify)kk_source_unref),
        .includes = g_hash_table_new(g_str_hash, g_str_equal),
        .patterns =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_regex_unref),
        .state_texts = kk_psgg_state_texts_new(),
        .warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (!find_folders(&job, path))
        return FALSE;
    return *psgg->sheets[KK_PSGG_FILE_TEMPLATE].text ? kk_psgg_write_whole_file(&job)
                                                     : kk_psgg_splice(&job);
}

#include "cli/gen-statego.h"

#include "target/deliver.h"

gboolean
kk_psgg_run_splices(const KkPsggRun *run)
{
    for (guint i = 0; i < run->outputs->len; i++) {
        if (!((const KkPsggOutput *)run->outputs->pdata[i])->is_whole)
            return TRUE;
    }
    return FALSE;
}

static gboolean
has_changed(const KkPsggOutput *output)
{
    return !output->old_bytes || !g_string_equal(output->bytes, output->old_bytes);
}

static gboolean
stage_output(const KkPsggOutput *output, gboolean force, KkWriteBatch *batch,
             KkDiagnostics *diagnostics)
{
    if (output->old_bytes && output->is_whole && !output->has_banner && !force) {
        kk_error_in_file(diagnostics, output->path,
                         "this file does not start with StateGo's banner, and will not be "
                         "overwritten without --force");
        return FALSE;
    }
    return kk_make_folder_for(output->path, diagnostics) &&
           kk_write_batch_add(batch, output->path, output->bytes->str, output->bytes->len,
                              diagnostics);
}

gboolean
kk_psgg_run_stage(const KkPsggRun *run, KkWriteBatch *batch, KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < run->outputs->len; i++) {
        const KkPsggOutput *output = run->outputs->pdata[i];
        if (has_changed(output) && !stage_output(output, run->force, batch, diagnostics))
            return FALSE;
    }
    for (guint i = 0; i < run->outputs->len; i++) {
        const KkPsggOutput *output = run->outputs->pdata[i];
        if (!output->is_whole && has_changed(output) &&
            !kk_file_holds(output->path, output->old_bytes->str, output->old_bytes->len)) {
            kk_error_in_file(diagnostics, output->path,
                             "the file changed while its code was being made; generate it again");
            return FALSE;
        }
    }
    return TRUE;
}

void
kk_psgg_run_check(const KkPsggRun *run, KkDiagnostics *diagnostics)
{
    for (guint i = 0; i < run->outputs->len; i++) {
        const KkPsggOutput *output = run->outputs->pdata[i];
        if (has_changed(output))
            kk_deliver_report_stale(output->path, diagnostics);
    }
}

void
kk_psgg_run_list_inputs(const KkPsggRun *run, gboolean has_stamp, GPtrArray *inputs)
{
    for (guint i = 0; i < run->inputs->len; i++)
        g_ptr_array_add(inputs, g_strdup(run->inputs->pdata[i]));
    for (guint i = 0; i < run->outputs->len && has_stamp; i++) {
        const KkPsggOutput *output = run->outputs->pdata[i];
        if (!output->is_whole)
            g_ptr_array_add(inputs, g_strdup(output->path));
    }
}

#include "target/deliver.h"

#include "base/links.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Room for a licence header that a pack puts ahead of the mark. */
enum {
    MARK_WINDOW = 4096
};

char *
kk_generated_file_dup_path(const KkGeneratedFile *file, const char *folder)
{
    return folder ? g_build_filename(folder, file->name, NULL) : g_strdup(file->name);
}

/* An empty file holds nothing to lose. What is not a plain file is left for the write to refuse. */
static gboolean
may_overwrite(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return FALSE;
    char head[MARK_WINDOW + 1];
    gsize length = fread(head, 1, MARK_WINDOW, stream);
    (void)fclose(stream);
    head[length] = '\0';
    return length == 0 || strstr(head, KK_GENERATED_MARK) != NULL;
}

void
kk_deliver_refuse(const char *path, KkDiagnostics *diagnostics)
{
    kk_error_in_file(
        diagnostics, path,
        _("Karakuri did not generate this file, and will not overwrite it without --force"));
}

gboolean
kk_make_folder_for(const char *path, KkDiagnostics *diagnostics)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) == 0)
        return TRUE;
    kk_error_in_file(diagnostics, folder, _("cannot make the folder: %s"), g_strerror(errno));
    return FALSE;
}

gboolean
kk_deliver_stage(const GPtrArray *files, const char *folder, gboolean force, KkWriteBatch *batch,
                 KkDiagnostics *diagnostics)
{
    gboolean sound = TRUE;
    for (guint i = 0; i < files->len; i++) {
        const KkGeneratedFile *file = files->pdata[i];
        g_autofree char *path = kk_generated_file_dup_path(file, folder);
        if (kk_file_holds(path, file->text->str, file->text->len))
            continue;
        /* Writing follows links, and a link may have come with the machine. */
        if (!kk_path_lies_within(path, folder ? folder : ".")) {
            kk_error_in_file(diagnostics, path,
                             _("a link leads out of the output folder, so nothing was written"));
            sound = FALSE;
        } else if (!force && !may_overwrite(path)) {
            kk_deliver_refuse(path, diagnostics);
            sound = FALSE;
        }
        sound = sound && kk_make_folder_for(path, diagnostics) &&
                kk_write_batch_add(batch, path, file->text->str, file->text->len, diagnostics);
    }
    return sound;
}

gboolean
kk_deliver(const GPtrArray *files, const char *folder, gboolean force, KkDiagnostics *diagnostics)
{
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_REBUILDABLE);
    return kk_deliver_stage(files, folder, force, batch, diagnostics) &&
           kk_write_batch_commit(batch, diagnostics);
}

void
kk_deliver_report_stale(const char *path, KkDiagnostics *diagnostics)
{
    kk_error_in_file(diagnostics, path, "%s",
                     g_file_test(path, G_FILE_TEST_EXISTS)
                         ? _("the file is stale; generate it again")
                         : _("the file is missing; generate it"));
}

gboolean
kk_deliver_check(const GPtrArray *files, const char *folder, KkDiagnostics *diagnostics)
{
    gboolean fresh = TRUE;
    for (guint i = 0; i < files->len; i++) {
        const KkGeneratedFile *file = files->pdata[i];
        g_autofree char *path = kk_generated_file_dup_path(file, folder);
        if (kk_file_holds(path, file->text->str, file->text->len))
            continue;
        kk_deliver_report_stale(path, diagnostics);
        fresh = FALSE;
    }
    return fresh;
}

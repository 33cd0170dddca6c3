/* An editor that dies. `victim typing FILE` types without a pause until it has a draft, and is
 * killed. `victim saving FILE` is killed by the system when its save has written 100 bytes. */
#include "document/drafts.h"
#include "document/edits.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static gboolean
has_draft(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "karakuri", "drafts", NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    const char *name = entries ? g_dir_read_name(entries) : NULL;
    while (name && !g_str_has_suffix(name, ".draft"))
        name = g_dir_read_name(entries);
    return name != NULL;
}

int
main(int argc, char **argv)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkStorage) storage = argc == 3 ? kk_storage_open(argv[2], diagnostics) : NULL;
    if (!storage)
        return EXIT_FAILURE;
    KkDocument *document = kk_storage_get_document(storage);
    KkDraftKeeper *keeper = kk_draft_keeper_new(storage);
    for (guint i = 0; i < 5000 && !has_draft(); i++) {
        g_autofree char *text = g_strdup_printf("未保存 %u", i);
        kk_edit_set_child_text(document, kk_document_get_machine(document)->root, KK_TAG_NOTE,
                               text);
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
        g_main_context_iteration(NULL, FALSE);
    }
    if (g_str_equal(argv[1], "saving")) {
        kk_draft_keeper_sync(keeper);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        (void)signal(SIGXFSZ, SIG_DFL);
        kk_storage_save(storage, NULL, FALSE, diagnostics);
    } else {
        (void)raise(SIGKILL);
    }
    kk_draft_keeper_free(keeper);
    return EXIT_SUCCESS;
}

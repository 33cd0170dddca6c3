/* Recovery after a crash, with a real process that is really killed. */
#include "document/drafts.h"

#include "fixture.h"

#include <signal.h>

static void
crash(const char *when, int signal_number)
{
    write_file("主人公 1.ksm", SAMPLE);
    CHECK_STATUS(RUN(build_path("tests/editor/document/victim"), when, "主人公 1.ksm"),
                 128 + signal_number);
    CHECK_STR(read_file("主人公 1.ksm"), SAMPLE);
}

static guint
count_orphans(void)
{
    g_autoptr(GPtrArray) orphans = kk_drafts_list_orphans();
    return orphans->len;
}

static guint
count_draft_files(void)
{
    if (!g_file_test("state/karakuri/drafts", G_FILE_TEST_IS_DIR))
        return 0;
    g_auto(GStrv) names = list_files("state/karakuri/drafts", ".draft");
    return g_strv_length(names);
}

static KkStorage *
restore_the_orphan(void)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GPtrArray) orphans = kk_drafts_list_orphans();
    REQUIRE(orphans->len == 1);
    KkStorage *storage = kk_draft_restore(orphans->pdata[0], diagnostics);
    REQUIRE(storage);
    CHECK(!kk_draft_restore(orphans->pdata[0], diagnostics));
    return storage;
}

TEST(work_outlives_a_kill_during_steady_typing)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    crash("typing", SIGKILL);
    g_autoptr(KkStorage) storage = restore_the_orphan();
    KkDraftKeeper *keeper = kk_draft_keeper_new(storage);
    CHECK(kk_document_is_modified(kk_storage_get_document(storage)));
    CHECK_INT(kk_storage_save(storage, NULL, FALSE, diagnostics), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("主人公 1.ksm"), "未保存");
    AWAIT(count_draft_files() == 0);
    kk_draft_keeper_free(keeper);
    CHECK_STR(RUN("ls", "-A", "state/karakuri/drafts").out, "");
}

TEST(work_and_file_outlive_a_kill_in_mid_save)
{
    crash("saving", SIGXFSZ);
    CHECK_CONTAINS(RUN("find", ".", "-size", "100c").out, ".karakuri-");
    g_autoptr(KkStorage) storage = restore_the_orphan();
    CHECK_CONTAINS(xml_of(kk_storage_get_document(storage)), "未保存");
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_CURRENT);
}

TEST(an_orphan_stays_until_it_is_replaced_or_discarded)
{
    crash("typing", SIGKILL);
    KkStorage *storage = restore_the_orphan();
    CHECK_INT(count_orphans(), 0);
    g_object_unref(storage);
    g_autoptr(GPtrArray) orphans = kk_drafts_list_orphans();
    REQUIRE(orphans->len == 1);
    const KkDraft *draft = orphans->pdata[0];
    CHECK(g_str_has_suffix(draft->path, "/主人公 1.ksm"));
    kk_draft_discard(draft);
    CHECK_INT(count_draft_files(), 0);
}

TEST(a_file_that_changed_since_the_crash_is_guarded)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    crash("typing", SIGKILL);
    write_file("主人公 1.ksm", replaced(SAMPLE, "2.5", "4.5"));
    g_autoptr(KkStorage) storage = restore_the_orphan();
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_CHANGED);
    CHECK_INT(kk_storage_save(storage, NULL, FALSE, diagnostics), KK_SAVE_CONFLICT);
}

TEST(a_live_draft_is_no_orphan_and_goes_with_the_edits)
{
    g_autoptr(KkStorage) storage = kk_storage_new(NULL);
    KkDocument *document = kk_storage_get_document(storage);
    KkDraftKeeper *keeper = kk_draft_keeper_new(storage);
    type_note(document, "Mine.");
    AWAIT(count_draft_files() == 1);
    CHECK_INT(count_orphans(), 0);
    kk_document_undo(document);
    AWAIT(count_draft_files() == 0);
    kk_document_redo(document);
    kk_draft_keeper_sync(keeper);
    CHECK_INT(count_draft_files(), 1);
    CHECK_INT(count_orphans(), 0);
    kk_draft_keeper_free(keeper);
    CHECK_INT(count_draft_files(), 0);
}

TEST(a_damaged_draft_is_passed_over_and_kept)
{
    write_file("state/karakuri/drafts/odd.draft", "not a draft");
    CHECK_INT(count_orphans(), 0);
    CHECK_INT(count_draft_files(), 1);
}

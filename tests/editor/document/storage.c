/* Opening and saving, with a disk that fails and a file that others change. */
#include "fixture.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define THEIRS replaced(SAMPLE, "2.5", "4.5")

enum {
    NOBODY = 65534
};

static const char *last_messages;

static KkSaveResult
save(KkStorage *storage, const char *path, gboolean overwrite)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkSaveResult result = kk_storage_save(storage, path, overwrite, diagnostics);
    last_messages = messages_of(diagnostics);
    return result;
}

static KkStorage *
open_edited(const char *path)
{
    KkStorage *storage = open_sample_file(path);
    type_note(kk_storage_get_document(storage), "Mine.");
    return storage;
}

/* After a failed save of open_edited("hero.ksm"), with the fault lifted. */
static void
check_nothing_lost(KkStorage *storage)
{
    CHECK_STR(read_file("hero.ksm"), SAMPLE);
    CHECK_STR(RUN("ls", "-A").out, "hero.ksm\n");
    CHECK(kk_storage_has_unsaved_work(storage));
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("hero.ksm"), "Mine.");
    CHECK(!kk_storage_has_unsaved_work(storage));
}

TEST(a_full_disk_loses_nothing)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}) == 0);
    KkSaveResult result = save(storage, NULL, FALSE);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    CHECK_INT(result, KK_SAVE_FAILED);
    CHECK_CONTAINS(last_messages, g_strerror(EFBIG));
    check_nothing_lost(storage);
}

TEST(a_read_only_folder_loses_nothing)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    uid_t user = geteuid();
    REQUIRE(g_chmod("hero.ksm", 0666) == 0 && g_chmod(".", 0555) == 0);
    /* Root may write anywhere. */
    REQUIRE(user != 0 || seteuid(NOBODY) == 0);
    CHECK(g_mkdir("probe", 0700) != 0);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_FAILED);
    REQUIRE(seteuid(user) == 0 && g_chmod(".", 0700) == 0);
    CHECK_CONTAINS(last_messages, g_strerror(EACCES));
    check_nothing_lost(storage);
}

TEST(a_vanished_folder_loses_nothing)
{
    g_autoptr(KkStorage) storage = open_edited("game/hero.ksm");
    REQUIRE(g_unlink("game/hero.ksm") == 0 && g_rmdir("game") == 0);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_FAILED);
    CHECK_CONTAINS(last_messages, g_strerror(ENOENT));
    CHECK(kk_storage_has_unsaved_work(storage));
    CHECK_INT(save(storage, "hero.ksm", FALSE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("hero.ksm"), "Mine.");
}

TEST(a_save_keeps_the_permissions)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    REQUIRE(g_chmod("hero.ksm", 0604) == 0);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("hero.ksm"), "Mine.");
    CHECK_STR(RUN("stat", "-c", "%a", "hero.ksm").out, "604\n");
}

TEST(a_machine_too_large_to_open_again_is_not_saved)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    g_autofree char *note = g_strnfill(14 << 20, '&');
    type_note(kk_storage_get_document(storage), note);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_FAILED);
    CHECK_CONTAINS(last_messages, "could not be opened again");
    CHECK_STR(read_file("hero.ksm"), SAMPLE);
}

static void
commit_typing(KkDocument *document)
{
    type_note(document, "Still typing");
}

TEST(what_is_still_being_typed_is_saved_and_stops_a_reload)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    g_signal_connect(kk_storage_get_document(storage), "flush", G_CALLBACK(commit_typing), NULL);
    write_file("hero.ksm", THEIRS);
    kk_storage_check_disk(storage);
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_CHANGED);

    g_autoptr(KkStorage) other = open_sample_file("other.ksm");
    g_signal_connect(kk_storage_get_document(other), "flush", G_CALLBACK(commit_typing), NULL);
    CHECK_INT(save(other, NULL, FALSE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("other.ksm"), "Still typing");
}

TEST(a_replaced_file_is_reloaded_each_time)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    KkDocument *document = kk_storage_get_document(storage);
    guint n_reloads = 0;
    g_signal_connect_swapped(storage, "reloaded", G_CALLBACK(count_call), &n_reloads);
    write_file("incoming", THEIRS);
    REQUIRE(g_rename("incoming", "hero.ksm") == 0);
    AWAIT(n_reloads == 1);
    CHECK_STR(xml_of(document), THEIRS);
    REQUIRE(g_unlink("hero.ksm") == 0);
    write_file("hero.ksm", SAMPLE);
    AWAIT(n_reloads == 2);
    CHECK_STR(xml_of(document), SAMPLE);
    CHECK(!kk_storage_has_unsaved_work(storage));
}

TEST(a_changed_file_is_never_silently_overwritten)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    /* The same size and time, and no monitor has run. */
    CHECK_STATUS(RUN("cp", "-p", "hero.ksm", "before"), 0);
    write_file("hero.ksm", THEIRS);
    CHECK_STATUS(RUN("touch", "-r", "before", "hero.ksm"), 0);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_CONFLICT);
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_CHANGED);
    CHECK_STR(read_file("hero.ksm"), THEIRS);
    CHECK_INT(save(storage, NULL, TRUE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("hero.ksm"), "Mine.");
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_CURRENT);
}

static void
write_theirs(void)
{
    write_file("hero.ksm", THEIRS);
}

TEST(a_change_during_the_save_is_noticed)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    /* The save first finds the file missing, and it comes back at that very moment. */
    REQUIRE(g_unlink("hero.ksm") == 0);
    g_signal_connect(storage, "notify::disk-state", G_CALLBACK(write_theirs), NULL);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_CONFLICT);
    CHECK_STR(read_file("hero.ksm"), THEIRS);
}

TEST(a_reload_over_edits_can_be_undone)
{
    g_autoptr(KkStorage) storage = open_edited("hero.ksm");
    KkDocument *document = kk_storage_get_document(storage);
    write_theirs();
    AWAIT(kk_storage_get_disk_state(storage) == KK_DISK_CHANGED);
    CHECK_CONTAINS(xml_of(document), "Mine.");
    CHECK(kk_storage_reload(storage));
    CHECK_STR(xml_of(document), THEIRS);
    CHECK(!kk_document_is_modified(document));
    kk_document_undo(document);
    CHECK_CONTAINS(xml_of(document), "Mine.");
    CHECK(kk_document_is_modified(document));
}

TEST(a_merge_conflict_is_left_for_the_user)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    const char *conflict =
        replaced(SAMPLE, "  <layout>", "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n  <layout>");
    write_file("hero.ksm", conflict);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_CONFLICT);
    CHECK_INT(kk_storage_get_disk_state(storage), KK_DISK_UNREADABLE);
    const KkDiagnostic *fault = kk_storage_get_disk_faults(storage)->items->pdata[0];
    CHECK_CONTAINS(fault->message, "merge conflict");
    CHECK_INT(kk_source_get_line(fault->source, fault->offset), 19);
    CHECK(!kk_storage_reload(storage));
    CHECK_STR(read_file("hero.ksm"), conflict);
    CHECK_STR(xml_of(kk_storage_get_document(storage)), SAMPLE);
    write_theirs();
    AWAIT(kk_storage_get_disk_state(storage) == KK_DISK_CURRENT);
    CHECK_STR(xml_of(kk_storage_get_document(storage)), THEIRS);
}

TEST(a_deleted_file_is_unsaved_work)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    REQUIRE(g_unlink("hero.ksm") == 0);
    AWAIT(kk_storage_get_disk_state(storage) == KK_DISK_MISSING);
    CHECK(kk_storage_has_unsaved_work(storage));
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK_STR(read_file("hero.ksm"), SAMPLE);
}

TEST(a_link_is_watched_and_saved_through)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    write_file("real/hero.ksm", SAMPLE);
    REQUIRE(symlink("real/hero.ksm", "link.ksm") == 0);
    g_autoptr(KkStorage) storage = kk_storage_open("link.ksm", diagnostics);
    KkDocument *document = kk_storage_get_document(storage);
    write_file("real/hero.ksm", THEIRS);
    AWAIT(kk_document_get_undo_label(document));
    type_note(document, "Mine.");
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK(g_file_test("link.ksm", G_FILE_TEST_IS_SYMLINK));
    CHECK_CONTAINS(read_file("real/hero.ksm"), "Mine.");
    CHECK_CONTAINS(read_file("real/hero.ksm"), "4.5");
}

TEST(the_first_save_names_an_untitled_machine)
{
    g_autoptr(KkStorage) storage = kk_storage_new(NULL);
    KkDocument *document = kk_storage_get_document(storage);
    CHECK_INT(save(storage, "missing/wrong.ksm", FALSE), KK_SAVE_FAILED);
    CHECK(!kk_storage_get_path(storage) && !kk_document_get_undo_label(document));
    CHECK_INT(save(storage, "boss-fight.ksm", FALSE), KK_SAVE_DONE);
    CHECK_CONTAINS(read_file("boss-fight.ksm"), "name=\"BossFight\"");
    CHECK(!kk_document_is_modified(document));
    CHECK_INT(save(storage, "copy.ksm", FALSE), KK_SAVE_DONE);
    CHECK_STR(read_file("copy.ksm"), read_file("boss-fight.ksm"));
    CHECK(g_str_has_suffix(kk_storage_get_path(storage), "/copy.ksm"));
}

TEST(a_state_that_does_not_exist_is_kept)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    const char *faulty = replaced(SAMPLE, "<branch to=\"Run\"/>", "<branch to=\"Ghost\"/>");
    write_file("hero.ksm", faulty);
    g_autoptr(KkStorage) storage = kk_storage_open("hero.ksm", diagnostics);
    KkDocument *document = kk_storage_get_document(storage);
    CHECK_CONTAINS(problems_of(document), "there is no state named 'Ghost'");
    type_note(document, "Mine.");
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK_STR(read_file("hero.ksm"), replaced(faulty, "<param", "<note>Mine.</note>\n  <param"));
}

TEST(refuses_what_is_no_machine)
{
    static const char *const paths[] = {"broken.ksm", "future.ksm", "empty.ksm", "absent.ksm", "."};
    write_file("broken.ksm", "<machine>\n<state></machine>");
    write_file("future.ksm", "<machine format='2'/>");
    write_file("empty.ksm", "");
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        CHECK(!kk_storage_open(paths[i], diagnostics));
        CHECK_INT(diagnostics->n_errors, 1);
    }
}

static void
check_canonical_files(void)
{
    g_auto(GStrv) names = list_files(source_path("tests/conformance"), ".ksm");
    REQUIRE(names[0]);
    for (char **name = names; *name; name++) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        write_file("in.ksm", read_file(source_path("tests/conformance/%s.ksm", *name)));
        CHECK_STATUS(KARAKURI("fmt", "in.ksm"), 0);
        g_autoptr(KkStorage) storage = kk_storage_open("in.ksm", diagnostics);
        CHECK_INT(save(storage, "out.ksm", FALSE), KK_SAVE_DONE);
        CHECK_STR(read_file("out.ksm"), read_file("in.ksm"));
    }
}

TEST(canonical_files_keep_every_byte_under_a_decimal_comma)
{
    if (!need_program("localedef"))
        return;
    g_autofree char *here = g_get_current_dir();
    CHECK_STATUS(RUN("localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de_DE"), 0);
    g_setenv("LOCPATH", here, TRUE);
    REQUIRE(setlocale(LC_NUMERIC, "de_DE"));
    CHECK_STR(format_text("%.1f", 1.5), "1,5");
    check_canonical_files();

    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    KkDocument *document = kk_storage_get_document(storage);
    kk_edit_move(document, &(KkPlacement){state_of(document, "Run"), 1234.5, 0}, 1, FALSE);
    CHECK_INT(save(storage, NULL, FALSE), KK_SAVE_DONE);
    CHECK_STR(read_file("hero.ksm"), replaced(SAMPLE, "200.5", "1235"));
    CHECK(setlocale(LC_NUMERIC, "C"));
    g_unsetenv("LOCPATH");
}

#include "document/generation.h"

#include "fixture.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
keep_result(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    *(GAsyncResult **)data = g_object_ref(result);
}

/* Returns the errors. */
static const char *
write_code(KkStorage *storage, gboolean force)
{
    g_autoptr(GAsyncResult) result = NULL;
    kk_generation_write_async(storage, force, NULL, keep_result, &result);
    AWAIT(result);
    g_autoptr(KkGenerated) generated = kk_generation_finish(result);
    CHECK_INT(generated->files->len == 0, generated->diagnostics->n_errors > 0);
    return messages_of(generated->diagnostics);
}

static KkGenerated *
preview(KkStorage *storage, GCancellable *cancellable)
{
    g_autoptr(GAsyncResult) result = NULL;
    kk_generation_preview_async(storage, "lua", cancellable, keep_result, &result);
    AWAIT(result);
    return kk_generation_finish(result);
}

static void
set_output(KkStorage *storage, KkAttr key, const char *value)
{
    kk_edit_set_generate(kk_storage_get_document(storage), key, value);
}

TEST(writes_what_the_command_would)
{
    g_autoptr(KkStorage) storage = open_sample_file("game/hero.ksm");
    set_output(storage, KK_ATTR_TARGETS, "c  lua c");
    set_output(storage, KK_ATTR_FOLDER, "src/ai");
    CHECK_STR(write_code(storage, FALSE), "");
    CHECK_STATUS(
        KARAKURI("gen", "--check", "-t", "c", "-t", "lua", "-o", "game/src/ai", "game/hero.ksm"),
        0);
}

TEST(native_code_points_at_the_lines_of_the_file_as_it_is)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    write_file("n.ksm", "<machine format='1' name='N' start='A' lang='c'>\n\n\n\n\n\n"
                        "<state name='A' kind='end'><init>go();</init></state></machine>");
    g_autoptr(KkStorage) storage = kk_storage_open("n.ksm", diagnostics);
    CHECK_STR(write_code(storage, FALSE), "");
    CHECK_STATUS(KARAKURI("gen", "--check", "-t", "c", "n.ksm"), 0);
}

TEST(a_preview_shows_unsaved_edits_and_writes_nothing)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    KkDocument *document = kk_storage_get_document(storage);
    kk_edit_rename(document, kk_edit_add_state(document, 0, 0), "Unreached");
    g_autoptr(KkGenerated) sound = preview(storage, NULL);
    REQUIRE(sound->files->len > 0);
    const KkGeneratedFile *file = sound->files->pdata[0];
    CHECK_CONTAINS(file->text->str, "Unreached");
    CHECK(file->spans->len > 0);
    CHECK_STR(messages_of(sound->diagnostics), "");
    CHECK_STR(RUN("ls", "-A").out, "hero.ksm\n");

    kk_edit_set_child_text(document, state_of(document, "Run"), KK_TAG_INIT, "oops()");
    g_autoptr(KkGenerated) faulty = preview(storage, NULL);
    CHECK_INT(faulty->files->len, 0);
    CHECK_CONTAINS(messages_of(faulty->diagnostics), "oops");

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    CHECK(!preview(storage, cancellable));
}

TEST(a_folder_outside_needs_confirming)
{
    g_autofree char *here = g_get_current_dir();
    const char *folders[] = {"..",       "../game2", "sub/../../out", format_text("%s/out", here),
                             "link/sub", "dangling"};
    g_autoptr(KkStorage) storage = open_sample_file("game/hero.ksm");
    REQUIRE(symlink("..", "game/link") == 0 && symlink("../absent", "game/dangling") == 0);
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        set_output(storage, KK_ATTR_FOLDER, folders[i]);
        CHECK(!kk_generation_folder_is_trusted(storage));
        CHECK_CONTAINS(write_code(storage, TRUE), "has not been confirmed");
    }
    CHECK_STR(RUN("find", ".", "-type", "f").out, "./game/hero.ksm\n");
}

TEST(a_confirmation_lasts_for_that_file_and_folder)
{
    g_autoptr(KkStorage) first = open_sample_file("game/hero.ksm");
    g_autoptr(KkStorage) again = open_sample_file("game/hero.ksm");
    g_autoptr(KkStorage) other = open_sample_file("game/other.ksm");
    REQUIRE(symlink("../out", "game/link") == 0 && g_mkdir("out", 0700) == 0);
    set_output(first, KK_ATTR_FOLDER, "link");
    set_output(again, KK_ATTR_FOLDER, "link");
    set_output(other, KK_ATTR_FOLDER, "link");
    kk_generation_trust_folder(first);
    CHECK_STR(write_code(again, FALSE), "");
    CHECK(g_file_test("out/hero.c", G_FILE_TEST_EXISTS));
    CHECK(!kk_generation_folder_is_trusted(other));
    REQUIRE(g_unlink("game/link") == 0 && symlink("..", "game/link") == 0);
    CHECK(!kk_generation_folder_is_trusted(first));
}

TEST(an_output_that_is_a_link_cannot_lead_outside)
{
    g_autoptr(KkStorage) storage = open_sample_file("game/hero.ksm");
    REQUIRE(symlink("../planted", "game/hero.c") == 0);
    CHECK_CONTAINS(write_code(storage, TRUE), "a link leads out");
    CHECK_STR(RUN("find", ".", "-type", "f").out, "./game/hero.ksm\n");
}

TEST(nor_can_it_lead_to_the_rest_of_the_machines_folder)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    set_output(storage, KK_ATTR_FOLDER, "out");
    REQUIRE(g_mkdir("out", 0700) == 0 && symlink("../planted", "out/hero.c") == 0);
    CHECK_CONTAINS(write_code(storage, TRUE), "a link leads out");
    CHECK_STR(RUN("find", ".", "-type", "f").out, "./hero.ksm\n");
}

TEST(a_machine_cannot_name_a_pack_by_its_path)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    set_output(storage, KK_ATTR_TARGETS, source_path("templates/lua"));
    g_auto(GStrv) targets = kk_generation_dup_targets(kk_storage_get_document(storage));
    CHECK(g_strv_equal((const char *const *)targets, (const char *const[]){"c", NULL}));
    CHECK_CONTAINS(write_code(storage, FALSE), "there is no built-in target");
}

TEST(the_users_own_file_needs_force)
{
    g_autoptr(KkStorage) storage = open_sample_file("hero.ksm");
    write_file("hero.c", "int mine;\n");
    CHECK_CONTAINS(write_code(storage, FALSE), "did not generate this file");
    CHECK_STR(read_file("hero.c"), "int mine;\n");
    CHECK_STR(write_code(storage, TRUE), "");
    CHECK_CONTAINS(read_file("hero.c"), KK_GENERATED_MARK);
}

TEST(a_machine_without_a_file_has_nowhere_to_write)
{
    g_autoptr(KkStorage) storage = kk_storage_new(NULL);
    CHECK(!kk_generation_dup_folder(storage));
    CHECK_CONTAINS(write_code(storage, FALSE), "save the machine first");
}

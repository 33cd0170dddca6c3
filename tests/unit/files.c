/* Reading text as people save it, and writing it safely. */
#include "base/input.h"
#include "base/output.h"
#include "unit/fixture.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* The text, then " | " and the first diagnostic's position and the messages, if any. */
static const char *
decoded(const char *bytes, gsize length, KkInputKind kind)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSource) source = kk_input_decode("f", bytes, length, kind, diagnostics);
    const char *text = source ? source->text : "refused";
    if (diagnostics->items->len == 0)
        return format_text("%s", text);
    return format_text("%s | %s %s", text, first_position(diagnostics), messages_of(diagnostics));
}

#define PLAIN(literal) decoded(literal, sizeof(literal) - 1, KK_INPUT_PLAIN)
#define XML(literal) decoded(literal, sizeof(literal) - 1, KK_INPUT_XML)

TEST(every_line_end_becomes_lf)
{
    CHECK_STR(PLAIN("a\r\nb\rc\n\r\n\r"), "a\nb\nc\n\n\n");
}

TEST(unicode_is_read_with_or_without_a_mark)
{
    const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize length = 0;
        g_autofree char *bytes =
            g_convert("\uFEFFab 待機🙂\r\n", -1, encodings[i], "UTF-8", NULL, &length, NULL);
        CHECK_STR(decoded(bytes, length, KK_INPUT_XML), "ab 待機🙂\n");
    }
    CHECK_STR(XML("<\0a\0"), "<a");
    CHECK_STR(XML("\0<\0a"), "<a");
}

TEST(shift_jis_keeps_its_backslash)
{
    CHECK_STR(XML("<?xml encoding='Shift_JIS'?>\x95\x5C\\~"), "<?xml encoding='Shift_JIS'?>表\\~");
}

TEST(utf8_under_a_stale_declaration_is_read_as_utf8)
{
    CHECK_STR(XML("<?xml encoding='ISO-8859-1'?>café"),
              "<?xml encoding='ISO-8859-1'?>café | 1:33 the file declares another encoding, but "
              "is UTF-8, and was read as that [encoding]");
    CHECK_STR(XML("<?xml encoding='ISO-8859-1'?>caf\xE9"), "<?xml encoding='ISO-8859-1'?>café");
}

TEST(plain_legacy_text_is_guessed_with_a_warning)
{
    CHECK_STR(PLAIN("# \x91\xD2\x8B\x40"),
              "# 待機 | 1:3 the file is not UTF-8, and was read as Shift_JIS [encoding]");
    CHECK_STR(PLAIN("caf\xE9 au lait"),
              "café au lait | 1:4 the file is not UTF-8, and was read as Windows-1252 [encoding]");
}

TEST(bad_bytes_are_located)
{
    CHECK_STR(XML("a\nb\xE9"),
              "refused | 2:2 the text here is not valid UTF-8; save the file as UTF-8");
    CHECK_STR(PLAIN("é\n\xFF"),
              "refused | 2:1 the text here is not valid UTF-8; save the file as UTF-8");
    CHECK_STR(PLAIN("abc\0d"), "refused | 1:4 this is a binary file, not text");
    CHECK_STR(XML("\xFF\xFEx\0y"), "refused | 1:2 the text here is not valid UTF-16LE");
    CHECK_STR(XML("<?xml encoding='klingon'?>"), "refused | 1:1 unknown encoding 'KLINGON'");
}

TEST(a_folder_or_missing_file_cannot_be_read)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    CHECK(!kk_input_read(".", KK_INPUT_PLAIN, diagnostics));
    CHECK(!kk_input_read("missing", KK_INPUT_PLAIN, diagnostics));
    CHECK_STR(messages_of(diagnostics), "cannot read the file: Is a directory\n"
                                        "cannot read the file: No such file or directory");
}

TEST(a_batch_changes_nothing_until_it_is_committed)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_REBUILDABLE);
    write_file("a", "old");
    CHECK(kk_write_batch_add(batch, "a", "new", 3, diagnostics));
    CHECK(kk_write_batch_add(batch, "b", "", 0, diagnostics));
    CHECK_STR(read_file("a"), "old");
    CHECK(kk_write_batch_commit(batch, diagnostics));
    CHECK_STR(read_file("a"), "new");
    CHECK_STR(RUN("ls", "-A").out, "a\nb\n");
}

TEST(a_failed_batch_leaves_nothing_behind)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkWriteBatch *batch = kk_write_batch_new(KK_WRITE_DURABLE);
    write_file("a", "old");
    write_file("folder/file", "");
    CHECK(kk_write_batch_add(batch, "a", "new", 3, diagnostics));
    CHECK(!kk_write_batch_add(batch, "folder", "new", 3, diagnostics));
    kk_write_batch_free(batch);
    CHECK_STR(messages_of(diagnostics), "cannot write the file: Is a directory");
    CHECK_STR(read_file("a"), "old");
    CHECK_STR(RUN("ls", "-A").out, "a\nfolder\n");
}

TEST(writing_keeps_the_mode_and_follows_links)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    write_file("folder/real", "old");
    REQUIRE(g_chmod("folder/real", 0640) == 0 && symlink("real", "folder/link") == 0);
    CHECK(kk_write_file("folder/link", "new", 3, diagnostics));
    CHECK(g_file_test("folder/link", G_FILE_TEST_IS_SYMLINK));
    CHECK_STR(read_file("folder/real"), "new");
    CHECK_STR(RUN("stat", "-c", "%a", "folder/real").out, "640\n");
}

TEST(a_loop_of_links_is_an_error)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    REQUIRE(symlink("loop", "loop") == 0);
    CHECK(!kk_write_file("loop", "x", 1, diagnostics));
    CHECK(g_file_test("loop", G_FILE_TEST_IS_SYMLINK));
}

TEST(a_file_holds_only_its_own_bytes)
{
    const char *text = repeated("0123456789", 20000);
    g_autofree char *other = g_strdup(text);
    other[strlen(other) - 1] = 'x';
    write_file("a", text);
    CHECK(kk_file_holds("a", text, strlen(text)));
    CHECK(!kk_file_holds("a", other, strlen(other)));
    CHECK(!kk_file_holds("a", text, strlen(text) - 1));
    CHECK(!kk_file_holds("missing", "", 0));
}

/* Each cases/NAME.tpl is expanded with the arguments in NAME.args, if there are any, and must print
 * NAME.out, or else fail with NAME.err. */
#include "support/harness.h"

static void
check_case(gconstpointer data)
{
    const char *stem = data;
    const char *args = format_text("%s.args", stem);
    const char *errors = format_text("%s.err", stem);
    g_autofree char *folder = g_path_get_dirname(stem);
    g_autofree char *name = g_path_get_basename(stem);
    g_auto(GStrv) command = NULL;
    REQUIRE(g_shell_parse_argv(
        format_text("karakuri expand %s.tpl %s", name,
                    g_file_test(args, G_FILE_TEST_EXISTS) ? read_file(args) : ""),
        NULL, &command, NULL));

    Outcome outcome = run_argv(folder, (const char *const *)command);
    gboolean fails = g_file_test(errors, G_FILE_TEST_EXISTS);
    CHECK_STATUS(outcome, fails ? 1 : 0);
    CHECK_STR(fails ? outcome.out : outcome.err, "");
    CHECK_FILE(fails ? outcome.err : outcome.out, fails ? errors : format_text("%s.out", stem));
}

TEST_CASES(templates)
{
    add_file_cases("tests/templates/cases", ".tpl", check_case);
}

static void
check_encoding(gconstpointer data)
{
    const char *encoding = data;
    const char *text =
        format_text("%s// 表示する\r\n<<<?名前/^待機$/\r\n  [[名前]] \\ [[v]]\r\n>>>\r\n",
                    g_str_has_prefix(encoding, "UTF") ? "\xEF\xBB\xBF" : "");
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &length, NULL);
    REQUIRE(bytes);
    write_bytes("saved.tpl", bytes, length);
    Outcome outcome = KARAKURI("expand", "saved.tpl", "--set", "名前=待機", "--set", "v=a\nb");
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.out, "// 表示する\n  待機 \\ a\n  b\n");
}

TEST_CASES(encodings)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "CP932"};
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        add_case(format_text("saved_with_crlf_as_%s", encodings[i]), check_encoding, encodings[i],
                 NULL);
}

TEST(refuses_a_missing_or_binary_template)
{
    Outcome outcome = KARAKURI("expand", "none.tpl");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "none.tpl: error: cannot read the file");
    write_bytes("binary.tpl", "ab\n\0\1", 5);
    outcome = KARAKURI("expand", "binary.tpl");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "binary.tpl:2:1: error: this is a binary file");
}

TEST(refuses_a_wrong_call)
{
    write_file("a.tpl", "");
    CHECK_STATUS(KARAKURI("expand", "a.tpl"), 0);
    CHECK_STATUS(KARAKURI("expand"), 2);
    CHECK_STATUS(KARAKURI("expand", "a.tpl", "--set", "name"), 2);
    CHECK_STATUS(KARAKURI("expand", "a.tpl", "--item", "=value"), 2);
    CHECK_STATUS(KARAKURI("expand", "a.tpl", "--set", "name=\xFF"), 2);
}

/* The wording of the reason is PCRE's. */
TEST(locates_a_bad_regex)
{
    write_file("a.tpl", "\n<<<?v/(/\n>>>\n");
    Outcome outcome = KARAKURI("expand", "a.tpl");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "a.tpl:2:7: error: bad regular expression: ");
}

/* Memory, numbers, text and the reports of diagnostics. */
#include "base/arena.h"
#include "base/number.h"
#include "base/report.h"
#include "base/text.h"
#include "unit/fixture.h"

#include <float.h>
#include <string.h>

TEST(arena_pieces_are_zeroed_aligned_and_apart)
{
    g_autoptr(KkArena) arena = kk_arena_new();
    char *blocks[600];
    char *strings[G_N_ELEMENTS(blocks)];
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++) {
        blocks[i] = kk_arena_alloc(arena, i + 1);
        REQUIRE((guintptr)blocks[i] % sizeof(double) == 0 && !blocks[i][0] && !blocks[i][i]);
        memset(blocks[i], 'b', i);
        strings[i] = kk_arena_strdup(arena, repeated("s", i));
    }
    for (guint i = 0; i < G_N_ELEMENTS(blocks); i++) {
        CHECK_STR(blocks[i], repeated("b", i));
        CHECK_STR(strings[i], repeated("s", i));
    }
}

TEST(arena_takes_more_than_a_block)
{
    g_autoptr(KkArena) arena = kk_arena_new();
    const char *text = repeated("0123456789", 300000);
    CHECK(strcmp(kk_arena_strdup(arena, text), text) == 0);
    CHECK_STR(kk_arena_strdup(arena, NULL), NULL);
}

TEST(ints_are_decimal_and_fit_32_bits)
{
    gint32 value = 0;
    CHECK(kk_parse_int("010", &value) && value == 10);
    CHECK(kk_parse_int("-2147483648", &value) && value == G_MININT32);
    CHECK(kk_parse_int("2147483647", &value) && value == G_MAXINT32);
    const char *bad[] = {"", "-", "+1", " 1", "1 ", "0x10", "1.0", "2147483648", "-2147483649"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        CHECK_STR(kk_parse_int(bad[i], &value) ? bad[i] : NULL, NULL);
}

TEST(floats_are_decimal_and_finite)
{
    double value = 0;
    CHECK(kk_parse_float("-0.25", &value) && value == -0.25);
    CHECK(kk_parse_float("7", &value) && value == 7);
    CHECK(kk_parse_float("1.5E-3", &value) && value == 1.5e-3);
    const char *bad[] = {"", ".5", "5.", "1,5", "1e", "1e999", "inf", "nan", "0x1p3", "1f", " 1"};
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        CHECK_STR(kk_parse_float(bad[i], &value) ? bad[i] : NULL, NULL);
}

static const char *
float_text(double value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    kk_append_float(text, value);
    return format_text("%s", text->str);
}

TEST(floats_are_written_short_and_read_back)
{
    CHECK_STR(float_text(8), "8.0");
    CHECK_STR(float_text(0.1), "0.1");
    CHECK_STR(float_text(0.1 + 0.2), "0.30000000000000004");
    CHECK_STR(float_text(-1e22), "-1.0e+22");
    const double hard[] = {DBL_MAX, DBL_MIN, DBL_TRUE_MIN, 1.0 / 3, 1e15, 9007199254740993.0};
    for (gsize i = 0; i < G_N_ELEMENTS(hard); i++) {
        double value = 0;
        CHECK(kk_parse_float(float_text(hard[i]), &value));
        CHECK_FLOAT(value, hard[i]);
    }
}

TEST(the_extreme_ints_are_written)
{
    g_autoptr(GString) text = g_string_new(NULL);
    kk_append_int(text, G_MININT64);
    kk_append_int(g_string_append_c(text, ' '), 0);
    CHECK_STR(text->str, "-9223372036854775808 0");
}

TEST(names_may_be_in_any_script)
{
    const char *good[] = {"_", "a1", "待機", "e\u0301", "नमस्ते", "x٣", "ゲーム"};
    const char *bad[] = {"", "1a", "a b", "a-b", "\u0301e", "٣x", "🙂", "a\u00A0"};
    for (gsize i = 0; i < G_N_ELEMENTS(good); i++)
        CHECK_STR(kk_is_name(good[i]) ? NULL : good[i], NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++)
        CHECK_STR(kk_is_name(bad[i]) ? bad[i] : NULL, NULL);

    g_autofree char *copy = NULL;
    CHECK_STR(kk_name_normalize("e\u0301", &copy), "\u00E9");
}

TEST(wide_spaces_are_blank)
{
    CHECK(kk_is_blank(NULL));
    CHECK(kk_is_blank(" \t\n\u3000\u00A0"));
    CHECK(!kk_is_blank("\u3000x"));
}

static const char *
dedented(const char *text)
{
    g_autofree char *result = kk_dedent(text);
    return format_text("%s", result);
}

TEST(dedent_keeps_relative_indentation)
{
    CHECK_STR(dedented("  a  "), "a");
    CHECK_STR(dedented("\n    if a:\n      b\n\n    c\n  "), "if a:\n  b\n\nc");
    CHECK_STR(dedented("if a:\n    b"), "if a:\n    b");
    CHECK_STR(dedented("\n\t a\n\t\tb"), " a\n\tb");
}

TEST(the_speller_offers_only_near_words)
{
    const char *const words[] = {"postwait", "wait", "Patrol", "巡回中", "x", NULL};
    CHECK_STR(kk_nearest_word("wiat", words), "wait");
    CHECK_STR(kk_nearest_word("PATROL", words), "Patrol");
    CHECK_STR(kk_nearest_word("post_wait", words), "postwait");
    CHECK_STR(kk_nearest_word("巡回", words), "巡回中");
    CHECK_STR(kk_nearest_word("attack", words), NULL);
    CHECK_STR(kk_nearest_word("y", words), NULL);
    CHECK_STR(kk_nearest_word("wai\xFF", words), NULL);
    CHECK_STR(kk_nearest_word(repeated("wait", 100), words), NULL);
}

TEST(columns_count_characters_in_any_order)
{
    g_autoptr(KkSource) source = kk_source_new("f", "ab\n待機x\n");
    CHECK_INT(kk_source_get_position(source, 9).column, 3);
    CHECK_INT(kk_source_get_position(source, 6).column, 2);
    CHECK_INT(kk_source_get_position(source, 2).line, 1);
    CHECK_INT(kk_source_get_position(source, 3).line, 2);
    CHECK_INT(kk_source_get_position(source, 999).line, 3);
}

static const char *
report_error_in(const char *text, gsize offset, gsize length)
{
    g_autoptr(KkSource) source = kk_source_new("f", text);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GString) out = g_string_new(NULL);
    kk_error_at(diagnostics, source, offset, length, "bad");
    kk_report_text(out, diagnostics, FALSE);
    return format_text("%s", out->str);
}

TEST(the_caret_allows_for_wide_characters_and_tabs)
{
    CHECK_STR(report_error_in("\t待機 名前\n", 8, 6), "f:1:5: error: bad\n"
                                                      "    1 |  待機 名前\n"
                                                      "      |       ^~~~\n");
}

TEST(a_long_line_is_cut_around_the_caret)
{
    const char *line = format_text("%s!%s", repeated("a", 5000), repeated("b", 5000));
    CHECK_STR(report_error_in(line, 5000, 1),
              format_text("f:1:5001: error: bad\n    1 | ...%s!%s...\n      | %s^\n",
                          repeated("a", 100), repeated("b", 99), repeated(" ", 103)));
}

TEST(control_codes_do_not_reach_the_terminal)
{
    CHECK_CONTAINS(report_error_in("a\033[2Jb", 0, 1), "a\uFFFD[2Jb");
}

TEST(json_escapes_its_strings)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GString) out = g_string_new(NULL);
    kk_error_in_file(diagnostics, "a\\b\xFF", "\"x\"\n");
    kk_report_json(out, diagnostics);
    CHECK_STR(out->str, "[\n  {\"file\": \"a\\\\b\uFFFD\", \"line\": 0, \"column\": 0, "
                        "\"severity\": \"error\", \"code\": null, "
                        "\"message\": \"\\\"x\\\"\\u000a\", \"suggestion\": null}\n]\n");
}

TEST(diagnostics_sort_stably_and_keep_count)
{
    g_autoptr(KkSource) source = kk_source_new("f", "0123456789");
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    kk_error_at(diagnostics, source, 9, 0, "before");
    kk_error_at(diagnostics, source, 5, 0, "b")->owner = source;
    kk_warning_at(diagnostics, "w", source, 5, "c");
    kk_error_at(diagnostics, source, 1, 0, "a");
    kk_diagnostics_sort(diagnostics, 1);
    CHECK_STR(messages_of(diagnostics), "before\na\nb\nc [w]");

    kk_diagnostics_remove_owned(diagnostics, source);
    CHECK_STR(messages_of(diagnostics), "before\na\nc [w]");
    CHECK_INT(diagnostics->n_errors, 2);
    CHECK_INT(diagnostics->n_warnings, 1);
}

/* The bytes of the files that `gen` writes from a .psgg: regions, whole files and encodings. */
#include "statego/setup.h"

#include <string.h>
#include <sys/stat.h>

#define OPEN "<START> indent(0) $/./$"
#define CRLF_REGION(code) OPEN "\r\n" BANNER "\r\n\r\n" code "\r\n\r\n<END>"
#define MARKED "use_donotedit_mark=1\n"

static void
expect_file(Outcome outcome, const char *path, const char *text)
{
    CHECK_STATUS(outcome, 0);
    CHECK_STR(read_file(path), text);
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "--check"), 0);
}

TEST(the_empty_lines_of_a_region_depend_on_its_code)
{
    expect_file(GENERATE(.boxes = "[S_A]\n[S_B]", .source =
                                                      "<START> indent(0) $/./$\n<END>\n<START> "
                                                      "$/A/$\nold\n<END>\n<START> $/C/$\n<END>"),
                "a.txt",
                OPEN "\n" BANNER "\n\nS_A\nS_B\n\n\n<END>\n"
                     "<START> $/A/$\n" BANNER "\n\nS_A\n\n<END>\n"
                     "<START> $/C/$\n" BANNER "\n\n\n\n<END>");
}

TEST(an_indent_holds_until_the_next_and_starts_anew_in_the_header)
{
    write_file("inc/a.h", "<START> $/./$\n<END>\n");
    expect_file(GENERATE(.setting = "gen_hpp=inc\\a.h",
                         .source = "<START> $/./$\n<END>\n<START> $/./$ "
                                   "indent(1)\u3000\n<END>\n<START> note $/./$\n<END>\n"),
                "a.txt",
                "<START> $/./$\n    " BANNER "\n\n    S_A\n\n<END>\n"
                "<START> $/./$ indent(1)\u3000\n " BANNER "\n\n S_A\n\n<END>\n"
                "<START> note $/./$\n " BANNER "\n\n S_A\n\n<END>\n");
    CHECK_STR(read_file("inc/a.h"),
              "<START> $/./$\n    // " BANNER_TEXT "psgg-file:..\\a.psgg\n\n    S_A\n\n<END>\n");
}

TEST(a_region_that_shrinks_hides_no_other)
{
    GENERATE(.source = format_text(OPEN "\n%s<END>\n<START> $/./$\nstale\n<END>\n",
                                   repeat_text("stale\n", 50)));
    CHECK_LACKS(read_file("a.txt"), "stale");
}

TEST(a_crlf_file_keeps_its_bom_and_a_lone_lf_inside_a_line)
{
    expect_file(GENERATE(.source = BOM "one\ntwo  \r\n" OPEN "\r\nold\r\n<END>\nsame line\r\n"),
                "a.txt", BOM "one\ntwo  \r\n" CRLF_REGION("S_A") "\nsame line\r\n");
}

TEST(a_crlf_file_is_cut_at_each_cr)
{
    expect_file(GENERATE(.source = "a\rb\r\n\nc\n\r\n" OPEN "\r\n<END>"), "a.txt",
                "a\r\nb\r\nc\r\n" CRLF_REGION("S_A"));
}

TEST(a_file_with_no_region_is_left_alone)
{
    Outcome outcome = GENERATE(.source = "a\rb\r\n\n<END>");
    expect_file(outcome, "a.txt", "a\rb\r\n\n<END>");
    CHECK_CONTAINS(outcome.err, "[statego-no-region]");
}

TEST(an_unchanged_file_is_not_rewritten_and_a_changed_one_keeps_its_mode)
{
    struct stat first;
    struct stat second;
    SET_UP(0);
    REQUIRE(chmod("a.txt", 0751) == 0);
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    REQUIRE(stat("a.txt", &first) == 0);
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    REQUIRE(stat("a.txt", &second) == 0);
    CHECK_INT(first.st_mode & 0777, 0751);
    CHECK_INT(second.st_ino, first.st_ino);
    CHECK_INT(second.st_mtim.tv_nsec, first.st_mtim.tv_nsec);
}

/* 表 ends in the byte of '\'. ED40 and FA5C are one character, and 81 alone is none. */
TEST(code_page_932)
{
    Outcome outcome = GENERATE(.setting = "src_enc=sjis", .setupinfo = "code_output_end=終",
                               .template = "表\\~①～ ¥☃",
                               .source = "\xED\x40\xFA\x5C\x81\r\n" OPEN "\r\n\x8F\x49\r\n");
    expect_file(outcome, "a.txt",
                "\xED\x40\xFA\x5C\x81\r\n" OPEN "\r\n" BANNER
                "\r\n\r\n\x95\x5C\\~\x87\x40\x81\x60 ??\r\n\r\n\x8F\x49\r\n");
    CHECK_CONTAINS(outcome.err, "a.txt:2:9: warning: the code has '¥' (U+00A5), which CP932 lacks");
    CHECK_CONTAINS(outcome.err, "a.txt:1:3: warning: the text here is not valid CP932");
}

TEST(bytes_that_are_not_text_are_kept)
{
    static const char before[] = "\xFF\0\xE3\x81\r\n" OPEN "\r\n\xFE\r\n<END>\xC0";
    static const char after[] = "\xFF\0\xE3\x81\r\n" CRLF_REGION("S_A") "\xC0";
    SET_UP(0);
    write_bytes("a.txt", before, sizeof before - 1);
    write_bytes("wanted.txt", after, sizeof after - 1);
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_STATUS(RUN("cmp", "a.txt", "wanted.txt"), 0);
}

static void
write_utf16(const char *path, const char *text)
{
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
    write_bytes(path, bytes, length);
}

TEST(a_bom_says_more_than_the_setting)
{
    expect_file(
        GENERATE(.setting = "src_enc=sjis", .template = "扉", .source = BOM OPEN "\r\n<END>"),
        "a.txt", BOM CRLF_REGION("扉"));
    write_utf16("a.txt", BOM "上\r\n" OPEN "\r\n<END>");
    write_utf16("wanted.txt", BOM "上\r\n" CRLF_REGION("扉"));
    write_utf16("a.psgg", read_file("a.psgg"));
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_STATUS(RUN("cmp", "a.txt", "wanted.txt"), 0);
}

TEST(the_banner_has_an_escaped_path_after_the_comment)
{
    SET_UP(.path = "my 100%/扉.psgg", .setupinfo = "genrdir=..\\src",
           .macros = "commentline=/* {%0} */");
    write_file("src/a.txt", OPEN "\n<END>\n");
    CHECK_STATUS(KARAKURI("gen", "my 100%/扉.psgg"), 0);
    CHECK_CONTAINS(read_file("src/a.txt"),
                   "\n/* " BANNER_TEXT "psgg-file: */..\\my%20100%25\\%E6%89%89.psgg\n");
}

TEST(the_do_not_edit_mark_stands_at_a_column)
{
    expect_file(GENERATE(.config = MARKED "donotedit_mark=M\ndonotedit_mark_columns=4, 8",
                         .template = "é扉\n1234\n12345678\n123456789\n😀"),
                "a.txt",
                OPEN "\n" BANNER " // M\n    // M\né扉 // M\n1234    // M\n12345678// M\n"
                     "123456789   // M\n😀    // M\n    // M\n    // M\n<END>\n");
}

TEST(the_do_not_edit_mark_has_defaults)
{
    GENERATE(.config = MARKED, .template = repeat_text("x", 76));
    CHECK_CONTAINS(read_file("a.txt"), format_text("\n%76s// *DoNotEdit*\n", ""));
    CHECK_CONTAINS(read_file("a.txt"), format_text("x%40s// *DoNotEdit*\n", ""));
}

TEST(nothing_is_marked_with_bad_columns_or_in_a_whole_file)
{
    GENERATE(.config = MARKED "donotedit_mark_columns=4,x");
    CHECK_STR(read_code(), "S_A");
    expect_file(GENERATE(.config = MARKED, .file_template = ":output=b.txt\nb"), "b.txt",
                BOM BANNER "\r\n\r\nb\r\n");
}

TEST(macros_come_from_the_source_then_the_file_then_the_settings)
{
    write_file("inc/m.ini", BOM "a=file\nb=file\nd=file\n[other]\nc=file\n");
    write_file("a.h", OPEN "\n<END>\n:psgg-macro-start\na=header\n:psgg-macro-end\n");
    GENERATE(.template = "$m:a$ $m:b$ $m:c$ $m:d$ $m:e$", .macros = "a=ini\nb=ini\nc=ini\nd=ini",
             .setting = "macro_ini=m.ini\ngen_hpp=a.h", .setupinfo = "incrdir=inc",
             .source = OPEN
             "\n<END>\n/* :psgg-macro-start\na=source\nd=\ne=@@@\n:psgg-macro-end */\nb=outside\n"
             ":psgg-macro-start\nlong\n@@@\n:psgg-macro-end\n");
    CHECK_STR(read_code(), "source file ini (error: no value for d ) long");
    CHECK_CONTAINS(read_file("a.h"), "source file ini");
}

static void
expect_macro_from_settings(Setup setup, const char *warning)
{
    setup.template = "$m:a$";
    setup.macros = "a=ini";
    set_up(setup);
    Outcome outcome = KARAKURI("gen", "a.psgg");
    CHECK_STR(read_code(), "ini");
    if (warning)
        CHECK_CONTAINS(outcome.err, warning);
    else
        CHECK_STR(outcome.err, "");
}

TEST(a_faulty_place_for_macros_is_empty)
{
    expect_macro_from_settings(
        (Setup){.source =
                    OPEN "\n<END>\n:psgg-macro-start\na=1\n:psgg-macro-end\n:psgg-macro-start\n"},
        "a.txt:6:1: warning: no ':psgg-macro-end'");
    expect_macro_from_settings(
        (Setup){.source = OPEN "\n<END>\n:psgg-macro-start\na=1\nb=1\na=2\n:psgg-macro-end\n"},
        "a.txt:6:1: warning: the macro 'a' is set twice");
    expect_macro_from_settings((Setup){.setting = "macro_ini=m.ini", .setupinfo = "incrdir=."},
                               "the macro file 'm.ini' does not exist");
    write_file("m.ini", "a=1\n");
    expect_macro_from_settings((Setup){.setting = "macro_ini=m.ini"}, NULL);
    write_file("m.ini", "a=1\na=2\n");
    expect_macro_from_settings((Setup){.setting = "macro_ini=m.ini", .setupinfo = "incrdir=."},
                               "m.ini:2:1: warning");
}

TEST(includes_are_sought_in_order)
{
    static const char *const files[] = {"inc/1", "1", "out/1", "2", "out/2", "out/3", "4", "inc/4"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        write_file(files[i], format_text("<%s>", files[i]));
    Setup setup = {.template = "$include:1$ $include:2$ $include:3$ $include:4$",
                   .setupinfo = "incrdir=inc\ngenrdir=out"};
    set_up(setup);
    write_file("out/a.txt", OPEN "\n<END>\n");
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_CONTAINS(read_file("out/a.txt"), "<out/1> <out/2> <out/3> <4>");

    setup.file_template = ":output=b.txt\n$contents2$";
    set_up(setup);
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_CONTAINS(read_file("out/b.txt"), "<inc/1> <2> <out/3> <inc/4>");
}

TEST(a_whole_file_has_crlf_and_a_bom_and_its_folder_is_made)
{
    expect_file(GENERATE(.file_template =
                             ":output=no.txt\n:prefix=P\n:lang=c\n:output= b.txt \n: "
                             "note\n\n$prefix$ {\n  $contents2$\n}\n:end\n:output=text",
                         .template = "$prefix$_[[state]]", .setupinfo = "genrdir=new\\er",
                         .setting = "gen_hpp=none.h"),
                "new/er/b.txt",
                BOM "// " BANNER_TEXT
                    "psgg-file:..\\..\\a.psgg\r\n\r\nP {\r\n  P_S_A\r\n}\r\n:output=text\r\n");
    CHECK(!g_file_test("new/er/no.txt", G_FILE_TEST_EXISTS));
}

TEST(templates_come_from_files)
{
    write_file("t/file.txt",
               BOM ":output=__PREFIX__.bas\n:enc=shift_jis\n:lang=vba\n:tempfunc=t/state.txt\n"
                   ":tempsrc=t\\file.txt\n  表\n$contents2$\n");
    write_file("t/state.txt", BOM "Sub __PREFIX___[[state]]");
    expect_file(GENERATE(.file_template = ":prefix=P\n:tempsrc=t\\file.txt\n:output=no.txt\nunused",
                         .setting = "gen_src="),
                "P.bas", "' " BANNER_TEXT "Game.xlsx.\r\n\r\n  \x95\x5C\r\nSub P_S_A\r\n\r\n");
}

TEST(with_no_prefix_its_word_stays)
{
    expect_file(
        GENERATE(.file_template = ":output=b.txt\n:tempsrc=part.txt", .include = "__PREFIX__"),
        "b.txt", BOM BANNER "\r\n\r\n__PREFIX__\r\n");
}

TEST(a_whole_file_takes_macros_from_its_old_self)
{
    write_file("b.txt", BANNER "\n:psgg-macro-start\na=old\n:psgg-macro-end\n");
    CHECK_STATUS(GENERATE(.file_template = ":output=b.txt\n$m:a$", .macros = "a=ini"), 0);
    CHECK_STR(read_file("b.txt"), BOM BANNER "\r\n\r\nold\r\n");
}

TEST(two_machines_share_a_source)
{
    SET_UP(.source = OPEN "\n<END>\n<B> $/./$\n</B>\n");
    SET_UP(.path = "b.PSGG", .boxes = "[S_B]",
           .setupinfo = "code_output_start=<B>\ncode_output_end=</B>");
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "b.PSGG"), 0);
    CHECK_CONTAINS(read_file("a.txt"), "S_A\n");
    CHECK_CONTAINS(read_file("a.txt"), "S_B\n");
    CHECK_STR(KARAKURI("gen", "a.psgg", "b.PSGG", "--list-outputs").out, "a.txt\n");
}

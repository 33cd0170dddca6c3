/* What stops `gen` of a .psgg. Each error has a place, and leaves the source as it was. */
#include "statego/setup.h"

#include <string.h>

/* So that the fault after it is not the first rewrite, which StateGo would pass over. */
#define FIRST "<<<?state\n>>>\n"
#define ENDLESS "the rewriting never ends"
#define SHEET "------#======*<Guid(70C5A739"

typedef struct {
    const char *name;
    const char *message;
    const char *line; /* a part of the line that it shows */
    Setup setup;
    const char *edit[2]; /* of the .psgg: what to replace, and with what */
} Fault;

#define FAULT(name, message, line, ...)                                                            \
    {                                                                                              \
        name, message, line, {__VA_ARGS__},                                                        \
        {                                                                                          \
            NULL                                                                                   \
        }                                                                                          \
    }
#define DAMAGE(name, message, line, old, new)                                                      \
    {                                                                                              \
        name, message, line, {0},                                                                  \
        {                                                                                          \
            old, new                                                                               \
        }                                                                                          \
    }

static const Fault FAULTS[] = {
    DAMAGE("no table", "has no table", "Guid(", "D13821FE", "00000000"),
    DAMAGE("an unknown sheet", "did you mean 'config'", "konfig", "sheet=config", "sheet=konfig"),
    DAMAGE("a sheet twice", "already a sheet", "sheet=config", "sheet=template-source",
           "sheet=config"),
    DAMAGE("a sheet with no name", "no name", SHEET, "sheet=config", ""),
    DAMAGE("a sheet with no end", "not complete", "BEGIN", "###VARIOUS-CONTENTS-END###", ""),
    DAMAGE("a picture with no end", "not complete", "BITMAP", "Rg==\r\n###BITMAP-DATA-END###", ""),
    DAMAGE("an unknown part", "opens no part", "11111111", "4DC98CBA", "11111111"),
    DAMAGE("a key twice in the header", "'file' is set twice", "file=b", "file=", "file=a\nfile=b"),
    FAULT("a key twice in the config", "'a' is set twice", "a=2", .config = "a=1\na=2"),
    FAULT("no output folder", "must set 'genrdir'", "[setting]", .setupinfo = "[other]"),
    FAULT("no file name", "must set 'gen_src'", "gen_src=", .setting = "gen_src="),
    FAULT("no output directive", "':output='", "text", .file_template = "text\n:end\n:output=b"),
    FAULT("no start mark set", "'code_output_start'", "start=", .setupinfo = "code_output_start="),
    FAULT("no end mark set", "'code_output_end'", "end=", .setupinfo = "code_output_end="),
    FAULT("no source", "'b.txt' does not exist", "gen_src=b", .setting = "gen_src=b.txt"),
    FAULT("no header", "'b.h' does not exist", "gen_hpp=b", .setting = "gen_hpp=b.h"),
    FAULT("a folder as the source", "not a plain file", "gen_src=.", .setting = "gen_src=.",
          .setupinfo = "genrdir=sub"),
    FAULT("no line end", "no line end", "one line", .source = "one line"),
    FAULT("no end mark", "no '<END>' closes", "$/B/$",
          .source = "<START> $/A/$\n<END>\n<START> $/B/$ \nmine\n"),
    FAULT("an end mark lost between regions", "starts on line 3", "$/A/$",
          .source = "<START> $/A/$\nmine\n<START> $/B/$\n<END>\n"),
    FAULT("an end mark in the code", "holds '<END>'", "<START>", .template = "<END>"),
    FAULT("no command", "no command", "<START>", .command = "$"),
    FAULT("text after the command", "no command", "<START>", .command = "$/./$ */"),
    FAULT("a lone LF after the command", "no command", "<START>",
          .source = "\r\n<START> $/./$\nmine\r\n<END>"),
    FAULT("a huge indent", "indent is larger", "<START>",
          .source = "<START> indent(99999999999) $/./$\n<END>"),
    FAULT("a huge column", "larger than the limit", "<START>",
          .config = "use_donotedit_mark=1\ndonotedit_mark_columns=2000000000"),
    FAULT("no file template", "'t.txt' does not exist", ":tempsrc",
          .file_template = ":output=b\n:tempsrc=t.txt"),
    FAULT("no state template", "'t.txt' does not exist", ":tempfunc",
          .file_template = ":output=b\n:tempfunc=t.txt"),
    FAULT("no include", "'t.txt' to include", "$include", .template = "a\n$include:t.txt$"),
    FAULT("an undefined state macro", "'#m' is not defined", "<START>", .command = "$/none/->#m$",
          .macros = "#m="),
    FAULT("an unknown encoding", "unknown encoding 'x-1'", "src_enc", .setting = "src_enc=x-1"),
    FAULT("an encoding that can hide a line end", "unknown encoding", "src_enc",
          .setting = "src_enc=utf-7"),
    FAULT("an encoding with options", "unknown encoding", ":enc",
          .file_template = ":output=b\n:enc=ascii//TRANSLIT"),
    FAULT("an include's unknown encoding", "unknown encoding", "$include",
          .template = "$include:part.txt,x-1$", .include = "a"),
    FAULT("a block that never closes", "no '>>>' closes", "<<<?open",
          .template = FIRST "<<<?open\n<<<?x\n>>>"),
    FAULT("a block in a cell", "'S_A': no '>>>'", "<<<?open", .boxes = "[S_A]\nx=¶a¶b¶<<<?open",
          .template = "[[x]]"),
    FAULT("an empty condition", "no condition", "a <<<?", .template = FIRST "a <<<?\n>>>"),
    FAULT("a bad pattern", "/(/ is not a regular", "x/(/", .template = FIRST "<<<?x/(/\n>>>"),
    FAULT("a bad pattern in a command", "/[/ is not a regular", "<START>", .command = "$/[/$"),
    FAULT("a fault in a condition", "circle", "<<<?x",
          .boxes = "[S_A]\nbasestate=S_A\nx=", .template = FIRST "<<<?x\n>>>"),
    FAULT("a cell that is itself", ENDLESS, "=[[x]]", .boxes = "[S_A]\nx=[[x]]",
          .template = "[[x]]"),
    FAULT("a cell that doubles", ENDLESS, "=[[x]]", .boxes = "[S_A]\nx=[[x]][[x]]",
          .template = "[[x]]"),
    FAULT("a cell that grows down", ENDLESS, "  [[x]]", .boxes = "[S_A]\nx=a¶  [[x]]¶b",
          .template = "[[x]]"),
    FAULT("a macro that doubles", ENDLESS, "k=", .template = "$m:k$", .macros = "k=$m:k$ $m:k$"),
    FAULT("a macro that is itself in a command", ENDLESS, "k=", .command = "$m:k$",
          .macros = "k=$m:k$"),
    FAULT("a macro that doubles its lines", ENDLESS, "$m:k$", .command = "$m:k$",
          .macros = "k=@@@\n$m:k$\n$m:k$\n$/./$\n@@@"),
    FAULT("an include of itself", ENDLESS, "$include", .template = "$include:part.txt$",
          .include = "$include:part.txt$"),
    FAULT("an argument that is itself", "never ends", "$m:k", .template = "$m:k({%1})$",
          .macros = "k={%1}"),
    FAULT("an argument that doubles", "never ends", "$m:k", .template = "$m:k({%1}{%1})$",
          .macros = "k={%1}"),
    FAULT("a runaway pattern", "takes too long", "(a+)+",
          .boxes = "[S_A]\nx=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!",
          .template = "<<<?x/(a+)+$/\n>>>"),
    FAULT("a runaway pattern in a command", "takes too long", "<START>",
          .boxes = "[S_aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa1]", .command = "$/(a+)+$/$"),
};

static void
expect_error(const char *message, const char *line)
{
    const char *source = read_file("a.txt");
    Outcome outcome = KARAKURI("gen", "a.psgg", "--stamp", "stamp");
    CHECK_STATUS(outcome, 1);
    const char *error = strstr(outcome.err, ": error: ");
    REQUIRE(error && strchr(error, '\n'));
    CHECK(g_regex_match_simple("^[a-z.]+:\\d+:\\d+: error: ", outcome.err, G_REGEX_MULTILINE, 0));
    CHECK_CONTAINS(error, message);
    CHECK_CONTAINS(strchr(error, '\n'), line);
    CHECK_STR(read_file("a.txt"), source);
    CHECK(!g_file_test("stamp", G_FILE_TEST_EXISTS));
}

static void
check_fault(gconstpointer data)
{
    const Fault *fault = data;
    write_file("sub/keep", "");
    set_up(fault->setup);
    if (fault->edit[0])
        edit_file("a.psgg", fault->edit[0], fault->edit[1]);
    expect_error(fault->message, fault->line);
}

TEST_CASES(faults)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FAULTS); i++)
        add_case(FAULTS[i].name, check_fault, &FAULTS[i], NULL);
}

TEST(a_file_that_only_points_at_a_spreadsheet)
{
    SET_UP(0);
    write_file("a.psgg", "version=1.0\r\nfile=a.xlsx\r\n");
    expect_error("StateGo, which can upgrade it", "version=1.0");
}

TEST(a_binary_or_empty_file)
{
    SET_UP(0);
    write_bytes("a.psgg", "PK\3\4\0\0\xFF", 7);
    expect_error("binary", "PK");
    write_file("a.psgg", "");
    expect_error("no table", "");
}

TEST(a_pattern_that_is_a_little_slow_at_each_place)
{
    SET_UP(.boxes = format_text("[S_A]\nx=%s", repeat_text("aaaaaaaaaaaaaaaa!", 2000)),
           .template = "<<<?x/(a+)+$/\n>>>");
    expect_error("takes too long", "(a+)+");
}

TEST(force_fills_a_region_over_another_start_mark)
{
    SET_UP(.source = "<START> indent(0) $/A/$\n<START> $/B/$\n<END>\n");
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "--force"), 0);
    CHECK_STR(read_code(), "S_A");
}

TEST(one_faulty_machine_keeps_the_others_from_being_written)
{
    SET_UP(0);
    SET_UP(.path = "b.psgg", .setting = "gen_src=none.txt");
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "b.psgg"), 1);
    CHECK_CONTAINS(read_file("a.txt"), "\nold\n");
}

TEST(a_write_that_fails_leaves_every_source_whole)
{
    write_file("a.h", format_text("%s<START> $/./$\n<END>\n", repeat_text("mine\n", 2000)));
    SET_UP(.setting = "gen_hpp=a.h");
    const char *header = read_file("a.h");
    Outcome outcome = RUN("bash", "-c", "trap '' XFSZ; ulimit -f 4; karakuri gen a.psgg");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "a.h: error: cannot write");
    CHECK_CONTAINS(read_file("a.txt"), "\nold\n");
    CHECK_STR(read_file("a.h"), header);
    CHECK_STR(RUN("LC_ALL=C", "ls", "-A").out, "a.h\na.psgg\na.txt\n");
}

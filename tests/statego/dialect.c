/* The rules of StateGo's INI, table and templates, a row for each. */
#include "statego/setup.h"

#define CELL(text) .boxes = "[S_A]\nx=" text, .template = "[[x]]"
#define ARGUMENTS(text) CELL(text), .macros = "@x=<{%0}|{%1}|{%2}>"
#define IF(condition)                                                                              \
    "<<<?" condition "\n"                                                                          \
    "yes\n>>>\n"
#define X_IS(text, condition) .boxes = "[S_A]\nx=" text, .template = IF(condition) "end"
#define THREE "[S_B]\nx=b\n[E_C]\n[S_A]\nx=a"

typedef struct {
    const char *name;
    Setup setup;
    const char *code;
    const char *warning; /* a part of it; with none, nothing may be printed */
} Rule;

#define RULE(name, code, ...)                                                                      \
    {                                                                                              \
        name, {__VA_ARGS__}, code, NULL                                                            \
    }
#define WARNS(name, code, warning, ...)                                                            \
    {                                                                                              \
        name, {__VA_ARGS__}, code, warning                                                         \
    }

static const Rule INI[] = {
    RULE("a value is trimmed, and has no quotes or comments", "\"a\" = b ; c", .template = "$m:k$",
         .macros = " \u3000k\t=\u00a0\"a\" = b ; c\u3000"),
    RULE("only a first ; makes a comment", "b", .template = "$m:;k$", .macros = ";k=a\n ;k=b"),
    RULE("only a first [ with a ] opens a section", "a b", .template = "$m:[k]$ $m:[j$",
         .macros = " [k]=a\n[j=b"),
    RULE("the first of two keys wins", "a", .template = "$m:k$", .macros = "k=a\nk=b\n=c\nnone"),
    WARNS("a section opened again is ignored", "(error: no value for k )", "no value for k",
          .template = "$m:k$", .macros = "[macro]\nk=a"),
    RULE("a long value keeps its indentation and inner lines", "a\n  ;b\n[c]\n @@@",
         .template = "$m:k$", .macros = "k= @@@\n\na \n  ;b\n[c]\n @@@\n@@@  "),
    RULE("a long value drops empty lines only at its front", "yes\nend",
         X_IS("¶¶a¶", "x/\\Aa\\r\\n\\z/")),
    RULE("a long value with no end is its fence", "@@@ b", .template = "$m:k$ $m:j$",
         .macros = "k=@@@\nj=b"),
};

static const Rule TABLE[] = {
    RULE("only names with a prefix count", "__\nS_\nS_1",
         .boxes = "[Idle]\n[S1_A]\n[S_1]\n[_A]\n[__]\n[S_]\n[S_あ]\n[S_A-B]"),
    RULE("states are sorted", "S__x\nS_10\nS_2\nS_a\nS_A\nS_A_b\nS_A1\nS_Ab\nS_b",
         .boxes = "[S_b]\n[S_Ab]\n[S_A]\n[S_2]\n[S_A1]\n[S_a]\n[S_10]\n[S_A_b]\n[S__x]"),
    RULE("the name comes from the dictionary", "S_A", .boxes = "[S_A]\nstate=S_OTHER"),
    RULE("of two states with one name the first is found", "1\n1",
         .boxes = "[S_A]\nx=1\n[S_A]\nx=2", .template = "[[x]]"),
    RULE("empty cells are inherited", "S_A own top\nS_B mid top\nS_C top top",
         .boxes =
             "[S_A]\nbasestate=S_B\nx=own\ny=\n[S_B]\nbasestate=S_C\nx=mid\n[S_C]\nx=top\ny=top",
         .template = "[[state]] [[x]] [[y]]"),
    RULE("a name that does not count is no base", "<>",
         .boxes = "[S_A]\nbasestate=Idle\n[Idle]\nx=1", .template = "<[[x]]>"),
};

static const Rule BLOCKS[] = {
    RULE("an item with a value", "yes\nend", X_IS("1", "x")),
    RULE("an empty item", "end", X_IS("", "x")),
    RULE("an unknown item", "end", X_IS("1", "x-y_2")),
    RULE("a text is literal", "yes\nend", X_IS("", "\"[[x]]\"")),
    RULE("an empty text", "end", X_IS("1", "\"\"\"")),
    RULE("a text runs to the last quote", "yes\nend", X_IS("", "\"\"a\"b\"/^a.b$/")),
    RULE("a pattern is unanchored", "yes\nend", X_IS("a/b", "x//b/")),
    RULE("a pattern minds case", "end", X_IS("abc", "x/B/")),
    RULE("an empty first match is none", "end", X_IS("ab", "x/b*/")),
    RULE("only LF ends a line in a pattern", "yes\nend", X_IS("a¶b", "x/(?m)a.$/")),
    RULE("a dollar is not before a CR", "end", X_IS("a¶", "x/a$/")),
    RULE("patterns know Unicode", "yes\nend", X_IS("扉あ", "x/^\\w\\u3042$/")),
    RULE("a pattern may end in a comment", "yes\nend", X_IS("ab", "x/(?x) a b # both/")),
    RULE("a comparison", "yes\nend", X_IS("ab", "x==\"ab\"")),
    RULE("a comparison of the whole", "end", X_IS("ab", "x==\"a\"")),
    RULE("a comparison of the first match", "yes\nend", X_IS("a12b3", "x/\\d+/==\"12\"")),
    RULE("the negation of an item", "yes\nend", X_IS("", "x==\"\"")),
    RULE("the negation of a pattern", "yes\nend", X_IS("a", "x/b/==\"\"")),
    RULE("marks take their whole lines", "b", .template = "a <<<? state \nb\nc >>> d"),
    RULE("blocks nest", "a\nc",
         .template = "<<<?state\na\n<<<?x\nb\n>>>\nc\n>>>\n" IF("x\n" IF("state"))),
    RULE("a shift closes a block", "b", .template = "<<<?x\na >>> 1\nb"),
    RULE("an opening line closes nothing", "b", .template = "<<<?state/A|>>>/\nb\n>>>"),
    RULE("eof ends the text", "a\nb", .template = "<<<?state\na\n<<<?state\nb\n EoF>>>\nc\n>>>\nd"),
    RULE("eof does nothing in a block that fails", "b", .template = "<<<?x\na\neof>>>\nb"),
    RULE("another shape stops all blocks", "<<<?x = 1\nS_A\n>>>\n<<<?x\nyes\n>>>",
         .template = "<<<?x = 1\n[[state]]\n>>>\n" IF("x")),
    RULE("an empty pattern is another shape", "<<<?x//\nyes\n>>>", .template = IF("x//")),
    RULE("a shape can be mended by a reference", "yes\nend", X_IS("state", "[[x]]")),
};

static const Rule REFERENCES[] = {
    RULE("every copy in the line", "S_A S_A", .template = "[[state]] [[state]]"),
    RULE("other text is ignored", "1 2", .boxes = "[S_A]\nx=1\n!p-q=2",
         .template = "[[ x y]] [[*!p-q]]"),
    RULE("code that looks like one vanishes", "if ; then  f()",
         CELL("if [[ -f x ]]; then [[nodiscard]] f()")),
    RULE("an unusable one hides its line", "[[]] [[state]]\nS_A",
         .template = "[[]] [[state]]\n[[state]]"),
    RULE("another state", "b S_A <>", .boxes = "[S_A]\n[E_B]\nx=b [[state]]", .command = "$/S_/$",
         .template = "[[::E_B:x]] <[[::E_NONE:x]]>"),
    RULE("another state needs a name and a colon", "[[::S:x]]\n[[::S_A]]\n[[::1A:x]]",
         .template = "[[::S:x]]\n[[::S_A]]\n[[::1A:x]]"),
    RULE("lines and arguments", "<g(2, 3)> <3> <g> <> <> <>", .boxes = "[S_A]\nx=f(1)¶g(2, 3)",
         .template =
             "<[[x:1]]> <[[x:1:2]]> <[[::S_A:x:1:0]]> <[[x:2]]> <[[x:0:2]]> <[[x:99999999999:0]]>"),
    RULE("camel case", "sGOHome SGOHome SGOHome", .boxes = "[S_GO_home]",
         .template = "[[state>>lc]] [[state>>uc]] [[state>>lc>>uc]]"),
    RULE("only brcond breaks at its sign", "a\nb\na￢b", .boxes = "[S_A]\nbrcond=a￢b\nx=a￢b",
         .template = "[[brcond:0]]\n[[x]]"),
    RULE("a named line macro", "(a) a <> <>", .boxes = "[S_A]\nx=a", .macros = "@m=({%0})\n@x=no",
         .template = "[[x->@m]] [[x->@none]] <[[x:0->@m]]> <[[x>>uc->@m]]>"),
    RULE("a line macro numbers the lines it keeps", "0 a 0\n1 b 1", CELL(" a ¶ ¶b"),
         .macros = "@x={%N} {%0} {%n}"),
    RULE("a cell is rewritten too", "S_A\n2", CELL("[[state]]¶<<<?y¶no¶>>>¶$m:two$"),
         .macros = "two=2"),
    RULE("blank lines are dropped", "a\nb", .boxes = "[S_A]\nx=a¶\u3000¶b",
         .template = "[[x]]\n\n  [[y]]"),
    RULE("several lines break the line", "x\n  if (\n      a\n        b\n           ) go();",
         .boxes = "[S_A]\nx= a¶  b", .template = "x\n  if ([[x]]) go();"),
    RULE("a pad keeps one white character", "x\n\t a\n\t b\n\t      ;", .boxes = "[S_A]\nx=a¶b",
         .template = "x\n\t\t[[x]];"),
    RULE("a pad counts UTF-16", "扉😀\n   a\n   b", .boxes = "[S_A]\nx=a¶b", .template = "扉😀[[x]]"),
    RULE("several lines replace only the first copy", "a\nb\n     a\n     b",
         .boxes = "[S_A]\nx=a¶b", .template = "[[x]][[x]]"),
    WARNS("a colon with no number", "S_B", "a.psgg:18:4: warning: the state 'S_A' gets no code",
          .boxes = "[S_A]\nx=[[gnu::pure]]\n[S_B]", .template = "[[state]][[x]]"),
    WARNS("an argument of no list", "", "neither a call nor a list", .boxes = "[S_A]\nx=f(\"a\"b)",
          .template = "a [[x:0:0]]"),
    WARNS("an argument with a line macro", "", "both", .template = "a [[x:0:0->@m]]"),
    WARNS("a circle of bases", "", "circle",
          .boxes = "[S_A]\nbasestate=S_A\nx=", .template = "[[state]] [[x]]"),
    WARNS("a first block that never closes", "", "[statego-empty-state]", .template = "a\n<<<?x"),
    WARNS("a first block with no condition", "", "no condition", .template = "a\n" IF("")),
    WARNS("a first block with a bad pattern", "", "not a regular", .template = "a\n" IF("x/a)(/")),
};

static const Rule LISTS[] = {
    RULE("a call", "<brif|S_A|>", ARGUMENTS("brif(S_A);")),
    RULE("a list", "<1|2|>", ARGUMENTS("1 , 2")),
    RULE("a string keeps its comma", "<a|\"b,c\"|>", ARGUMENTS("a,\"b,c\"")),
    RULE("a string after a space is dropped", "<a||>", ARGUMENTS("a, \"b\"")),
    RULE("two commas are one", "<a|b|>", ARGUMENTS("a,,b")),
    RULE("three commas leave an empty piece", "<a||b>", ARGUMENTS("a,,,b")),
    RULE("an escaped quote", "<\"a\\\",b\"|c|>", ARGUMENTS("\"a\\\",b\" ,c")),
    RULE("an escaped quote closes if nothing else does", "<\"a\\\"|b|>", ARGUMENTS("\"a\\\",b")),
    RULE("a call ends at the first bracket", "<f |g(1|>", ARGUMENTS("f ((g(1), 2)")),
    RULE("a blank call", "<f||>", ARGUMENTS("f( )")),
    RULE("a call that is not closed is a list", "<f(1|2|>", ARGUMENTS("f(1,2")),
    RULE("a bracket that closes first makes a list", "<a)(b|c)|>", ARGUMENTS("a)(b,c)")),
    RULE("a name with a comma makes a list", "<a|f(1|2)>", ARGUMENTS("a,f(1,2)")),
    RULE("a tilde strips quotes", "a \"a\"", CELL("f(\"a\")"), .macros = "@x={%~1} {%1}"),
    RULE("an argument is filled in its turn", "b {%x} {%}", CELL("f({%2},b)"),
         .macros = "@x={%1} {%x} {%}"),
    WARNS("no list at all", "<!!//~2}(error:no args in macro)!!>", "[statego-error-text]",
          CELL("f(\"a\"b)"), .macros = "@x={%~2}"),
};

static const Rule FORMS[] = {
    RULE("the machine's name", "HTTPDoor2Go_on httpdoor_2_go_on hTTPDoor2GoOn HTTPDoor2GoOn <>",
         .template = "$statemachine$ $state_machine$ $stateMachine$ $StateMachine$ <$prefix$>",
         .setupinfo = "statemachine=HTTPDoor2Go_on"),
    RULE("camel case after references", "sA TwoWords",
         .template = "$lc:[[state]]$ $uc:two__words$"),
    RULE("the table's order decides", "f(AB)", .template = "$m:f($uc:a_b$)$",
         .macros = "f={%0}({%1})"),
    RULE("the leftmost of one row", "1 2", .template = "$m:a$ $macro:b$", .macros = "a=1\nb=2"),
    RULE("other dollars stay", "$5 $x$ $m:", .template = "$5 $x$ $m:"),
    RULE("a call with a bad list still has its name", "f 0", .template = "$m:f(\"a\"b)$",
         .macros = "f={%0} {%N}"),
    WARNS("too few arguments", "<!!//2}(error: arg num is grater than args count)!!>", "grater",
          .template = "$m:f(1)$", .macros = "f={%2}"),
    WARNS("an empty argument", "<!!//~1}(error: arg is null)!!>", "arg is null",
          .template = "$m:f(\"\")$", .macros = "f={%~1}"),
    WARNS("no name", "(error: macroname is null)", "macroname", .template = "$m:f(1$"),
    WARNS("an empty macro", "(error: no value for f )", "no value", .template = "$m:f$",
          .macros = "f="),
    RULE("an error text that is deleted gives no warning", "a", .template = "$m:f$",
         .macros = "f=@@@\na\n<<<?x\n{%3}\n>>>\n@@@"),
    RULE("an include", "x\n//  #start include -part.txt\n  S_A\n  b\n//  #end include -part.txt",
         .template = "x\n  $include:part.txt$", .include = BOM "[[state]]\r\nb\r\n"),
    RULE("an include's encoding and comment",
         "(*  #start include -part.txt *)\n表;\n(*  #end include -part.txt *)",
         .template = "$include:part.txt,Shift_JIS$;", .include = "\x95\x5C",
         .macros = "commentline=(* {%0} *)"),
    RULE("an encoding that holds a letter back for its accent",
         "//  #start include -part.txt\nba\n//  #end include -part.txt",
         .template = "$include:part.txt,windows-1258$", .include = "ba"),
    WARNS("an include that is not UTF-8",
          "//  #start include -part.txt\na\uFFFDb\n//  #end include -part.txt",
          "part.txt:1:2: warning", .template = "$include:part.txt$",
          .include = "a\xE3\x81"
                     "b"),
};

static const Rule COMMANDS[] = {
    RULE("names", "E_C,\nS_A,\nS_B,", .boxes = THREE, .command = "$contents1$"),
    RULE("names through a line macro", "0=E_C\n1=S_A\n2=S_B", .boxes = THREE,
         .command = "$contents1->@m$", .macros = "@m={%N}={%0}"),
    RULE("all states leave empty lines", "a\n\nc", .boxes = "[S_A]\nx=a\n[S_B]\n[S_C]\nx=c",
         .template = "[[x]]", .command = "$contents2$"),
    RULE("chosen states leave none", "a\nc", .boxes = "[S_A]\nx=a\n[S_B]\n[S_C]\nx=c\n[E_D]\nx=d",
         .template = "[[x]]", .command = "$/^S_/$"),
    RULE("an empty match chooses nothing", "E_C", .boxes = THREE, .command = "$/E*/$"),
    RULE("a macro as the template", "a!\nb!", .boxes = THREE, .command = "$/^S_/->#m$",
         .macros = "#m=[[x]]!"),
    RULE("a pattern with # takes no macro", "$/#/->#m$", .command = "$/#/->#m$", .macros = "#m=a"),
    RULE("a pattern must end the line", "$/S/$ $x$", .command = "$/S/$ $x$"),
    RULE("references and blocks mean nothing", "<<<?x\n[[state]]\n>>>", .command = "$m:k$",
         .macros = "k=@@@\n<<<?x\n[[state]]\n>>>\n@@@"),
    RULE("one pass leaves the states' code alone", ":a\nb", CELL(":a¶b")),
    RULE("a pass that goes again reads the states' code", "b", CELL(":a¶b"), .command = "$m:k$",
         .macros = "k=@@@\n$/./$\n$m:j$\n@@@\nj=:gone"),
    RULE("after :end colons stay, in later passes too", ":b\n:c", .command = "$m:k$",
         .macros = "k=@@@\n:a\n:ended\n:b\n$m:j$\n@@@\nj=:c"),
    WARNS("names do not work in a file template", "(error: macroname is null)",
          "a.txt:1:9: warning", .command = "$statemachine$"),
};

static void
check_rule(gconstpointer data)
{
    const Rule *rule = data;
    set_up(rule->setup);
    Outcome outcome = KARAKURI("gen", "a.psgg");
    REQUIRE(CHECK_STATUS(outcome, 0));
    CHECK_STR(read_code(), rule->code);
    if (rule->warning)
        CHECK_CONTAINS(outcome.err, rule->warning);
    else
        CHECK_STR(outcome.err, "");
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "--check"), 0);
}

static void
add_rules(const char *topic, const Rule *rules, gsize count)
{
    for (gsize i = 0; i < count; i++)
        add_case(format_text("%s: %s", topic, rules[i].name), check_rule, &rules[i], NULL);
}

TEST_CASES(rules)
{
    add_rules("ini", INI, G_N_ELEMENTS(INI));
    add_rules("table", TABLE, G_N_ELEMENTS(TABLE));
    add_rules("blocks", BLOCKS, G_N_ELEMENTS(BLOCKS));
    add_rules("references", REFERENCES, G_N_ELEMENTS(REFERENCES));
    add_rules("lists", LISTS, G_N_ELEMENTS(LISTS));
    add_rules("forms", FORMS, G_N_ELEMENTS(FORMS));
    add_rules("commands", COMMANDS, G_N_ELEMENTS(COMMANDS));
}

TEST(a_chain_of_bases_has_at_most_ten_states)
{
    g_autoptr(GString) boxes = g_string_new("[S_10]\nx=far\n");
    for (int i = 0; i < 10; i++)
        g_string_append_printf(boxes, "[S_%d]\nbasestate=S_%d\n", i, i + 1);
    Outcome outcome =
        GENERATE(.boxes = boxes->str, .template = "[[state]] [[x]]", .command = "$/_[01]$/$");
    CHECK_STR(read_code(), "S_1 far");
    CHECK_CONTAINS(outcome.err, "the state 'S_0' gets no code");
}

TEST(a_key_with_nothing_after_it_counts_only_with_a_cr)
{
    GENERATE(.template = "$m:k$", .macros = "k=\nk=second");
    CHECK_STR(read_code(), "(error: no value for k )");
    edit_file("a.psgg", "k=\r\n", "k=\n");
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_STR(read_code(), "second");
}

TEST(ids_that_are_not_listed_are_ignored)
{
    SET_UP(.boxes = "[S_A]\nx=1\n[S_B]", .template = "[[state]]<[[x]]>");
    edit_file("a.psgg", ",n2\r", "\r");
    edit_file("a.psgg", ",s2\r", "\r");
    edit_file("a.psgg", "n1=state", "n1=renamed");
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_STR(read_code(), "S_A<>");
}

TEST(takes_more_than_stategos_own_limits)
{
    g_autoptr(GString) boxes = g_string_new(NULL);
    for (int i = 0; i < 10001; i++)
        g_string_append_printf(boxes, "[S_%05d]\n", i);
    CHECK_STATUS(GENERATE(.boxes = boxes->str), 0);
    CHECK_CONTAINS(read_code(), "S_09999\nS_10000");

    CHECK_STATUS(GENERATE(.template = repeat_text("[[state]]\n", 2600)), 0);
    CHECK_STR(format_text("%s\n", read_code()), repeat_text("S_A\n", 2600));

    CHECK_STATUS(GENERATE(.command = "$include:part.txt$", .include = repeat_text("$m:k$\n", 2000),
                          .macros = "k=1"),
                 0);
    CHECK_CONTAINS(read_code(), repeat_text("1\n", 2000));
}

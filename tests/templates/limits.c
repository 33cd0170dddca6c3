/* Templates at their limits, and just past them. */
#include "base/bounds.h"
#include "support/harness.h"

static const char *
repeat(const char *text, int count)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return format_text("%s", all->str);
}

static const char *
nest(const char *open, const char *inside, const char *close, int depth)
{
    return format_text("%s%s%s", repeat(open, depth), inside, repeat(close, depth));
}

static Outcome
expand(const char *text)
{
    write_file("a.tpl", text);
    return KARAKURI("expand", "a.tpl", "--set", "v=1", "--item", "two=a", "--item", "two=b");
}

static void
check_refusal(Outcome outcome, const char *message)
{
    CHECK_STATUS(outcome, 1);
    CHECK_STR(outcome.out, "");
    CHECK_CONTAINS(outcome.err, message);
}

TEST(limits_the_depth_of_blocks)
{
    CHECK_STR(expand(nest("<<<?v\n", "in\n", ">>>\n", KK_MAX_TEMPLATE_DEPTH)).out, "in\n");
    check_refusal(expand(nest("<<<?v\n", "in\n", ">>>\n", KK_MAX_TEMPLATE_DEPTH + 1)),
                  "a.tpl:65:1: error: blocks are nested deeper than the limit of 64");
}

TEST(limits_the_depth_of_sections)
{
    CHECK_STR(expand(nest("[[?v]]", "in", "[[/]]", KK_MAX_TEMPLATE_DEPTH)).out, "in");
    check_refusal(expand(nest("[[?v]]", "in", "[[/]]", KK_MAX_TEMPLATE_DEPTH + 1)),
                  "a.tpl:1:385: error: blocks are nested deeper than the limit of 64");
}

/* 1.tpl to @depth.tpl each include the next @times times, and the last one holds @end. */
static Outcome
expand_chain(int depth, int times, const char *end)
{
    for (int i = 1; i < depth; i++)
        write_file(format_text("%d.tpl", i), repeat(format_text("[[>%d.tpl]]", i + 1), times));
    write_file(format_text("%d.tpl", depth), end);
    return expand("[[>1.tpl]]");
}

TEST(limits_the_depth_of_includes)
{
    CHECK_STR(expand_chain(KK_MAX_TEMPLATE_DEPTH, 1, "end").out, "end");
    check_refusal(expand_chain(KK_MAX_TEMPLATE_DEPTH + 1, 1, "end"),
                  "64.tpl:1:4: error: includes are nested deeper than the limit of 64");
}

TEST(allows_the_deepest_blocks_in_the_deepest_includes)
{
    const int depth = KK_MAX_TEMPLATE_DEPTH;
    for (int i = 1; i <= depth; i++)
        write_file(
            format_text("%d.tpl", i),
            nest("[[?v]]", i < depth ? format_text("[[>%d.tpl]]", i + 1) : "end", "[[/]]", depth));
    CHECK_STR(expand(nest("[[?v]]", "[[>1.tpl]]", "[[/]]", depth)).out, "end");
}

TEST(stops_includes_that_multiply)
{
    check_refusal(expand_chain(8, 100, ""), "error: loops and includes repeat more often than");
}

TEST(stops_loops_that_multiply)
{
    check_refusal(expand(nest("<<<*x in two\n", "", ">>>\n", 40)),
                  "error: loops and includes repeat more often than");
}

TEST(limits_the_output)
{
    const char *mib = format_text("%s\n", repeat("x", KK_MIB - 1));
    const char *largest = nest("<<<*x in two\n", mib, ">>>\n", 8);
    write_file("largest.tpl", largest);
    Outcome size = RUN("sh", "-c", "karakuri expand largest.tpl --item two=a --item two=b | wc -c");
    CHECK_INT(g_ascii_strtoll(size.out, NULL, 10), KK_MAX_OUTPUT_MIB * KK_MIB);
    check_refusal(expand(format_text("%sx", largest)),
                  "a.tpl:1:1: error: the output is larger than the limit of 256 MiB");
}

TEST(stops_a_runaway_regex)
{
    write_file("a.tpl", "<<<?v/^(a+)+$/\n>>>\n");
    check_refusal(KARAKURI("expand", "a.tpl", "--set", format_text("v=%sb", repeat("a", 60))),
                  "a.tpl:1:1: error: the regular expression failed");
}

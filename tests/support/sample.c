/* Cases with known outcomes, most of them failures, which harness-test.sh runs. */
#include "support/harness.h"

TEST(passes)
{
    write_file("folder/a.txt", "one\n");
    Outcome outcome = RUN_IN("folder", "WORD=two", "sh", "-c", "cat a.txt; echo $WORD >&2; exit 3");
    CHECK_STATUS(outcome, 3);
    CHECK_STR(outcome.out, "one\n");
    CHECK_STR(outcome.err, "two\n");
}

TEST(starts_in_an_empty_folder)
{
    CHECK_STR(RUN("ls", "-A").out, "");
}

TEST(skips)
{
    if (need_program("no-such-program"))
        FAIL("found it");
}

TEST(fails_each_check)
{
    CHECK_STR("same\nleft", "same\nright");
    CHECK_INT(1 + 1, 3);
    CHECK_FLOAT(0.5, 0.25);
    CHECK_CONTAINS("haystack", "needle");
    CHECK_LACKS("haystack", "hay");
    CHECK_STATUS(RUN("false"), 0);
}

TEST(fails_a_requirement)
{
    REQUIRE(g_str_equal("a", "b"));
    FAIL("went on");
}

TEST(fails_by_asserting_nothing)
{
}

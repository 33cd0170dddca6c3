/* `karakuri fmt` must turn each NAME.ksm here into NAME.expected, and then leave it alone. */
#include "support/harness.h"

static void
becomes_canonical(gconstpointer data)
{
    const char *stem = data;
    const char *original = read_file(format_text("%s.ksm", stem));
    write_file("m.ksm", original);
    CHECK_STATUS(KARAKURI("fmt", "--check", "m.ksm"), 1);
    CHECK_STR(read_file("m.ksm"), original);

    CHECK_STATUS(KARAKURI("fmt", "m.ksm"), 0);
    CHECK_FILE(read_file("m.ksm"), format_text("%s.expected", stem));
    CHECK_STATUS(KARAKURI("fmt", "--check", "m.ksm"), 0);
}

TEST_CASES(fmt)
{
    add_file_cases("tests/fmt", ".ksm", becomes_canonical);
}

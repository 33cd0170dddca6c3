/* Each errors/NAME.ini, as the manifest of a pack, must make `gen` fail with NAME.err. */
#include "support/harness.h"

static void
check_errors(gconstpointer data)
{
    const char *stem = data;
    write_file("pack/pack.ini", read_file(format_text("%s.ini", stem)));
    write_file("guard.ksm", read_file(source_path("tests/packs/errors/guard.ksm")));
    Outcome outcome = KARAKURI("gen", "guard.ksm", "-t", "./pack", "-o", "out");
    CHECK_STATUS(outcome, 1);
    CHECK_FILE(outcome.err, format_text("%s.err", stem));
    CHECK(!g_file_test("out", G_FILE_TEST_EXISTS));
}

TEST_CASES(errors)
{
    add_file_cases("tests/packs/errors", ".ini", check_errors);
}

/* Each lowerings/NAME/ is a pack, and each line of NAME.shows names a conformance case. The pack's
 * code for that case must give its trace, and hold the text after the line's colon, if any. */
#include "support/harness.h"

static void
check_machine(const char *pack, const char *machine, const char *shown)
{
    const char *stem = source_path("tests/conformance/%s", machine);
    Outcome outcome = KARAKURI("run", format_text("%s.ksm", stem), "--scenario",
                               format_text("%s.scenario", stem), "-t", pack, "--keep", machine);
    CHECK_STATUS(outcome, 0);
    CHECK_STR(outcome.out, read_file(format_text("%s.trace", stem)));
    if (!shown)
        return;
    const char *c_file = format_text("%s/machine.c", machine);
    g_autofree char *text = g_strchug(g_strcompress(shown));
    CHECK_CONTAINS(read_file(g_file_test(c_file, G_FILE_TEST_EXISTS)
                                 ? c_file
                                 : format_text("%s/machine.lua", machine)),
                   text);
}

static void
check_pack(gconstpointer data)
{
    const char *pack = data;
    if (!need_program("cc") || !need_program("lua5.4"))
        return;
    g_auto(GStrv) lines = g_strsplit(read_file(format_text("%s.shows", pack)), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, ":", 2);
        if (parts[0])
            check_machine(pack, parts[0], parts[1]);
    }
}

TEST_CASES(lowerings)
{
    add_file_cases("tests/packs/lowerings", ".shows", check_pack);
}

/* Tells the program's leaks from those of the system's libraries.
 *
 * Those libraries have no frame pointers or private symbols, so a quick stack trace ends at
 * g_malloc(), and no suppression can name their leaks without hiding the program's. Full traces are
 * several times slower. So a case that leaks at all is run again with them, and fails if the
 * program's own code is in one. */
#include "internal.h"

#include <string.h>

#define TRACING "WINDOW_TRACE_LEAKS"

/* GLib lets go of its first table of quarks on purpose. */
static const char ONLY_QUARKS[] = "AddressSanitizer: 16384 byte(s) leaked in 1 allocation(s)";

const char *
leaks_get_options(void)
{
    return format_text("exitcode=0:print_suppressions=0:suppressions='%s'%s",
                       source_path("tests/desktop/driver/system-leaks.supp"),
                       g_getenv(TRACING) ? ":fast_unwind_on_malloc=0:malloc_context_size=10" : "");
}

static void
blame_program(const char *report)
{
    g_auto(GStrv) leaks = g_strsplit(report, "\n\n", -1);
    for (char **leak = leaks; *leak; leak++) {
        if (g_regex_match_simple(" in (?!main )\\w+ \\S*(editor|codegen|examples)/", *leak, 0, 0))
            FAIL("%s", *leak);
    }
}

const char *
leaks_judge(const char *log)
{
    g_autoptr(GRegex) heading = g_regex_new("\n=+\n==\\d+==ERROR: LeakSanitizer: ", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(heading, log, 0, &match) || !g_match_info_fetch_pos(match, 0, &start, NULL))
        return log;

    const char *report = log + start;
    if (g_getenv(TRACING)) {
        blame_program(report);
    } else if (!strstr(report, ONLY_QUARKS)) {
        g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
        CHECK_STATUS(RUN(format_text("%s=1", TRACING), self, get_case_name()), 0);
    }
    return format_text("%.*s", start, log);
}

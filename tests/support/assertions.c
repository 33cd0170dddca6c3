/* Assertions that say what they found, recorded by CUnit. */
#include "support/harness.h"

#include <CUnit/CUnit.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SHOWN = 4000
};

static gboolean
record(const char *file, int line, gboolean holds, const char *message)
{
    return CU_assertImplementation(holds, (unsigned)line, message, file, "", CU_FALSE);
}

gboolean
harness_fail(const char *file, int line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return record(file, line, FALSE, message);
}

void
harness_abandon(const char *file, int line, const char *reason)
{
    if (!CU_is_test_running())
        g_error("%s:%d: %s", file, line, reason);
    CU_assertImplementation(CU_FALSE, (unsigned)line, reason, file, "", CU_TRUE);
    abort();
}

gboolean
harness_check(const char *file, int line, gboolean holds, const char *code)
{
    return record(file, line, holds, code);
}

gboolean
harness_check_int(const char *file, int line, gint64 actual, gint64 expected, const char *code)
{
    if (actual == expected)
        return record(file, line, TRUE, code);
    return harness_fail(file, line, "%s is %" G_GINT64_FORMAT ", not %" G_GINT64_FORMAT, code,
                        actual, expected);
}

gboolean
harness_check_float(const char *file, int line, double actual, double expected, const char *code)
{
    if (actual == expected)
        return record(file, line, TRUE, code);
    return harness_fail(file, line, "%s is %.17g, not %.17g", code, actual, expected);
}

gboolean
harness_check_str(const char *file, int line, const char *actual, const char *expected,
                  const char *code)
{
    if (g_strcmp0(actual, expected) == 0)
        return record(file, line, TRUE, code);
    if (!actual || !expected)
        return harness_fail(file, line, "%s is %s, not %s", code, actual ? actual : "NULL",
                            expected ? expected : "NULL");

    guint number = 1;
    gsize start = 0;
    for (gsize i = 0; actual[i] == expected[i]; i++) {
        if (actual[i] == '\n') {
            number++;
            start = i + 1;
        }
    }
    return harness_fail(file, line, "%s differs; from line %u it is\n%.*s\n--- and should be\n%.*s",
                        code, number, MAX_SHOWN, actual + start, MAX_SHOWN, expected + start);
}

gboolean
harness_check_part(const char *file, int line, const char *text, const char *part, gboolean wanted)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return record(file, line, TRUE, part);
    return harness_fail(file, line, "expected %s\n%s\n--- in\n%.*s", wanted ? "to find" : "no",
                        part, MAX_SHOWN, text ? text : "NULL");
}

gboolean
harness_check_file(const char *file, int line, const char *actual, const char *path)
{
    if (g_strcmp0(g_getenv("KARAKURI_TEST_UPDATE"), "1") == 0)
        write_file(path, actual);
    return harness_check_str(file, line, actual, read_file(path), path);
}

gboolean
harness_check_status(const char *file, int line, Outcome outcome, int expected)
{
    if (outcome.status == expected)
        return record(file, line, TRUE, "status");
    return harness_fail(file, line, "the status is %d, not %d\n--- output\n%.*s\n--- errors\n%.*s",
                        outcome.status, expected, MAX_SHOWN, outcome.out, MAX_SHOWN, outcome.err);
}

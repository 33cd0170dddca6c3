/* What a test written in C includes. The harness supplies main(), runs each case under CUnit in an
 * empty working folder of its own, and prints TAP. Arguments pick cases by a part of their name. */
#pragma once

#include <glib.h>

/* Defines a case: TEST(reads_a_bom) { ... } */
#define TEST(name)                                                                                 \
    static void test_##name(void);                                                                 \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        harness_register(#name, test_##name);                                                      \
    }                                                                                              \
    static void test_##name(void)

/* Defines a function that makes cases from files or tables, by calling add_case(). */
#define TEST_CASES(name)                                                                           \
    static void list_##name(void);                                                                 \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        harness_register(NULL, list_##name);                                                       \
    }                                                                                              \
    static void list_##name(void)

typedef void (*CaseFunc)(gconstpointer data);

/* @free_data may be NULL. */
void add_case(const char *name, CaseFunc run, gconstpointer data, GDestroyNotify free_data);

/* One case for each file that ends in @suffix in @folder of the source tree. @run is given the
 * file's full path without the suffix. */
void add_file_cases(const char *folder, const char *suffix, CaseFunc run);

/* Assertions. A failed CHECK is reported, gives FALSE, and lets the case go on. A failed REQUIRE
 * ends the case. CUnit's own assertions work too. */

#define CHECK(condition) harness_check(__FILE__, __LINE__, (condition) ? TRUE : FALSE, #condition)
#define CHECK_INT(actual, expected)                                                                \
    harness_check_int(__FILE__, __LINE__, (gint64)(actual), (gint64)(expected), #actual)
#define CHECK_FLOAT(actual, expected)                                                              \
    harness_check_float(__FILE__, __LINE__, (actual), (expected), #actual)
#define CHECK_STR(actual, expected)                                                                \
    harness_check_str(__FILE__, __LINE__, (actual), (expected), #actual)
#define CHECK_CONTAINS(text, part) harness_check_part(__FILE__, __LINE__, (text), (part), TRUE)
#define CHECK_LACKS(text, part) harness_check_part(__FILE__, __LINE__, (text), (part), FALSE)
#define FAIL(...) harness_fail(__FILE__, __LINE__, __VA_ARGS__)
#define REQUIRE(condition) ((condition) ? (void)0 : harness_abandon(__FILE__, __LINE__, #condition))

/* Compares @actual with the file at @path. With KARAKURI_TEST_UPDATE=1, rewrites the file instead.
 */
#define CHECK_FILE(actual, path) harness_check_file(__FILE__, __LINE__, (actual), (path))

const char *get_case_name(void);

/* Whether the program's arguments pick a case of this name. */
gboolean is_case_wanted(const char *name);

/* Marks the case as skipped; the caller then returns. */
void skip_case(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether @program is on the PATH. If not, marks the case as skipped. */
gboolean need_program(const char *program);

/* Files. Relative paths are in the case's own folder. A file that cannot be read or written ends
 * the case. Returned strings last until the program ends. */

const char *source_path(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *build_path(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *format_text(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *read_file(const char *path);

/* These make the folders on the way. */
void write_file(const char *path, const char *text);
void write_bytes(const char *path, const char *bytes, gsize length);

void remove_tree(const char *path);

/* The sorted names, without @suffix, of the files in @folder that end in it. */
GStrv list_files(const char *folder, const char *suffix);

/* Programs. */

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    const char *out;
    const char *err;
} Outcome;

/* @argv[0] is found on the PATH, which starts with the build folder. Leading NAME=VALUE words set
 * the environment, as in the shell. @folder may be NULL. */
Outcome run_argv(const char *folder, const char *const *argv);

#define RUN(...) run_argv(NULL, (const char *const[]){__VA_ARGS__, NULL})
#define RUN_IN(folder, ...) run_argv(folder, (const char *const[]){__VA_ARGS__, NULL})
#define KARAKURI(...) RUN("karakuri", __VA_ARGS__)

/* Shows what the program printed if its status is another. */
#define CHECK_STATUS(outcome, expected)                                                            \
    harness_check_status(__FILE__, __LINE__, (outcome), (expected))

/* For the macros above. */

void harness_register(const char *name, void (*function)(void));
gboolean harness_fail(const char *file, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
G_GNUC_NORETURN void harness_abandon(const char *file, int line, const char *reason);
gboolean harness_check(const char *file, int line, gboolean holds, const char *code);
gboolean harness_check_int(const char *file, int line, gint64 actual, gint64 expected,
                           const char *code);
gboolean harness_check_float(const char *file, int line, double actual, double expected,
                             const char *code);
gboolean harness_check_str(const char *file, int line, const char *actual, const char *expected,
                           const char *code);
gboolean harness_check_part(const char *file, int line, const char *text, const char *part,
                            gboolean wanted);
gboolean harness_check_file(const char *file, int line, const char *actual, const char *path);
gboolean harness_check_status(const char *file, int line, Outcome outcome, int expected);

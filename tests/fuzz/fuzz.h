/* What a fuzz target defines, and what the targets share. See README.md. */
#pragma once

#include "check/program.h"
#include "target/pack.h"

#include <stdint.h>

/* Each target defines this. It aborts if a property fails, and says whether the parser accepted
 * @bytes, which have no NUL after them. */
gboolean fuzz_try(const char *bytes, gsize length);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define EXPECT(condition) ((condition) ? (void)0 : fuzz_fail(G_STRLOC, #condition))
#define EXPECT_SAME(a, b) fuzz_expect_same(G_STRLOC, (a), (b))

G_GNUC_NORETURN void fuzz_fail(const char *where, const char *claim);
void fuzz_expect_same(const char *where, const char *a, const char *b);

/* @text may be NULL. */
void expect_utf8(const char *text);
/* There is an error exactly if the input was refused, and all of it can be shown. Whatever has a
 * position lies within its file. */
void expect_verdict(gboolean accepted, const KkDiagnostics *diagnostics);

/* The machine at @path in the source tree, which must have no errors. It lasts until the end. */
const KkProgram *get_fixture(const char *path);

/* Replaces the file @name in the program's temporary folder, and returns its real path. */
char *write_scratch_file(const char *name, const char *bytes, gsize length);

/* Says whether @pack could generate @program. */
gboolean try_generating(const KkProgram *program, KkPack *pack);

/* The machine's saved file loads, means the same, and is saved again as the same bytes. */
void expect_saved_whole(const KkProgram *program);

/* Loads, checks and saves a machine, and if it has no errors, says so, runs it and generates it. */
gboolean try_machine(const char *bytes, gsize length);

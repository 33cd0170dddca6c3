/* Each target, compiled and run by its real toolchain, does what the interpreter does. */
#include "seeds.h"

#include "random/sample.h"
#include "support/harness.h"

#include <string.h>

enum {
    MAX_TOOLS = 4,
    SEEDS_PER_GLOSSARY = 50, /* it is slow to compile */
};

typedef struct {
    const char *name;
    guint32 quick_count;          /* fewer for a slow compiler */
    const char *variable;         /* through which `karakuri run` is given a tool */
    const char *tools[MAX_TOOLS]; /* the seeds take turns at them */
    gboolean (*check_more)(const char *stem, guint32 seed);
} Target;

static gboolean check_other_c_builds(const char *stem, guint32 seed);

static const Target TARGETS[] = {
    {"c", 24, "CC", {"gcc", "clang"}, check_other_c_builds},
    {"csharp", 20, "MCS", {"mcs"}, NULL},
    {"lua", 150, "LUA", {"lua5.1", "lua5.4", "luajit"}, NULL},
};

typedef struct {
    const Target *target;
    const char *tool;
    guint32 seed;
    gboolean glossary; /* and the seed is its turn */
} Trial;

static gboolean
compiles(const char *compiler, const char *language, const char *standard, const char *path)
{
    return !need_program(compiler) ||
           CHECK_STATUS(RUN(compiler, "-x", language, standard, "-O2", "-Wall", "-Wextra",
                            "-pedantic", "-Werror", "-S", "-o", "out.s", path),
                        0);
}

/* The optimiser has warnings of its own. These builds use the family that did not run the seed. */
static gboolean
check_other_c_builds(const char *stem, guint32 seed)
{
    gboolean gnu = seed % 2 == 1;
    const char *source = format_text("c/%s.c", stem + strlen("./"));
    return CHECK_STATUS(KARAKURI("gen", format_text("%s.ksm", stem), "-t", "c", "-o", "c"), 0) &&
           compiles(gnu ? "gcc" : "clang", "c", "-std=c99", source) &&
           compiles(gnu ? "g++" : "clang++", "c++", "-std=c++11", source);
}

/* Only the interpreter warns of a division by zero, so warnings are left out. */
static const char *
errors_in(const char *report)
{
    g_autoptr(GString) errors = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (strstr(*line, ": error: "))
            g_string_append_printf(errors, "%s\n", *line);
    }
    return format_text("%s", errors->str);
}

static gboolean
agree(Outcome compiled, Outcome interpreted)
{
    return compiled.status == interpreted.status && g_str_equal(compiled.out, interpreted.out) &&
           g_str_equal(errors_in(compiled.err), errors_in(interpreted.err));
}

static Outcome
run_interpreted(const char *stem)
{
    return KARAKURI("run", format_text("%s.ksm", stem), "--scenario",
                    format_text("%s.scenario", stem));
}

static Outcome
run_compiled(const Trial *trial, const char *stem)
{
    return RUN(format_text("%s=%s", trial->target->variable, trial->tool), "karakuri", "run",
               format_text("%s.ksm", stem), "--scenario", format_text("%s.scenario", stem), "-t",
               trial->target->name);
}

static void
keep_files(const Trial *trial, const RandomSample *sample, Outcome compiled)
{
    const char *folder = seeds_failure_folder(
        format_text("%s%s", trial->target->name, trial->glossary ? "-glossary" : ""), trial->seed);
    g_autofree char *stem = random_sample_write(sample, folder, NULL);
    REQUIRE(stem);
    write_file(format_text("%s.stdout", stem), compiled.out);
    write_file(format_text("%s.stderr", stem), compiled.err);
    KARAKURI("gen", format_text("%s.ksm", stem), "-t", trial->target->name, "-o", folder);
    FAIL("seed %u failed with %s=%s; its files are in %s", trial->seed, trial->target->variable,
         trial->tool, folder);
}

static void
try_seed(gconstpointer data)
{
    const Trial *trial = data;
    if (!need_program(trial->tool))
        return;
    g_autoptr(RandomSample) sample =
        trial->glossary ? random_sample_new_glossary(trial->seed) : random_sample_new(trial->seed);
    g_autofree char *stem = random_sample_write(sample, ".", NULL);
    REQUIRE(stem);

    Outcome interpreted = run_interpreted(stem);
    Outcome compiled = run_compiled(trial, stem);
    gboolean passed = CHECK_STR(interpreted.out, sample->trace->str);
    if (!CHECK(agree(compiled, interpreted))) {
        passed = FALSE;
        if (CHECK_STR(errors_in(compiled.err), errors_in(interpreted.err)))
            CHECK_STR(compiled.out, interpreted.out);
    }
    if (!passed || (trial->target->check_more && !trial->target->check_more(stem, trial->seed)))
        keep_files(trial, sample, compiled);
}

/* The compiled machine differs from the interpreted one in one argument. */
static void
notice_a_difference(gconstpointer data)
{
    const Trial *trial = data;
    if (!need_program(trial->tool))
        return;
    for (int n = 1; n <= 2; n++) {
        write_file(format_text("m%d.scenario", n), "tick\n");
        write_file(format_text("m%d.ksm", n),
                   format_text("<machine format='1' name='M' start='A'>"
                               "<action name='say' args='int n'/>"
                               "<state name='A' kind='end'><init>say(%d)</init></state></machine>",
                               n));
    }
    Outcome compiled = run_compiled(trial, "m1");
    CHECK(agree(compiled, run_interpreted("m1")));
    CHECK(!agree(compiled, run_interpreted("m2")));
}

static void
add_trial(const char *name, CaseFunc run, Trial trial)
{
    add_case(name, run, g_memdup2(&trial, sizeof trial), g_free);
}

TEST_CASES(targets)
{
    for (const Target *target = TARGETS; target < TARGETS + G_N_ELEMENTS(TARGETS); target++) {
        guint n_tools = 1;
        while (n_tools < MAX_TOOLS && target->tools[n_tools])
            n_tools++;
        add_trial(format_text("%s/notices_a_difference", target->name), notice_a_difference,
                  (Trial){target, target->tools[0], 0, FALSE});
        Seeds seeds = seeds_wanted(target->quick_count);
        for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
            const char *tool = target->tools[seed % n_tools];
            add_trial(format_text("%s/seed %u (%s)", target->name, seed, tool), try_seed,
                      (Trial){target, tool, seed, FALSE});
            guint32 done = seed - seeds.first;
            if (done % SEEDS_PER_GLOSSARY == 0 &&
                done / SEEDS_PER_GLOSSARY < RANDOM_GLOSSARY_TURNS) {
                guint32 turn = seeds.first + done / SEEDS_PER_GLOSSARY;
                tool = target->tools[turn % n_tools];
                add_trial(format_text("%s/glossary %u (%s)", target->name, turn, tool), try_seed,
                          (Trial){target, tool, turn, TRUE});
            }
        }
    }
}

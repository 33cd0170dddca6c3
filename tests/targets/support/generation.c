/* What holds of each target's text. None of this needs its toolchain. */
#include "trial.h"

enum {
    N_SEEDS = 10
};

static Outcome
generate(const Target *target, const char *conformance_case)
{
    return KARAKURI("gen", source_path("tests/conformance/%s.ksm", conformance_case), "-t",
                    target->name, "-o", "out");
}

static void
gives_the_stored_output(gconstpointer data)
{
    const Target *target = data;
    for (char **name = target->stored; *name; name++)
        CHECK_STATUS(generate(target, *name), 0);
    g_auto(GStrv) files = list_files("out", "");
    for (char **file = files; *file; file++)
        CHECK_FILE(read_file(format_text("out/%s", *file)),
                   target_path(target, format_text("expected/%s", *file)));
    CHECK_STR(RUN("ls", "out").out, RUN("ls", target_path(target, "expected")).out);
}

static void
refuses_only_what_it_lacks(gconstpointer data)
{
    const Target *target = data;
    g_auto(GStrv) names = list_files(source_path("tests/conformance"), ".ksm");
    for (char **name = names; *name; name++) {
        gboolean refused = g_strv_contains((const char *const *)target->refuses, *name);
        Outcome outcome = generate(target, *name);
        if (CHECK_STATUS(outcome, refused) && refused)
            CHECK_CONTAINS(outcome.err, "has no type float");
    }
}

/* The second run must know the first one's files for its own, and find nothing stale. */
static void
knows_its_own_output(gconstpointer data)
{
    const Target *target = data;
    for (guint32 seed = 1; seed <= N_SEEDS; seed++) {
        const char *folder = format_text("%u", seed);
        const char *machine =
            format_text("%s.ksm", write_random_machine(target, TRIAL_SEED, seed, folder));
        const char *out = format_text("%s/out", folder);
        CHECK_STATUS(KARAKURI("gen", machine, "-t", target->name, "-o", out), 0);
        /* Some languages keep a namespace in a folder. */
        g_auto(GStrv) paths = g_strsplit(RUN("find", out, "-type", "f").out, "\n", -1);
        for (char **path = paths; *path && **path; path++)
            write_file(*path, format_text("%s\n", read_file(*path)));
        CHECK_STATUS(KARAKURI("gen", machine, "-t", target->name, "-o", out), 0);
        CHECK_STATUS(KARAKURI("gen", machine, "-t", target->name, "-o", out, "--check"), 0);
    }
}

TEST_CASES(generation)
{
    const GPtrArray *targets = list_targets();
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        add_case(format_text("%s:stored", target->name), gives_the_stored_output, target, NULL);
        add_case(format_text("%s:refusals", target->name), refuses_only_what_it_lacks, target,
                 NULL);
        add_case(format_text("%s:rewrites", target->name), knows_its_own_output, target, NULL);
    }
}

/* Each target, built and run by its real toolchain, does what the interpreter does. */
#include "trial.h"

#include "random/properties/seeds.h"
#include "random/sample.h"

#include <string.h>

enum {
    SEEDS_PER_GLOSSARY = 50, /* it is slow to compile */
};

static const char *
name_case(const Target *target, const char *what, const char *variant)
{
    return target->variants[1]
               ? format_text("%s:%s (%s)", target->name, what, strchr(variant, '=') + 1)
               : format_text("%s:%s", target->name, what);
}

static void
add_conformance(const Target *target, const char *variant)
{
    g_auto(GStrv) names = list_files(source_path("tests/conformance"), ".ksm");
    gboolean is_first = TRUE;
    for (char **name = names; *name; name++) {
        const char *stem = source_path("tests/conformance/%s", *name);
        if (g_strv_contains((const char *const *)target->refuses, *name))
            continue;
        add_trial(name_case(target, format_text("conformance/%s", *name), variant),
                  (Trial){target, variant, .machine = stem, .script = stem, .alone = is_first});
        is_first = FALSE;
    }
}

/* A language that cannot play the common scenario has its own beside the machine. */
static void
add_native(const Target *target, const char *variant)
{
    g_auto(GStrv) names = list_files(source_path("tests/native"), ".scenario");
    for (char **name = names; *name; name++) {
        const char *stem = source_path("tests/native/%s/%s", target->name, *name);
        const char *script = g_file_test(format_text("%s.scenario", stem), G_FILE_TEST_EXISTS)
                                 ? stem
                                 : source_path("tests/native/%s", *name);
        add_trial(name_case(target, format_text("native/%s", *name), variant),
                  (Trial){target, variant, .machine = stem, .script = script});
    }
}

/* The seeds take turns at the target's toolchains. */
static void
add_random(const Target *target, TrialKind kind, guint32 number)
{
    const char *variant = target->variants[number % g_strv_length(target->variants)];
    const char *what = format_text(kind == TRIAL_SEED ? "seed %u." : "glossary %u.", number);
    add_trial(name_case(target, what, variant), (Trial){target, variant, kind, .number = number});
}

static void
add_seeds(const Target *target)
{
    Seeds seeds = seeds_wanted(target->n_seeds);
    guint32 n_glossaries = 1 + (seeds.end - seeds.first - 1) / SEEDS_PER_GLOSSARY;
    for (guint32 seed = seeds.first; seed < seeds.end; seed++)
        add_random(target, TRIAL_SEED, seed);
    for (guint32 turn = 0;
         turn < MIN(n_glossaries, RANDOM_GLOSSARY_TURNS) && target->plays_glossary; turn++)
        add_random(target, TRIAL_GLOSSARY, seeds.first + turn);
}

static void
follow_the_manual(gconstpointer data)
{
    const Target *target = data;
    write_file("guard.ksm", read_file(source_path("docs/targets/guard.ksm")));
    CHECK_STATUS(RUN(source_path("tests/support/follow-page.sh"),
                     source_path("docs/targets/%s.md", target->name)),
                 0);
}

static void
name_what_is_missing(gconstpointer data)
{
    skip_case("%s is not installed; try ./dev toolchains", target_find_missing(data));
}

/* Wine would otherwise make its 700 MB in ~/.wine. batch/test.sh names the same folder. */
static void
share_a_wine_prefix(void)
{
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_setenv("WINEPREFIX", format_text("%s/karakuri-tests-wine", g_get_user_cache_dir()), FALSE);
}

TEST_CASES(trials)
{
    share_a_wine_prefix();
    const GPtrArray *targets = list_targets();
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        if (target_find_missing(target)) {
            add_case(format_text("%s:everything", target->name), name_what_is_missing, target,
                     NULL);
            continue;
        }
        for (char **variant = target->variants; *variant; variant++) {
            add_conformance(target, *variant);
            add_native(target, *variant);
        }
        add_seeds(target);
        add_case(format_text("%s:manual", target->name), follow_the_manual, target, NULL);
    }
}

/* Each NAME.ksm here, run under NAME.scenario, must print NAME.trace in every toolchain. */
#include "support/harness.h"

typedef struct {
    const char *name;
    const char *target;   /* NULL for the interpreter */
    const char *variable; /* through which `karakuri run` is told of the program */
    const char *program;
} Toolchain;

static const Toolchain TOOLCHAINS[] = {
    {.name = "interpreter"},
    {"gcc", "c", "CC", "gcc"},
    {"clang", "c", "CC", "clang"},
    {"mono", "csharp", "MCS", "mcs"},
    {"lua5.1", "lua", "LUA", "lua5.1"},
    {"lua5.4", "lua", "LUA", "lua5.4"},
    {"luajit", "lua", "LUA", "luajit"},
};

typedef struct {
    const Toolchain *toolchain;
    const char *stem;
} Pairing;

static void
gives_its_trace(gconstpointer data)
{
    const Pairing *pairing = data;
    const Toolchain *toolchain = pairing->toolchain;
    if (toolchain->target && !need_program(toolchain->program))
        return;
    const char *machine = format_text("%s.ksm", pairing->stem);
    const char *scenario = format_text("%s.scenario", pairing->stem);
    Outcome outcome =
        toolchain->target
            ? RUN(format_text("%s=%s", toolchain->variable, toolchain->program), "karakuri", "run",
                  machine, "--scenario", scenario, "-t", toolchain->target)
            : KARAKURI("run", machine, "--scenario", scenario);
    /* A trace is worked out from the rules of the tick, so it is never updated from a run. */
    if (CHECK_STATUS(outcome, 0))
        CHECK_STR(outcome.out, read_file(format_text("%s.trace", pairing->stem)));
}

TEST_CASES(conformance)
{
    g_auto(GStrv) names = list_files(source_path("tests/conformance"), ".ksm");
    for (gsize i = 0; i < G_N_ELEMENTS(TOOLCHAINS); i++) {
        for (char **name = names; *name; name++) {
            Pairing *pairing = g_new(Pairing, 1);
            *pairing = (Pairing){&TOOLCHAINS[i], source_path("tests/conformance/%s", *name)};
            add_case(format_text("%s/%s", TOOLCHAINS[i].name, *name), gives_its_trace, pairing,
                     g_free);
        }
    }
}

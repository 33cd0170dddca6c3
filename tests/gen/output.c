/* The text that is generated, and which of its lines belong to which state. */
#include "model/load.h"
#include "support/harness.h"
#include "target/generate.h"

#include <string.h>

static const char *const TARGETS[] = {"c", "csharp", "lua"};

typedef struct {
    GStrv lines;
    GArray *spans;
} Mapped;

static void
clear_mapped(Mapped *mapped)
{
    g_strfreev(mapped->lines);
    g_array_unref(mapped->spans);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mapped, clear_mapped)

/* The target's last output, which holds the state functions. */
static Mapped
generate(const char *machine_path, const char *target)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(source_path("%s", machine_path), diagnostics);
    g_autoptr(KkPack) pack = kk_pack_load(source_path("templates/%s", target), NULL, diagnostics);
    REQUIRE(machine && pack);
    g_autoptr(KkProgram) program = kk_program_check(machine, diagnostics);
    g_autoptr(GPtrArray) files = kk_generated_files_new();
    REQUIRE(kk_generate(program, pack, KK_GENERATE_STATE_SPANS, files, diagnostics));
    const KkGeneratedFile *file = files->pdata[files->len - 1];
    return (Mapped){g_strsplit(file->text->str, "\n", -1), g_array_ref(file->spans)};
}

/* The text of the state's longest span, which is its function. */
static const char *
function_of(const Mapped *mapped, guint state)
{
    KkStateSpan longest = {0};
    for (guint i = 0; i < mapped->spans->len; i++) {
        KkStateSpan span = g_array_index(mapped->spans, KkStateSpan, i);
        REQUIRE(span.first_line <= span.end_line && span.end_line <= g_strv_length(mapped->lines));
        if (span.state == state &&
            span.end_line - span.first_line > longest.end_line - longest.first_line)
            longest = span;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint line = longest.first_line; line < longest.end_line; line++) {
        const char *content = mapped->lines[line] + strspn(mapped->lines[line], " ");
        if (*content)
            g_string_append_printf(text, "%s\n", content);
    }
    return format_text("%s", text->str);
}

TEST(a_bare_state_has_no_scaffolding)
{
    static const char *const functions[] = {
        ("static void bare_run_walk(Bare *m)\n{\nbare_host_stride(m);\n"
         "bare_go(m, BARE_STATE_REST);\n}\n"),
        "private void RunWalk(bool first)\n{\nHost.Stride();\nGo(State.Rest);\n}\n",
        "states.Walk = function(m)\nm.host:stride()\ngo(m, \"Rest\")\nend\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        g_auto(Mapped) mapped = generate("tests/gen/bare.ksm", TARGETS[i]);
        CHECK_STR(function_of(&mapped, 0), functions[i]);
    }
}

TEST(a_span_holds_its_own_state_and_no_other)
{
    static const char *const traits[] = {"\"walk\"", "\"look\"", ">= 2", "\"snore\""};
    for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        g_auto(Mapped) mapped = generate("tests/conformance/guard.ksm", TARGETS[i]);
        for (guint state = 0; state < G_N_ELEMENTS(traits); state++) {
            const char *function = function_of(&mapped, state);
            for (guint other = 0; other < G_N_ELEMENTS(traits); other++)
                CHECK_INT(strstr(function, traits[other]) != NULL, other == state);
        }
    }
}

TEST(spans_allow_for_line_directives)
{
    static const char *const openings[] = {"static void probe_run_listen(",
                                           "private void RunListen(", "kk_states.Listen = "};
    static const char *const endings[] = {"PROBE_STATE_OVER);\n}\n", "(State.Over);\n}\n",
                                          "\"Over\")\nend\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        g_auto(Mapped) mapped =
            generate(format_text("tests/native/%s/flat.ksm", TARGETS[i]), TARGETS[i]);
        const char *function = function_of(&mapped, 1);
        CHECK_CONTAINS(function, "flat.ksm");
        CHECK(g_str_has_prefix(function, openings[i]));
        CHECK(g_str_has_suffix(function, endings[i]));
    }
}

#include "maker.h"

#include "base/report.h"
#include "model/load.h"
#include "model/save.h"
#include "sim/play.h"

#include <string.h>

enum {
    MAX_ATTEMPTS = 200,
    MAX_TRACE_BYTES = 300 * 1000,
};

static guint32
draw_few(GRand *rand, Use first, Use last, int count)
{
    guint32 uses = 0;
    for (int i = 0; i < count; i++)
        uses |= 1U << draw_between(rand, (int)first, (int)last);
    return uses;
}

static void
choose_features(Maker *maker)
{
    G_STATIC_ASSERT(N_USES <= 32);
    GRand *rand = maker->rand;
    maker->tiny = draw_chance(rand, 50);
    int percent = draw_chance(rand, 50) ? 90 : 60;
    for (Use use = maker->tiny ? USE_IF : USE_INIT; use < N_USES; use++)
        maker->uses |= (guint32)draw_chance(rand, use < USE_IF ? percent : 55) << use;
    if (maker->tiny) {
        maker->uses |= draw_few(rand, USE_INIT, USE_BASE, draw_between(rand, 1, 3));
        maker->uses |= draw_few(rand, USE_PARAMS, USE_ELAPSED, draw_between(rand, 0, 3));
    }
    if (maker->lacks_floats)
        maker->uses &= ~(1U << USE_ELAPSED);
    for (int bit = 0; bit < 64; bit++)
        maker->operators |= (guint64)draw_chance(rand, maker->tiny ? 15 : percent) << bit;
}

static void
write_machine(Maker *maker, GString *out)
{
    g_autoptr(GPtrArray) siblings = g_ptr_array_new();
    kk_element_set(maker->machine, maker->machine->root, KK_ATTR_NAME,
                   maker_new_name(maker, siblings, FALSE));
    maker_add_declarations(maker);

    /* There are no states yet, but the checker gives the declarations their typed form. */
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkProgram) scope = kk_program_check(maker->machine, ignored);
    maker->scope = scope;
    maker_add_states(maker);
    maker->scope = NULL;

    maker_add_trimmings(maker);
    g_autoptr(GString) xml = kk_machine_to_xml(maker->machine);
    g_string_append(out, xml->str);
}

G_GNUC_NORETURN static void
give_up(guint32 seed, const KkDiagnostics *diagnostics)
{
    GString *report = g_string_new(NULL);
    kk_report_text(report, diagnostics, FALSE);
    g_error("seed %u gave a faulty sample:\n%s", seed, report->str);
}

/* Returns FALSE if a constant overflows. Any other error is a fault of ours, or of the checker. */
static gboolean
load(RandomSample *sample, guint32 seed)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    sample->machine =
        kk_machine_load_bytes("random.ksm", sample->xml->str, sample->xml->len, diagnostics);
    if (!sample->machine)
        give_up(seed, diagnostics);
    sample->program = kk_program_check(sample->machine, diagnostics);
    for (guint i = 0; i < diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = diagnostics->items->pdata[i];
        if (diagnostic->severity == KK_SEVERITY_ERROR && !strstr(diagnostic->message, "overflow: "))
            give_up(seed, diagnostics);
    }
    return diagnostics->n_errors == 0;
}

static gboolean
play(RandomSample *sample, guint32 seed)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSource) source = kk_source_new("random.scenario", sample->scenario->str);
    g_autoptr(KkScenario) scenario = kk_scenario_parse(source, sample->program, diagnostics);
    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    if (!scenario || kk_scenario_play(scenario, trace, diagnostics) != sample->passes)
        give_up(seed, diagnostics);
    g_string_append(sample->trace, trace->text->str);
    return sample->trace->len <= MAX_TRACE_BYTES;
}

static RandomSample *
new_sample(void)
{
    RandomSample *sample = g_new0(RandomSample, 1);
    sample->xml = g_string_new(NULL);
    sample->scenario = g_string_new(NULL);
    sample->trace = g_string_new(NULL);
    return sample;
}

/* Every attempt has the same features, so that those which overflow easily are not crowded out. */
static RandomSample *
draw_sample(guint32 seed, gboolean lacks_floats)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Maker maker = {.rand = rand, .lacks_floats = lacks_floats};
    choose_features(&maker);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        g_autoptr(KkMachine) draft = kk_machine_new(NULL);
        g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(RandomSample) sample = new_sample();
        maker.machine = draft;
        maker.names = names;
        write_machine(&maker, sample->xml);
        if (load(sample, seed) && maker_write_scenario(&maker, sample) && play(sample, seed))
            return g_steal_pointer(&sample);
    }
    g_error("seed %u gives only machines that overflow", seed);
}

RandomSample *
random_sample_new(guint32 seed)
{
    return draw_sample(seed, FALSE);
}

RandomSample *
random_sample_new_without_floats(guint32 seed)
{
    return draw_sample(seed, TRUE);
}

RandomSample *
random_sample_new_glossary(guint32 turn)
{
    RandomSample *sample = new_sample();
    sample->passes = TRUE;
    write_glossary(sample->xml, sample->scenario, turn);
    if (!load(sample, turn) || !play(sample, turn))
        g_error("the glossary overflows");
    return sample;
}

void
random_sample_free(RandomSample *sample)
{
    g_clear_pointer(&sample->program, kk_program_free);
    kk_machine_free(sample->machine);
    g_string_free(sample->xml, TRUE);
    g_string_free(sample->scenario, TRUE);
    g_string_free(sample->trace, TRUE);
    g_free(sample);
}

static gboolean
write_part(const char *stem, const char *extension, const GString *text, GError **error)
{
    g_autofree char *path = g_strconcat(stem, extension, NULL);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

char *
random_sample_write(const RandomSample *sample, const char *folder, GError **error)
{
    g_autofree char *stem = g_build_filename(folder, sample->program->name, NULL);
    /* If this fails, so does the first write, and that says why. */
    g_mkdir_with_parents(folder, 0777);
    gboolean written = write_part(stem, ".ksm", sample->xml, error) &&
                       write_part(stem, ".scenario", sample->scenario, error) &&
                       write_part(stem, ".trace", sample->trace, error);
    return written ? g_steal_pointer(&stem) : NULL;
}

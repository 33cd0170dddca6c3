/* Play, held to the interpreter on random machines. */
#include "../document/fixture.h"
#include "../document/random-edits.h"
#include "debug/player.h"
#include "debug/walker.h"
#include "random/sample.h"
#include "sim/play.h"

enum {
    DEFAULT_SEEDS = 30,
    DEEDS_PER_MACHINE = 150,
};

/* The trace of the play-through as saved, which must pass. */
static char *
dup_saved_trace(KkPlayer *player, const KkProgram *program, gboolean *is_faithful)
{
    g_autofree char *text = kk_player_dup_scenario(player, is_faithful);
    g_autoptr(KkSource) source = kk_source_new("saved", text);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autoptr(KkScenario) scenario = kk_scenario_parse(source, program, faults);
    g_autoptr(KkTrace) trace = kk_trace_new(NULL);
    if (!scenario || !kk_scenario_play(scenario, trace, faults))
        FAIL("%s%s", messages_of(faults), text);
    return g_strdup(trace->text->str);
}

/* Play does not tick a machine that is done. */
static char *
dup_without_idle_end(const char *trace)
{
    g_autoptr(GRegex) ticks = g_regex_new("^(tick \\d+\n)+", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GRegex) last = g_regex_new("^tick \\d+\n(?=state )", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *merged = g_regex_replace(ticks, trace, -1, 0, "\\1", 0, NULL);
    return g_regex_replace_literal(last, merged, -1, 0, "", 0, NULL);
}

static void
replay(gconstpointer seed)
{
    g_autoptr(RandomSample) sample = random_sample_new(GPOINTER_TO_UINT(seed));
    g_autoptr(KkDocument) document = open_text(sample->xml->str);
    g_autoptr(KkPlayer) player = kk_player_new(document);
    g_autoptr(KkDiagnostics) faults = kk_diagnostics_new();
    g_autoptr(GRand) dice = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    write_file("m.scenario", sample->scenario->str);
    REQUIRE(kk_player_load_scenario(player, "m.scenario", faults));

    KkInstance *instance = KK_INSTANCE(player);
    const KkStatus *status = kk_instance_get_status(instance);
    g_autoptr(GRegex) tick = g_regex_new("^tick ", G_REGEX_MULTILINE, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(tick, sample->trace->str, 0);
    while (!status->is_done && status->tick + 1 < g_strv_length(parts)) {
        int deed = g_rand_int_range(dice, 0, 5);
        if (deed == 0)
            kk_instance_step_back(instance);
        else if (deed == 1)
            kk_edit_replace_all(document, sample->machine, "Reload");
        else
            kk_instance_step(instance);
    }
    gboolean is_faithful = FALSE;
    g_autofree char *trace = dup_saved_trace(player, sample->program, &is_faithful);
    g_autofree char *found = dup_without_idle_end(trace);
    g_autofree char *wanted = dup_without_idle_end(sample->trace->str);
    CHECK(is_faithful);
    CHECK_STR(found, wanted);
}

static void
meddle(KkDocument *document, KkInstance *player, KkInstance *walker, GRand *dice)
{
    const GPtrArray *events = kk_program_get_decls(kk_document_get_program(document), KK_TAG_EVENT);
    int deed = g_rand_int_range(dice, 0, 8);
    if (deed == 0) {
        edit_at_random(document, dice);
    } else if (deed == 1 && kk_document_get_program(document)->n_errors > 0) {
        kk_document_undo(document);
    } else if (deed == 2) {
        kk_instance_step_back(player);
        kk_instance_step_back(walker);
    } else if (deed == 3 && events->len > 0) {
        const KkDecl *event = events->pdata[g_rand_int(dice) % events->len];
        kk_instance_raise(player, event->name ? event->name : "");
    } else {
        kk_instance_step(player);
        kk_instance_choose(walker, g_rand_int_range(dice, 0, 3));
    }
}

static void
edit_while_playing(gconstpointer seed)
{
    g_autoptr(RandomSample) sample = random_sample_new(GPOINTER_TO_UINT(seed));
    g_autoptr(KkDocument) document = open_text(sample->xml->str);
    g_autoptr(KkPlayer) player = kk_player_new(document);
    g_autoptr(KkWalker) walker = kk_walker_new(document);
    g_autoptr(GRand) dice = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    for (int i = 0; i < DEEDS_PER_MACHINE; i++) {
        meddle(document, KK_INSTANCE(player), KK_INSTANCE(walker), dice);
        const KkProgram *program = kk_document_get_program(document);
        const KkStatus *status = kk_instance_get_status(KK_INSTANCE(player));
        gboolean is_faithful = FALSE;
        if (i % 10 != 0 || program->n_errors > 0 || program->lang)
            continue;
        CHECK(kk_program_find_state(program, status->stack[status->depth - 1].state));
        g_free(dup_saved_trace(player, program, &is_faithful));
    }
    CHECK(kk_instance_get_status(KK_INSTANCE(player))->depth > 0);
}

TEST_CASES(seeds)
{
    guint32 first = read_setting("RANDOM_SEED", 1);
    for (guint32 seed = first; seed < first + read_setting("RANDOM_COUNT", DEFAULT_SEEDS); seed++) {
        add_case(format_text("replay/%u", seed), replay, GUINT_TO_POINTER(seed), NULL);
        add_case(format_text("edits/%u", seed), edit_while_playing, GUINT_TO_POINTER(seed), NULL);
    }
}

/* The input is a save of quest.ksm. The interpreter and generated C must treat it alike. */
#include "fuzz/fuzz.h"

#include "quest.h"
#include "sim/save.h"

enum {
    N_TICKS = 12,
    REASON_SIZE = 512, /* besides what it quotes */
};

static void
expect_same_state(const KkSim *sim, const Quest *quest)
{
    char generated[QUEST_SAVE_SIZE];
    g_autofree char *interpreted = kk_sim_dup_save(sim);
    EXPECT(quest_save(quest, generated, sizeof generated) < sizeof generated);
    EXPECT_SAME(interpreted, generated);
}

/* Generated C does not check its stack during a tick, so this shows what a restore let through. */
static void
run_both(KkSim *sim, Quest *quest)
{
    for (int tick = 0; tick < N_TICKS; tick++) {
        if (tick % 3 == 1) {
            kk_sim_raise(sim, kk_program_find_decl(sim->program, tick % 2 ? "menu" : "ambush"));
            quest_raise(quest, tick % 2 ? QUEST_EVENT_MENU : QUEST_EVENT_AMBUSH);
        }
        kk_sim_advance(sim, 0.25);
        quest_advance(quest, 0.25);
    }
    expect_same_state(sim, quest);
}

static gboolean
restore(KkSim *sim, const char *bytes, gsize length, char **reason)
{
    g_autofree char *before = kk_sim_dup_save(sim);
    gboolean restored = kk_sim_restore(sim, bytes, length, reason);
    if (!restored) {
        g_autofree char *after = kk_sim_dup_save(sim);
        EXPECT_SAME(before, after);
        EXPECT(g_str_has_prefix(*reason, "line "));
        expect_utf8(*reason);
    }
    return restored;
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    static const KkSimHost no_host;
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSim) sim =
        kk_sim_new(get_fixture("tests/saves/quest.ksm"), &no_host, NULL, diagnostics);
    Quest quest;
    quest_start(&quest, NULL);
    run_both(sim, &quest);

    g_autofree char *reason = NULL;
    gboolean restored = restore(sim, bytes, length, &reason);
    if (memchr(bytes, '\0', length)) /* which C cannot be given */
        return restored;

    g_autofree char *text = g_strndup(bytes, length);
    g_autofree char *generated_reason = g_malloc(length + REASON_SIZE);
    EXPECT(quest_restore(&quest, text, generated_reason, length + REASON_SIZE) == restored);
    /* C quotes the save's bytes as they are. */
    g_autofree char *shown = g_utf8_make_valid(generated_reason, -1);
    EXPECT_SAME(restored ? "" : reason, shown);
    expect_same_state(sim, &quest);
    run_both(sim, &quest);
    return restored;
}

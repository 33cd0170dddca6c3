/* What must hold of any machine, whichever parser it came from. */
#include "fuzz.h"

#include "model/fingerprint.h"
#include "model/load.h"
#include "model/save.h"
#include "sim/save.h"
#include "target/generate.h"

enum {
    N_TICKS = 4
};

gboolean
try_generating(const KkProgram *program, KkPack *pack)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GPtrArray) files = kk_generated_files_new();
    gboolean generated = kk_generate(program, pack, KK_GENERATE_STATE_SPANS, files, diagnostics);
    expect_verdict(generated, diagnostics);
    for (guint i = 0; generated && i < files->len; i++) {
        const KkGeneratedFile *file = files->pdata[i];
        g_autofree char *path = g_canonicalize_filename(file->name, "/out");
        EXPECT(!g_path_is_absolute(file->name) && g_str_has_prefix(path, "/out/"));
        EXPECT(g_utf8_validate_len(file->text->str, file->text->len, NULL));
    }
    return generated;
}

/* The machines take turns at the built-in packs, which is far cheaper than trying them all. */
static KkPack *
pick_pack(gsize turn)
{
    static GStrv names;
    static KkPack **packs;
    if (!names) {
        names = kk_pack_list_built_in();
        packs = g_new0(KkPack *, g_strv_length(names));
    }
    gsize index = turn % g_strv_length(names);
    if (!packs[index]) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        packs[index] = kk_pack_load(names[index], NULL, diagnostics);
        expect_verdict(TRUE, diagnostics);
    }
    return packs[index];
}

static void
expect_restorable(const KkSim *sim, const KkSimHost *host)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSim) other = kk_sim_new(sim->program, host, NULL, diagnostics);
    g_autofree char *save = kk_sim_dup_save(sim);
    g_autofree char *reason = NULL;
    EXPECT(strlen(save) < kk_save_measure(sim->program));
    if (!kk_sim_restore(other, save, strlen(save), &reason))
        fuzz_fail(reason, "a machine takes its own save");
    g_autofree char *again = kk_sim_dup_save(other);
    EXPECT_SAME(save, again);
}

static void
run(const KkProgram *program)
{
    static const KkSimHost no_host;
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkSim) sim = kk_sim_new(program, &no_host, NULL, diagnostics);
    for (int tick = 0; tick < N_TICKS; tick++) {
        kk_sim_advance(sim, 0.5);
        EXPECT(sim->n_frames <= program->max_frames);
    }
    expect_verdict(!sim->failed, diagnostics);
    if (!sim->failed)
        expect_restorable(sim, &no_host);
}

void
expect_saved_whole(const KkProgram *program)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(GString) once = kk_machine_to_xml(program->machine);
    g_autoptr(KkMachine) again = kk_machine_load_bytes("a.ksm", once->str, once->len, diagnostics);
    expect_verdict(TRUE, diagnostics);
    g_autoptr(GString) twice = kk_machine_to_xml(again);
    EXPECT_SAME(once->str, twice->str);

    g_autofree char *before = kk_machine_dup_fingerprint(program->machine);
    g_autofree char *after = kk_machine_dup_fingerprint(again);
    EXPECT_SAME(before, after);
    if (program->n_errors == 0) {
        kk_program_free(kk_program_check(again, diagnostics));
        expect_verdict(TRUE, diagnostics);
    }
}

gboolean
try_machine(const char *bytes, gsize length)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("a.ksm", bytes, length, diagnostics);
    g_autoptr(KkProgram) program = machine ? kk_program_check(machine, diagnostics) : NULL;
    gboolean sound = program && program->n_errors == 0;
    expect_verdict(sound, diagnostics);
    if (program)
        expect_saved_whole(program);
    if (sound && !program->lang)
        run(program);
    if (sound)
        try_generating(program, pick_pack(length));
    return sound;
}

/* The input is a template, which replaces state.tpl in a pack. It can include the pack's own. */
#include "fuzz/fuzz.h"

gboolean
fuzz_try(const char *bytes, gsize length)
{
    /* Without the whole file of the pack, which takes longer to load than any input. */
    static const char manifest[] =
        "[pack]\nextends = lua\n[outputs]\nfile.tpl =\nstates.tpl = out\n";
    static const char states[] = "<<<*state in states\n[[>state.tpl]]\n>>>\n";
    static char *folder;
    if (!folder) {
        g_autofree char *path = write_scratch_file("pack.ini", manifest, strlen(manifest));
        g_free(write_scratch_file("states.tpl", states, strlen(states)));
        folder = g_path_get_dirname(path);
    }
    g_free(write_scratch_file("state.tpl", bytes, length));

    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkPack) pack = kk_pack_load(folder, NULL, diagnostics);
    expect_verdict(pack != NULL, diagnostics);
    return pack && try_generating(get_fixture("tests/conformance/guard.ksm"), pack);
}

/* The input is a pack.ini. No tool that it names is run. */
#include "fuzz/fuzz.h"

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autofree char *path = write_scratch_file("pack.ini", bytes, length);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkPack) pack = kk_pack_load(folder, NULL, diagnostics);
    expect_verdict(pack != NULL, diagnostics);
    return pack && try_generating(get_fixture("tests/fuzz/everything.ksm"), pack);
}

/* The input is a StateGo file, which is imported. */
#include "fuzz/fuzz.h"

#include "convert/statego/import/import.h"
#include "model/save.h"

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autofree char *path = write_scratch_file("Door.psgg", bytes, length);
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_psgg_import(path, NULL, diagnostics);
    expect_verdict(machine != NULL, diagnostics);
    if (!machine)
        return FALSE;

    /* It may have errors, such as recursion, but it must open. */
    g_autoptr(KkProgram) program = kk_program_check(machine, diagnostics);
    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    EXPECT(program->n_states > 0 && program->start);
    expect_saved_whole(program);
    try_machine(xml->str, xml->len);
    return TRUE;
}

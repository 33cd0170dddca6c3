/* The input is one portable cell, which is tried as statements and as a condition. */
#include "fuzz/fuzz.h"

#include "model/load.h"
#include "model/save.h"

static const char MACHINE[] =
    "<machine format='1' name='M' start='A'>"
    "<param name='p' type='int' value='3'/><param name='sight' type='float' value='0.5'/>"
    "<param name='s' type='string' value='a'/><var name='n' type='int' value='7'/>"
    "<var name='x' type='float' value='1.5'/><var name='b' type='bool'/><var name='待' type='int'/>"
    "<event name='alarm'/><action name='act'/><action name='say' args='string text, int count'/>"
    "<query name='distance' type='float'/><query name='roll' type='int' args='int sides'/>"
    "<query name='sees' type='bool'/><query name='word' type='string'/>"
    "<state name='A'><update>act()</update><branch to='A'>b</branch></state></machine>";

static void
expect_places_within(const KkDiagnostics *diagnostics, const KkElement *cell)
{
    const char *text = cell->text ? cell->text : "";
    for (guint i = 0; i < diagnostics->items->len; i++) {
        KkPlace place = ((const KkDiagnostic *)diagnostics->items->pdata[i])->place;
        /* What is missing at the end is marked by one byte past it. */
        if (place.element != cell || (place.start == strlen(text) && place.length == 1))
            continue;
        EXPECT(place.start + place.length <= strlen(text));
        EXPECT(g_utf8_validate_len(text + place.start, place.length, NULL));
    }
}

static gboolean
try_cell(KkTag tag, const char *text)
{
    g_autoptr(KkDiagnostics) so_far = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("a.ksm", MACHINE, strlen(MACHINE), so_far);
    g_autoptr(KkProgram) rechecked = kk_program_check(machine, so_far);
    KkElement *state = kk_element_find_child(machine->root, KK_TAG_STATE);
    KkElement *cell = kk_element_find_child(state, tag);
    kk_element_set_text(machine, cell, text);

    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkProgram) program = kk_program_check(machine, diagnostics);
    expect_places_within(diagnostics, cell);
    if (kk_program_recheck_state(rechecked, state, so_far))
        EXPECT(so_far->n_errors == diagnostics->n_errors);

    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    gboolean sound = try_machine(xml->str, xml->len);
    EXPECT(sound == (program->n_errors == 0));
    return sound;
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    g_autofree char *text = g_strndup(bytes, length);
    gboolean is_statements = try_cell(KK_TAG_UPDATE, text);
    return try_cell(KK_TAG_BRANCH, text) || is_statements;
}

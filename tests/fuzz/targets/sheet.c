/* The input is a CSV file, which is imported into a machine. */
#include "fuzz/fuzz.h"

#include "convert/sheet.h"
#include "model/save.h"

static void
expect_no_change(const KkMachine *machine, const char *bytes, gsize length)
{
    KkImportCounts counts = {0};
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) same =
        kk_sheet_update_from_bytes(machine, "a.csv", bytes, length, &counts, diagnostics);
    expect_verdict(TRUE, diagnostics);
    g_autoptr(GString) before = kk_machine_to_xml(machine);
    g_autoptr(GString) after = kk_machine_to_xml(same);
    EXPECT_SAME(before->str, after->str);
    EXPECT(counts.n_changed + counts.n_added == 0);
}

/* Each arrow of the fixture holds a comment of its own, which no sheet can change or add. */
static char *
dup_arrow_places(const KkMachine *machine)
{
    GString *places = g_string_new(NULL);
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE) {
        KK_FOR_CHILDREN (child, state) {
            if (kk_tag_is_arrow(child->tag))
                g_string_append(places, child->first_child ? child->first_child->text : "new");
        }
    }
    return g_string_free(places, FALSE);
}

gboolean
fuzz_try(const char *bytes, gsize length)
{
    const KkMachine *machine = get_fixture("tests/fuzz/everything.ksm")->machine;
    KkImportCounts counts = {0};
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) changed =
        kk_sheet_update_from_bytes(machine, "a.csv", bytes, length, &counts, diagnostics);
    expect_verdict(changed != NULL, diagnostics);
    EXPECT(!machine->edited);
    if (!changed)
        return FALSE;

    g_autoptr(GString) xml = kk_machine_to_xml(changed);
    EXPECT(try_machine(xml->str, xml->len));
    /* Columns number the arrows by place. Once one is removed, or added past a gap, the same sheet
     * means other ones. */
    g_autofree char *old_places = dup_arrow_places(machine);
    g_autofree char *new_places = dup_arrow_places(changed);
    if (g_str_equal(old_places, new_places))
        expect_no_change(changed, bytes, length);
    for (int params = FALSE; params <= TRUE; params++) {
        KkConvertOptions options = {.params = params, .decimal_comma = length % 2 == 1};
        g_autoptr(GString) sheet = kk_sheet_write(changed, "a.csv", &options, diagnostics);
        expect_no_change(changed, sheet->str, sheet->len);
    }
    return TRUE;
}

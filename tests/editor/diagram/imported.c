/* An import has no diagram to measure with, so its estimates of sizes are held to the real ones. */
#include "convert/statego/import/import.h"
#include "fixture.h"
#include "import/fixture.h"

static void
check_every_level(const char *boxes)
{
    WRITE_PSGG("any.psgg", .boxes = boxes);
    g_autoptr(KkDiagnostics) warnings = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_psgg_import("any.psgg", NULL, warnings);
    REQUIRE(machine);
    g_autoptr(KkDiagram) diagram = kk_diagram_new(machine);
    check_no_overlap(diagram);
    const KkElement *layout = kk_element_find_child(machine->root, KK_TAG_LAYOUT);
    if (!layout)
        return;
    KK_FOR_TAGGED (group, layout, KK_TAG_GROUP) {
        kk_diagram_rebuild(diagram, group);
        check_no_overlap(diagram);
    }
}

TEST(nothing_overlaps_in_a_tight_drawing)
{
    check_every_level(SHOP_BOXES);
}

TEST(nothing_overlaps_wherever_the_boxes_were)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (guint32 seed = 0; seed < count_seeds(60); seed++)
        check_every_level(make_random_boxes(seed, words));
}

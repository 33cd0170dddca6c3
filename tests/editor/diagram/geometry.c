/* Where nodes are put, and which way arrows go. */
#include "fixture.h"
#include "random/sample.h"

static void
check_tidy(const Drawing *drawing)
{
    check_no_overlap(drawing->diagram);
    check_routes_miss_boxes(drawing);
}

static void
check_file(gconstpointer stem)
{
    g_auto(Drawing) drawing = open_file(format_text("%s.ksm", (const char *)stem));
    check_tidy(&drawing);
    const KkElement *layout = kk_element_find_child(drawing.machine->root, KK_TAG_LAYOUT);
    if (!layout)
        return;
    KK_FOR_TAGGED (group, layout, KK_TAG_GROUP) {
        kk_diagram_rebuild(drawing.diagram, group);
        check_tidy(&drawing);
    }
}

TEST_CASES(machines)
{
    add_file_cases("tests/conformance", ".ksm", check_file);
    add_file_cases("templates/_starter", ".ksm", check_file);
    static const char *const examples[] = {"adventure", "daifugo", "dicebot", "dungeon", "menu"};
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++)
        add_file_cases(format_text("examples/%s", examples[i]), ".ksm", check_file);
}

TEST(random_machines_are_tidy)
{
    for (guint32 seed = 1; seed <= 300; seed++) {
        g_autoptr(RandomSample) sample = random_sample_new(seed);
        KkElement *layout = kk_element_find_child(sample->machine->root, KK_TAG_LAYOUT);
        if (layout)
            kk_element_unlink(sample->machine, layout);
        g_autoptr(KkDiagram) diagram = kk_diagram_new(sample->machine);
        check_tidy(&(Drawing){sample->machine, diagram});
    }
}

TEST(a_large_machine_is_tidy_and_shaped_like_a_screen)
{
    g_auto(Drawing) drawing = open_chain(2000);
    check_tidy(&drawing);
    KkRect bounds = kk_diagram_get_bounds(drawing.diagram);
    CHECK(bounds.width > bounds.height && bounds.width < 4 * bounds.height);
}

TEST(the_index_finds_what_a_scan_does)
{
    g_auto(Drawing) drawing = open_chain(500);
    g_autoptr(GPtrArray) all = kk_diagram_list_items(drawing.diagram, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int turn = 0; turn < 300; turn++) {
        KkRect area = {g_rand_int_range(rand, -2000, 6000), g_rand_int_range(rand, -2000, 4000),
                       1 << turn % 16, 1 << turn % 13};
        kk_diagram_move_item(drawing.diagram, all->pdata[turn], (KkPoint){area.y, area.x});
        g_autoptr(GPtrArray) found = kk_diagram_list_items(drawing.diagram, &area);
        guint count = 0;
        for (guint i = 0; i < all->len; i++)
            if (kk_rect_overlaps(rect_of(&drawing, all->pdata[i]), area))
                CHECK(count < found->len && found->pdata[count++] == all->pdata[i]);
        CHECK_INT(found->len, count);
    }
}

TEST(a_state_goes_beside_its_placed_neighbour)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A'><branch to='B'/><branch to='C'/></state><state name='B'/>"
                  "<state name='C'/><layout><node state='A' x='1000' y='2000'/></layout>");
    check_tidy(&drawing);
    KkRect b = rect_of(&drawing, state_named(&drawing, "B"));
    CHECK(b.x > 1260 && b.x < 1500);
    CHECK_FLOAT(b.y, 2000);
}

TEST(a_free_place_is_near_and_on_the_grid)
{
    g_auto(Drawing) drawing = open_chain(30);
    KkPoint place = kk_diagram_find_free_place(drawing.diagram, (KkPoint){413, 57});
    g_autoptr(GPtrArray) there =
        kk_diagram_list_items(drawing.diagram, &(KkRect){place.x, place.y, 260, 80});
    CHECK_INT(there->len, 0);
    CHECK(place.x == kk_snap(place.x) && place.y == kk_snap(place.y));
    CHECK(kk_point_distance(place, (KkPoint){413, 57}) < 300);
}

static gboolean
runs_coincide(const KkPoint *a, const KkPoint *b)
{
    KkRect first = kk_rect_between(a[0], a[1]);
    KkRect second = kk_rect_between(b[0], b[1]);
    gboolean both_upright = first.width == 0 && second.width == 0;
    gboolean both_level = first.height == 0 && second.height == 0;
    return (both_upright || both_level) && kk_rect_overlaps(kk_rect_grow(first, 2), second);
}

TEST(parallel_arrows_and_loops_stay_apart)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A'><branch to='A'/><branch to='A'/><branch to='C'/><branch to='C'/>"
                  "<branch to='C'/></state><state name='C'><init>x</init></state><layout>"
                  "<node state='A' x='0' y='0'/><node state='C' x='900' y='0'/>"
                  "<sticky x='450' y='-200' width='200' height='500'/></layout>");
    check_tidy(&drawing);
    g_autoptr(GPtrArray) links = list_links(drawing.machine);
    for (guint i = 0; i < links->len; i++) {
        g_autoptr(GArray) one = kk_diagram_trace_link(drawing.diagram, links->pdata[i]);
        for (guint j = 0; j < i; j++) {
            g_autoptr(GArray) other = kk_diagram_trace_link(drawing.diagram, links->pdata[j]);
            CHECK(kk_point_distance(g_array_index(one, KkPoint, one->len - 1),
                                    g_array_index(other, KkPoint, other->len - 1)) >= 9);
            for (guint k = 0; k + 1 < one->len; k++)
                for (guint m = 0; m + 1 < other->len; m++)
                    if (runs_coincide(&g_array_index(one, KkPoint, k),
                                      &g_array_index(other, KkPoint, m)))
                        FAIL("arrows %u and %u share a run", j, i);
        }
    }
}

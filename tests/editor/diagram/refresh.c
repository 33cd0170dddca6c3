/* Following edits one item at a time. */
#include "fixture.h"

static void
set_number(KkMachine *machine, KkElement *element, KkAttr key, int value)
{
    kk_element_set(machine, element, key, format_text("%d", value));
}

static void
edit_at_random(Drawing *drawing, GRand *rand)
{
    KkMachine *machine = drawing->machine;
    KkElement *node = in_layout(drawing, KK_TAG_NODE);
    for (int skip = g_rand_int_range(rand, 0, 25); skip > 0; skip--)
        node = kk_element_find_next(node, KK_TAG_NODE);
    KkElement *state = state_named(drawing, kk_element_get(node, KK_ATTR_STATE));
    g_autofree char *text = g_strnfill(g_rand_int_range(rand, 0, 80), 'x');
    int choice = g_rand_int_range(rand, 0, 4);
    if (choice == 0) {
        kk_element_set(machine, state, KK_ATTR_LABEL, text);
    } else if (choice == 1 && state->last_child) {
        kk_element_set_text(machine, state->last_child, text);
    } else {
        set_number(machine, node, KK_ATTR_X, g_rand_int_range(rand, 0, 2400));
        set_number(machine, node, KK_ATTR_Y, g_rand_int_range(rand, 0, 1400));
    }
    kk_diagram_refresh_item(drawing->diagram, state);
}

static const char *
settled_fingerprint(KkDiagram *diagram)
{
    KkView view = {.area = {-400, -400, 3500, 2400}, .zoom = 0.45};
    return fingerprint(diagram, &view);
}

static void
check_same_as_new(const Drawing *drawing)
{
    g_autoptr(KkDiagram) fresh = kk_diagram_new(drawing->machine);
    CHECK_STR(settled_fingerprint(drawing->diagram), settled_fingerprint(fresh));
}

TEST(refreshing_gives_the_picture_that_a_rebuild_does)
{
    g_auto(Drawing) drawing = open_file(source_path("examples/adventure/adventure.ksm"));
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    for (int turn = 0; turn < 25; turn++) {
        edit_at_random(&drawing, rand);
        check_same_as_new(&drawing);
    }
}

TEST(a_route_gives_way_to_a_dragged_node_until_it_is_refreshed)
{
    g_auto(Drawing) drawing = open_body(
        "<state name='A'><branch to='B'/></state><state name='B'/><state name='C'/><layout>"
        "<node state='A' x='0' y='0'/><node state='B' x='800' y='0'/>"
        "<node state='C' x='400' y='600'/></layout>");
    const char *before = settled_fingerprint(drawing.diagram);
    kk_diagram_move_item(drawing.diagram, state_named(&drawing, "C"), (KkPoint){400, 10});
    CHECK_FLOAT(rect_of(&drawing, state_named(&drawing, "C")).y, 10);
    check_routes_miss_boxes(&drawing);
    kk_diagram_refresh_item(drawing.diagram, state_named(&drawing, "C"));
    CHECK_STR(settled_fingerprint(drawing.diagram), before);
}

static KkElement *
add_node(KkMachine *machine, KkElement *layout, int x)
{
    KkElement *node = kk_element_append_new(machine, layout, KK_TAG_NODE);
    kk_element_set(machine, node, KK_ATTR_STATE, "A");
    set_number(machine, node, KK_ATTR_X, x);
    set_number(machine, node, KK_ATTR_Y, 0);
    return node;
}

static double
refresh_x(const Drawing *drawing, const KkElement *state)
{
    kk_diagram_refresh_item(drawing->diagram, state);
    return rect_of(drawing, state).x;
}

TEST(a_position_can_come_and_go)
{
    g_auto(Drawing) drawing = open_body("<state name='A'/>");
    KkMachine *machine = drawing.machine;
    KkElement *a = state_named(&drawing, "A");
    double given = rect_of(&drawing, a).x;
    KkElement *layout = kk_element_append_new(machine, machine->root, KK_TAG_LAYOUT);
    KkElement *node = add_node(machine, layout, 500);
    CHECK_FLOAT(refresh_x(&drawing, a), 500);
    kk_element_unlink(machine, node);
    CHECK_FLOAT(refresh_x(&drawing, a), given);
    add_node(machine, layout, 700);
    CHECK_FLOAT(refresh_x(&drawing, a), 700);
    kk_element_unlink(machine, layout);
    CHECK_FLOAT(refresh_x(&drawing, a), given);
}

TEST(a_thumbnail_can_come_and_go)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A'/><layout><node state='A' x='0' y='0'/></layout>");
    KkElement *a = state_named(&drawing, "A");
    double plain = rect_of(&drawing, a).height;
    KkElement *thumbnail = kk_element_append_new(
        drawing.machine, in_layout(&drawing, KK_TAG_NODE)->parent, KK_TAG_THUMBNAIL);
    kk_element_set(drawing.machine, thumbnail, KK_ATTR_STATE, "A");
    kk_element_set_text(drawing.machine, thumbnail, red_png(8, 8));
    kk_diagram_refresh_item(drawing.diagram, a);
    CHECK(rect_of(&drawing, a).height > plain);
    check_same_as_new(&drawing);
    kk_element_unlink(drawing.machine, thumbnail);
    kk_diagram_refresh_item(drawing.diagram, a);
    CHECK_FLOAT(rect_of(&drawing, a).height, plain);
}

TEST(a_state_keeps_the_place_that_it_was_given)
{
    g_auto(Drawing) drawing =
        open_body("<state name='A'><branch to='B'/></state><state name='B'/>");
    KkRect before = rect_of(&drawing, state_named(&drawing, "B"));
    kk_element_unlink(drawing.machine, state_named(&drawing, "A"));
    kk_diagram_rebuild(drawing.diagram, NULL);
    KkRect after = rect_of(&drawing, state_named(&drawing, "B"));
    CHECK(after.x == before.x && after.y == before.y);
}

TEST(a_very_long_route_gives_way_too)
{
    g_auto(Drawing) drawing = open_body(
        "<state name='A'><branch to='B'/></state><state name='B'/><state name='C'/><layout>"
        "<node state='A' x='0' y='0'/><node state='B' x='9000' y='0'/>"
        "<node state='C' x='400' y='600'/><sticky x='4000' y='-20'/></layout>");
    g_autoptr(GArray) line = kk_diagram_trace_link(drawing.diagram, branch_of(&drawing, "A"));
    KkPoint on_route = g_array_index(line, KkPoint, line->len / 2);
    kk_diagram_move_item(drawing.diagram, state_named(&drawing, "C"), (KkPoint){2000, 20});
    check_routes_miss_boxes(&drawing);
    kk_diagram_move_item(drawing.diagram, state_named(&drawing, "C"),
                         (KkPoint){on_route.x - 100, on_route.y - 20});
    check_routes_miss_boxes(&drawing);
}

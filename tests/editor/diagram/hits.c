/* What is under the pointer. */
#include "fixture.h"

static Drawing
open_scene(void)
{
    return open_body(
        "<state name='A'><init>x = 1</init><branch to='B'/><interrupt to='Lost'>x</interrupt>"
        "</state><state name='B'><branch to='In'/></state><state name='In'><branch to='A'/></state>"
        "<state name='End' kind='end'/><layout><group name='G' x='600' y='300'/>"
        "<node state='A' x='0' y='0'/><node state='B' x='600' y='0'/>"
        "<node state='In' x='0' y='0' group='G'/><node state='End' x='0' y='800'/>"
        "<sticky x='0' y='500' width='200' height='100'>Hello</sticky></layout>");
}

static gboolean
hits(const Drawing *drawing, KkPoint point, KkHitKind kind, const KkElement *element)
{
    KkHit hit = kk_diagram_hit_test(drawing->diagram, point, 1);
    return hit.kind == kind && hit.element == element;
}

TEST(items_and_their_rows)
{
    g_auto(Drawing) drawing = open_scene();
    KkElement *a = state_named(&drawing, "A");
    KkElement *sticky = in_layout(&drawing, KK_TAG_STICKY);
    CHECK(hits(&drawing, (KkPoint){100, 15}, KK_HIT_ITEM, a));
    CHECK(hits(&drawing, (KkPoint){100, 42}, KK_HIT_ROW, kk_element_find_child(a, KK_TAG_INIT)));
    CHECK(hits(&drawing, (KkPoint){700, 310}, KK_HIT_ITEM, in_layout(&drawing, KK_TAG_GROUP)));
    CHECK(hits(&drawing, (KkPoint){100, 550}, KK_HIT_ITEM, sticky));
    CHECK(hits(&drawing, (KkPoint){192, 592}, KK_HIT_RESIZE, sticky));
    CHECK(hits(&drawing, (KkPoint){-100, -100}, KK_HIT_NOTHING, NULL));
}

TEST(an_arrow_from_its_port_to_its_head)
{
    g_auto(Drawing) drawing = open_scene();
    KkElement *a = state_named(&drawing, "A");
    KkElement *branch = branch_of(&drawing, "A");
    KkPoint port;
    KkPoint end;
    REQUIRE(kk_diagram_get_port(drawing.diagram, a, branch, &port));
    REQUIRE(kk_diagram_get_link_end(drawing.diagram, branch, &end));
    g_autoptr(GArray) line = kk_diagram_trace_link(drawing.diagram, branch);
    CHECK(hits(&drawing, port, KK_HIT_PORT, branch));
    CHECK(hits(&drawing, (KkPoint){100, port.y}, KK_HIT_ROW, branch));
    CHECK(hits(&drawing, g_array_index(line, KkPoint, line->len / 2), KK_HIT_LINK, branch));
    CHECK(hits(&drawing, end, KK_HIT_LINK_END, branch));

    /* From afar, ports are too small to mean. */
    KkPoint inside = {port.x - 2, port.y};
    CHECK_INT(kk_diagram_hit_test(drawing.diagram, inside, 0.2).kind, KK_HIT_ITEM);
}

TEST(an_interrupt_comes_first_and_its_missing_target_can_be_grabbed)
{
    g_auto(Drawing) drawing = open_scene();
    KkElement *a = state_named(&drawing, "A");
    KkElement *interrupt = kk_element_find_child(a, KK_TAG_INTERRUPT);
    KkPoint first;
    KkPoint second;
    REQUIRE(kk_diagram_get_port(drawing.diagram, a, interrupt, &first));
    REQUIRE(kk_diagram_get_port(drawing.diagram, a, branch_of(&drawing, "A"), &second));
    CHECK(first.y < second.y);
    CHECK(hits(&drawing, (KkPoint){first.x + 40, first.y}, KK_HIT_LINK_END, interrupt));
}

TEST(only_a_state_that_can_go_on_has_a_new_port)
{
    g_auto(Drawing) drawing = open_scene();
    KkPoint port;
    CHECK(!kk_diagram_get_port(drawing.diagram, state_named(&drawing, "End"), NULL, &port));
    REQUIRE(kk_diagram_get_port(drawing.diagram, state_named(&drawing, "B"), NULL, &port));
    KkHit hit = kk_diagram_hit_test(drawing.diagram, port, 1);
    CHECK(hit.kind == KK_HIT_NEW_PORT && hit.item == state_named(&drawing, "B"));
}

TEST(tags_inside_a_group_stand_for_the_states_outside)
{
    g_auto(Drawing) drawing = open_scene();
    KkRect rect;
    CHECK(!kk_diagram_get_item_rect(drawing.diagram, state_named(&drawing, "In"), &rect));
    kk_diagram_rebuild(drawing.diagram, in_layout(&drawing, KK_TAG_GROUP));
    KkPoint in;
    KkPoint out;
    REQUIRE(kk_diagram_get_link_end(drawing.diagram, branch_of(&drawing, "B"), &in));
    REQUIRE(kk_diagram_get_link_end(drawing.diagram, branch_of(&drawing, "In"), &out));
    CHECK(hits(&drawing, (KkPoint){in.x - 32, in.y}, KK_HIT_ELSEWHERE, state_named(&drawing, "B")));
    CHECK(
        hits(&drawing, (KkPoint){out.x + 14, out.y}, KK_HIT_ELSEWHERE, state_named(&drawing, "A")));
    CHECK(!kk_diagram_get_link_end(drawing.diagram, branch_of(&drawing, "A"), &out));
}

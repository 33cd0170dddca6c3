/* Each edit, by what it does to the file. */
#include "fixture.h"

/* The last command made the file @expected, and one undo gives SAMPLE back. */
#define CHECK_EDIT(document, expected)                                                             \
    (CHECK_STR(xml_of(document), expected), kk_document_undo(document),                            \
     CHECK_STR(xml_of(document), SAMPLE))

TEST(a_new_machine_has_one_problem_until_its_first_state)
{
    g_autoptr(KkDocument) document = kk_document_new(NULL);
    CHECK_STR(problems_of(document), "the machine has no states yet\n");
    const KkElement *first = kk_edit_add_state(document, 10.4, -20);
    const KkElement *second = kk_edit_add_state(document, 0, 0);
    CHECK_CONTAINS(xml_of(document), "start=\"State\"");
    CHECK_CONTAINS(xml_of(document), "<node state=\"State\" x=\"10\" y=\"-20\"/>");
    CHECK_STR(kk_element_get(second, KK_ATTR_NAME), "State2");

    kk_edit_add_arrow(document, first, KK_ARROW_BRANCH, NULL);
    CHECK_STR(problems_of(document), "this arrow leads nowhere yet: aim it at a state\n");
    kk_edit_delete_one(document, first);
    CHECK_STR(problems_of(document),
              "the machine has no 'start': choose the state that it begins in\n");
}

TEST(sets_and_clears_values)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_set_attribute(document, state_of(document, "Run"), KK_ATTR_LABEL, "<\"走る\">");
    CHECK_EDIT(document,
               replaced(SAMPLE, "name=\"Run\"", "name=\"Run\" label=\"&lt;&quot;走る&quot;>\""));
    kk_edit_set_attribute(document, decl_of(document, "speed"), KK_ATTR_MAX, "");
    CHECK_EDIT(document, replaced(SAMPLE, " max=\"9.5\"", ""));
    kk_edit_set_attribute(document, root_of(document), KK_ATTR_START, NULL);
    CHECK_EDIT(document, replaced(SAMPLE, "start=\"Idle\"", "start=\"\""));
    kk_edit_set_text(document, decl_of(document, "say"), "Speaks.");
    CHECK_EDIT(document, replaced(SAMPLE, "text\"/>", "text\">Speaks.</action>"));
    kk_edit_set_child_text(document, state_of(document, "RunFast"), KK_TAG_WAIT, "");
    CHECK_EDIT(document, replaced(SAMPLE, "    <wait>speed > 3</wait>\n", ""));
    kk_edit_set_generate(document, KK_ATTR_TARGETS, "c lua");
    CHECK_EDIT(document, replaced(SAMPLE, "<layout>", "<generate targets=\"c lua\"/>\n  <layout>"));
}

TEST(a_new_type_keeps_what_fits)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *speed = decl_of(document, "speed");
    const char *old = "\"float\" value=\"2.5\" max=\"9.5\"";
    kk_edit_set_type(document, speed, KK_TYPE_INT);
    CHECK_EDIT(document, replaced(SAMPLE, old, "\"int\" value=\"3\" max=\"10\""));
    kk_edit_set_type(document, speed, KK_TYPE_BOOL);
    CHECK_EDIT(document, replaced(SAMPLE, old, "\"bool\""));
    kk_edit_set_attribute(document, speed, KK_ATTR_MAX, "500000000.0");
    kk_edit_set_type(document, speed, KK_TYPE_INT);
    CHECK_STR(kk_element_get(speed, KK_ATTR_MAX), "500000000");
}

TEST(adds_declarations_in_their_places)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_add_child(document, root_of(document), KK_TAG_EVENT);
    CHECK_EDIT(document, replaced(SAMPLE, "<action", "<event name=\"new_event\"/>\n  <action"));
    kk_edit_add_child(document, root_of(document), KK_TAG_QUERY);
    kk_edit_add_child(document, root_of(document), KK_TAG_QUERY);
    CHECK_CONTAINS(xml_of(document), "<query name=\"new_query2\" type=\"bool\"/>");
}

TEST(a_new_branch_goes_ahead_of_otherwise)
{
    g_autoptr(KkDocument) document =
        open_text("<machine format='1' name='M' start='A'><state name='A'>"
                  "<branch to='A'>ticks > 1</branch><!-- or else --><branch to='B'/></state>"
                  "<state name='B'><branch to='A'/></state></machine>");
    const KkElement *a = state_of(document, "A");
    const KkElement *b = state_of(document, "B");
    const KkElement *added = kk_edit_add_arrow(document, a, KK_ARROW_BRANCH, a);
    CHECK(added == nth_child(a, KK_TAG_BRANCH, 1));
    CHECK_CONTAINS(xml_of(document), "<!-- or else -->\n    <branch to=\"B\"/>");
    added = kk_edit_add_arrow(document, b, KK_ARROW_BRANCH, b);
    CHECK(added == nth_child(b, KK_TAG_BRANCH, 1));
}

TEST(connects_aims_and_changes_arrows)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *idle = state_of(document, "Idle");
    const KkElement *run = state_of(document, "Run");
    const KkElement *arrow = kk_edit_add_arrow(document, idle, KK_ARROW_PAUSE, run);
    CHECK_CONTAINS(xml_of(document), "<interrupt call=\"Run\"/>");
    kk_edit_aim_arrow(document, arrow, idle);
    CHECK_CONTAINS(xml_of(document), "<interrupt call=\"Idle\"/>");
    CHECK(kk_edit_set_arrow_kind(document, arrow, KK_ARROW_INTERRUPT) == arrow);
    CHECK_CONTAINS(xml_of(document), "<interrupt to=\"Idle\"/>");
    arrow = kk_edit_set_arrow_kind(document, arrow, KK_ARROW_BRANCH);
    CHECK(arrow == nth_child(idle, KK_TAG_BRANCH, 2));
    CHECK_LACKS(xml_of(document), "interrupt");
    kk_edit_aim_arrow(document, idle, run);
    CHECK_CONTAINS(xml_of(document), "<state name=\"Idle\" call=\"Run\">");
}

TEST(comments_travel_with_their_arrows)
{
    g_autoptr(KkDocument) document =
        open_body("<state name='A'><!--a--><!--b--><branch to='X'/><!--c--><branch to='Y'/>"
                  "<!--end--></state>");
    const char *first = xml_of(document);
    const KkElement *x = nth_child(state_of(document, "A"), KK_TAG_BRANCH, 0);
    const char *swapped = "<!--c-->\n    <branch to=\"Y\"/>\n    <!--a-->\n    <!--b-->\n"
                          "    <branch to=\"X\"/>\n    <!--end-->";
    kk_edit_reorder(document, x, 7);
    CHECK_CONTAINS(xml_of(document), swapped);
    kk_edit_reorder(document, x, 0);
    CHECK_STR(xml_of(document), first);
    kk_edit_set_arrow_kind(document, x, KK_ARROW_INTERRUPT);
    CHECK_CONTAINS(xml_of(document), replaced(swapped, "branch to=\"X", "interrupt to=\"X"));
}

TEST(a_deleted_state_takes_its_arrows_and_node)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_delete_one(document, state_of(document, "Run"));
    CHECK_LACKS(xml_of(document), "\"Run\"");
    CHECK_CONTAINS(xml_of(document), "<branch to=\"RunFast\"/>");
    kk_document_undo(document);
    CHECK_STR(xml_of(document), SAMPLE);
}

TEST(edits_of_what_is_deleted_do_nothing)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *run = state_of(document, "Run");
    const KkElement *arrow = nth_child(state_of(document, "Idle"), KK_TAG_BRANCH, 0);
    kk_edit_delete_one(document, run);
    kk_edit_set_child_text(document, run, KK_TAG_EXIT, "late");
    kk_edit_set_text(document, arrow, "late");
    kk_edit_set_arrow_kind(document, arrow, KK_ARROW_PAUSE);
    kk_edit_reorder(document, arrow, 1);
    kk_edit_move(document, &(KkPlacement){run, 1, 2}, 1, FALSE);
    CHECK(!kk_edit_rename(document, run, "Late"));
    kk_document_undo(document);
    CHECK_STR(xml_of(document), SAMPLE);
}

TEST(removes_only_what_is_foreign)
{
    g_autoptr(KkDocument) document =
        open_body("<state name='A' kind='end' zzz='1' yyy='2'>stray<odd/></state>");
    kk_edit_remove_foreign(document, kk_place_of(state_of(document, "A"), KK_PART_TAG));
    CHECK(!kk_document_is_modified(document));
    for (guint left = 4; left > 0; left--) {
        const GPtrArray *problems = kk_document_get_problems(document)->items;
        REQUIRE(problems->len == left);
        kk_edit_remove_foreign(document, ((KkDiagnostic *)problems->pdata[left - 1])->place);
    }
    CHECK_CONTAINS(xml_of(document), "<state name=\"A\" kind=\"end\"/>");
}

TEST(moving_one_node_changes_one_line)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_move(document, &(KkPlacement){state_of(document, "RunFast"), -7.6, 30}, 1, FALSE);
    CHECK_EDIT(document, replaced(SAMPLE, "x=\"400\" y=\"100\"", "x=\"-8\" y=\"30\""));
}

TEST(decorates_the_drawing)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *idle = state_of(document, "Idle");
    g_autoptr(GPtrArray) items = LIST(idle);
    g_autoptr(GBytes) png = g_bytes_new("PNG", 3);
    kk_edit_set_color(document, items, "#102030");
    CHECK_EDIT(document, replaced(SAMPLE, "x=\"0\" y=\"0\"", "x=\"0\" y=\"0\" color=\"#102030\""));
    kk_edit_set_thumbnail(document, idle, png);
    CHECK_CONTAINS(xml_of(document), "<thumbnail state=\"Idle\">UE5H</thumbnail>");
    kk_edit_set_thumbnail(document, idle, NULL);
    CHECK_STR(xml_of(document), SAMPLE);
    kk_edit_resize_sticky(document, kk_edit_add_sticky(document, 1, 2), 30, 40);
    CHECK_CONTAINS(xml_of(document), "<sticky x=\"1\" y=\"2\" width=\"30\" height=\"40\"/>");
}

TEST(groups_fold_nest_and_unfold_at_their_boxes)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *run = state_of(document, "Run");
    const KkElement *inner = kk_edit_group(
        document, (KkPlacement[]){{run, 200, 0}, {state_of(document, "RunFast"), 400, 100}}, 2);
    const KkElement *outer = kk_edit_group(document, &(KkPlacement){inner, 1000, 50}, 1);
    CHECK(kk_layout_index_is_within(kk_document_get_layout(document), run, outer));

    g_autoptr(GPtrArray) items = LIST(outer);
    kk_edit_move_to_group(document, items, inner);
    CHECK(!kk_element_get(outer, KK_ATTR_GROUP));

    g_autoptr(GPtrArray) members = kk_edit_ungroup(document, inner);
    CHECK_INT(members->len, 2);
    CHECK_CONTAINS(xml_of(document), "\"RunFast\" x=\"1200\" y=\"150\" group=\"Group2\"");
    kk_selection_open_group(kk_document_get_selection(document), outer);
    kk_edit_add_state(document, 0, 0);
    kk_edit_delete(document, items);
    CHECK_INT(kk_document_get_program(document)->n_states, 1);
    CHECK(!kk_selection_get_group(kk_document_get_selection(document)));
}

static char *
copy_runners(KkDocument *document)
{
    KkPlacement placements[] = {{state_of(document, "Run"), 200, 0},
                                {state_of(document, "RunFast"), 400, 100}};
    return kk_clipboard_dup_text(document, placements, G_N_ELEMENTS(placements));
}

TEST(a_pasted_copy_is_independent)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autofree char *text = copy_runners(document);
    g_autoptr(GPtrArray) copies = kk_edit_paste(document, text, 10, 20);
    REQUIRE(copies->len == 2);
    CHECK_CONTAINS(xml_of(document), "<branch to=\"RunFast2\" do=\"hits = 0\"/>");
    CHECK_CONTAINS(xml_of(document), "<node state=\"RunFast2\" x=\"210\" y=\"120\"/>");

    kk_edit_set_child_text(document, copies->pdata[0], KK_TAG_INIT, "hits = 7");
    kk_edit_set_attribute(document, nth_child(copies->pdata[0], KK_TAG_BRANCH, 0), KK_ATTR_DO, "");
    kk_edit_rename(document, copies->pdata[1], "Sprint");
    kk_edit_delete(document, copies);
    CHECK_STR(xml_of(document), SAMPLE);
}

TEST(an_empty_machine_takes_the_start_and_declarations_of_a_paste)
{
    g_autoptr(KkDocument) source = open_text(replaced(SAMPLE, "start=\"Idle", "start=\"RunFast"));
    g_autoptr(KkDocument) document = kk_document_new(NULL);
    g_autofree char *text = copy_runners(source);
    g_ptr_array_unref(kk_edit_paste(document, text, 0, 0));
    CHECK_STR(problems_of(document), "");
    CHECK_CONTAINS(xml_of(document), "start=\"RunFast\"");
    CHECK_LACKS(xml_of(document), "hits_max");
}

TEST(native_code_brings_its_language_to_an_empty_machine)
{
    g_autoptr(KkDocument) source = open_text(replaced(SAMPLE, "start=", "lang=\"lua\" start="));
    g_autoptr(KkDocument) document = kk_document_new(NULL);
    g_autofree char *text = copy_runners(source);
    g_ptr_array_unref(kk_edit_paste(document, text, 0, 0));
    CHECK_CONTAINS(xml_of(document), "lang=\"lua\"");
    CHECK_CONTAINS(xml_of(document), "hits_max");
}

TEST(pasting_nothing_changes_nothing)
{
    g_autoptr(KkDocument) document = kk_document_new(NULL);
    CHECK(!kk_edit_paste(document, "plain words", 0, 0));
    CHECK(!kk_edit_paste(document, "", 0, 0));
    g_ptr_array_unref(kk_edit_paste(document, "<machine format='1'/>", 0, 0));
    CHECK(!kk_document_is_modified(document));
}

TEST(a_stale_node_gives_way_to_a_state_of_its_name)
{
    g_autoptr(KkDocument) document =
        open_body("<state name='A' kind='end'/><layout><node state='B' x='9' y='9'/>"
                  "<node state='A' x='1' y='1'/></layout>");
    kk_edit_rename(document, state_of(document, "A"), "B");
    CHECK_STR(problems_of(document), "");
    CHECK_CONTAINS(xml_of(document), "<node state=\"B\" x=\"1\"");
    kk_document_undo(document);
    g_ptr_array_unref(kk_edit_paste(
        document, "<machine><state name='B'/><layout><node state='B'/></layout></machine>", 0, 0));
    CHECK_LACKS(problems_of(document), "duplicate");
}

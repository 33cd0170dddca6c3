/* Commands, what they announce, and the selection. */
#include "fixture.h"

static void
on_changed(GString *heard, const KkChange *change)
{
    g_string_append_printf(heard, "[%s%s%s", change->graph ? "graph " : "",
                           change->declarations ? "declarations " : "",
                           change->problems ? "problems " : "");
    for (guint i = 0; !change->graph && i < change->items->len; i++)
        g_string_append(heard, kk_element_get(change->items->pdata[i], KK_ATTR_NAME));
    g_string_append_c(heard, ']');
}

static GString *
listen_to(KkDocument *document)
{
    GString *heard = g_string_new(NULL);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), heard);
    return heard;
}

#define CHECK_HEARD(heard, expected)                                                               \
    (CHECK_STR((heard)->str, expected), g_string_truncate(heard, 0))

TEST(small_edits_cost_no_pass_over_the_machine)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(GString) heard = listen_to(document);
    const KkElement *run = state_of(document, "Run");
    g_autoptr(GPtrArray) items = LIST(run);
    /* A whole check would compile this cell again, and from the same text. */
    const KkCode *wait = kk_document_get_program(document)->states[2].cells[KK_CELL_WAIT];
    ((KkCode *)wait)->text = "marked";

    kk_edit_set_child_text(document, run, KK_TAG_UPDATE, "oops");
    CHECK_CONTAINS(problems_of(document), "oops");
    kk_document_undo(document);
    CHECK_HEARD(heard, "[problems Run][problems Run]");
    kk_edit_set_child_text(document, run, KK_TAG_NOTE, "Fast.");
    kk_edit_set_attribute(document, run, KK_ATTR_LABEL, "Running");
    kk_edit_move(document, &(KkPlacement){run, 1, 2}, 1, FALSE);
    kk_edit_set_color(document, items, "#000000");
    CHECK_HEARD(heard, "[Run][Run][Run][Run]");
    type_note(document, "A hero.");
    kk_edit_set_text(document, decl_of(document, "hits"), "Taken.");
    CHECK_HEARD(heard, "[Hero][hits]");
    CHECK_STR(kk_document_get_program(document)->states[2].cells[KK_CELL_WAIT]->text, "marked");
}

TEST(typing_in_an_end_state_checks_only_that_state)
{
    g_autoptr(KkDocument) document = open_body("<state name='A'><wait>ticks > 1</wait><branch "
                                               "to='B'/></state><state name='B' kind='end'/>");
    const KkElement *end = state_of(document, "B");
    ((KkCode *)kk_document_get_program(document)->states[0].cells[KK_CELL_WAIT])->text = "marked";
    kk_edit_set_child_text(document, end, KK_TAG_INIT, "oops()");
    CHECK_CONTAINS(problems_of(document), "oops");
    CHECK_STR(kk_document_get_program(document)->states[0].cells[KK_CELL_WAIT]->text, "marked");

    kk_edit_set_child_text(document, end, KK_TAG_INIT, "");
    kk_edit_set_child_text(document, end, KK_TAG_WAIT, "true");
    CHECK_CONTAINS(problems_of(document), "has only <init>");
    kk_edit_set_child_text(document, end, KK_TAG_WAIT, "");
    CHECK_STR(problems_of(document), "");
}

TEST(typing_the_output_folder_checks_nothing)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_set_generate(document, KK_ATTR_FOLDER, "o");
    g_autoptr(GString) heard = listen_to(document);
    kk_edit_set_generate(document, KK_ATTR_FOLDER, "out");
    CHECK_HEARD(heard, "[Hero]");
}

TEST(larger_edits_say_what_they_touch)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(GString) heard = listen_to(document);
    const KkElement *run = state_of(document, "Run");
    const KkElement *arrow = nth_child(run, KK_TAG_BRANCH, 0);
    g_autoptr(GPtrArray) items = LIST(run);
    kk_edit_rename(document, decl_of(document, "speed"), "pace");
    CHECK_HEARD(heard, "[declarations problems RunFast]");
    kk_edit_set_color(document, items, "red");
    CHECK_HEARD(heard, "[problems Run]");
    kk_edit_aim_arrow(document, arrow, run);
    CHECK_HEARD(heard, "[graph problems ]");

    kk_document_begin(document, "Both");
    kk_edit_set_attribute(document, arrow, KK_ATTR_LABEL, "doomed");
    kk_edit_delete_one(document, arrow);
    kk_document_end(document);
    CHECK_HEARD(heard, "[graph problems ]");
}

TEST(problems_keep_the_order_of_their_states)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    kk_edit_set_child_text(document, state_of(document, "RunFast"), KK_TAG_INIT, "second()");
    kk_edit_set_child_text(document, state_of(document, "Idle"), KK_TAG_INIT, "first()");
    CHECK(g_pattern_match_simple("*first*second*", problems_of(document)));
}

TEST(a_burst_of_typing_is_one_command)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    const KkElement *run = state_of(document, "Run");
    /* The cell is removed and made again on the way. */
    static const char *const keys[] = {"s", "", "h", "hits = 1"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        kk_edit_set_child_text(document, run, KK_TAG_INIT, keys[i]);
    const char *typed = xml_of(document);
    kk_edit_set_child_text(document, run, KK_TAG_EXIT, "hits = 2");
    kk_document_undo(document);
    CHECK_STR(xml_of(document), typed);
    kk_document_undo(document);
    CHECK_STR(xml_of(document), SAMPLE);
    kk_document_redo(document);
    CHECK_STR(xml_of(document), typed);
}

TEST(a_burst_that_ends_where_it_began_is_no_command)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    type_note(document, "x");
    type_note(document, "");
    CHECK(!kk_document_get_undo_label(document));
    CHECK(!kk_document_is_modified(document));
}

TEST(nudges_merge_and_drags_do_not)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    for (int i = 1; i <= 4; i++)
        kk_edit_move(document, &(KkPlacement){state_of(document, "Idle"), i, i}, 1, i < 4);
    kk_document_undo(document);
    CHECK_CONTAINS(xml_of(document), "x=\"3\" y=\"3\"");
    kk_document_undo(document);
    CHECK_STR(xml_of(document), SAMPLE);
}

TEST(nested_commands_are_one)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    g_autoptr(GString) heard = listen_to(document);
    kk_document_begin(document, "Outer");
    const KkElement *state = kk_edit_add_state(document, 0, 0);
    kk_document_begin(document, "Inner");
    kk_edit_rename(document, state, "Jump");
    kk_edit_move(document, &(KkPlacement){state, 5, 6}, 1, FALSE);
    kk_document_end(document);
    CHECK_HEARD(heard, "");
    kk_document_end(document);
    CHECK_HEARD(heard, "[graph problems ]");
    CHECK_LACKS(problems_of(document), "duplicate");
    CHECK_CONTAINS(xml_of(document), "<node state=\"Jump\" x=\"5\" y=\"6\"/>");
    CHECK_STR(kk_document_get_undo_label(document), "Outer");
    kk_document_undo(document);
    CHECK_STR(xml_of(document), SAMPLE);
}

TEST(modified_follows_the_saved_point)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    guint n_notices = 0;
    g_signal_connect_swapped(document, "notify::modified", G_CALLBACK(count_call), &n_notices);
    type_note(document, "a");
    kk_document_mark_saved(document);
    type_note(document, "ab");
    kk_document_undo(document);
    CHECK(!kk_document_is_modified(document));
    kk_document_undo(document);
    type_note(document, "other");
    CHECK(kk_document_is_modified(document));
    CHECK(!kk_document_get_redo_label(document));
    CHECK_INT(n_notices, 5);
}

TEST(the_selection_follows_the_machine)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    KkSelection *selection = kk_document_get_selection(document);
    const KkElement *run = state_of(document, "Run");
    kk_selection_set(selection, run);
    kk_selection_toggle(selection, state_of(document, "Idle"));
    const KkElement *group = kk_edit_group(document, &(KkPlacement){run, 0, 0}, 1);
    CHECK(kk_selection_get_single(selection) == state_of(document, "Idle"));

    kk_selection_reveal(selection, kk_place_of(nth_child(run, KK_TAG_INIT, 0), KK_PART_TEXT));
    CHECK(kk_selection_get_group(selection) == group);
    CHECK(kk_selection_get_single(selection) == run);

    kk_edit_replace_all(document, kk_document_get_machine(document), "Reload");
    CHECK(!kk_document_contains(document, run));
    CHECK(kk_selection_get_single(selection) == state_of(document, "Run"));
    kk_edit_delete_one(document, state_of(document, "Run"));
    CHECK_INT(kk_selection_get_items(selection)->len, 0);
}

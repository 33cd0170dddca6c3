/* Loading, editing and saving. tests/fmt has the canonical form itself. */
#include "base/bounds.h"
#include "model/load.h"
#include "model/save.h"
#include "unit/fixture.h"

#include <glib/gstdio.h>
#include <string.h>

static KkMachine *
load(const char *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    KkMachine *machine = kk_machine_load_bytes("m.ksm", xml, strlen(xml), diagnostics);
    if (!machine)
        harness_abandon(__FILE__, __LINE__, messages_of(diagnostics));
    return machine;
}

static const char *
refusal_of(const char *xml)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load_bytes("m.ksm", xml, strlen(xml), diagnostics);
    return machine ? "loaded" : messages_of(diagnostics);
}

/* Without the XML declaration. */
static const char *
saved(const KkMachine *machine)
{
    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    return format_text("%s", strchr(xml->str, '\n') + 1);
}

static KkElement *
add_state(KkMachine *machine, const char *name)
{
    KkElement *state = kk_element_append_new(machine, machine->root, KK_TAG_STATE);
    kk_element_set(machine, state, KK_ATTR_NAME, name);
    return state;
}

TEST(a_new_machine_is_saved_in_canonical_order)
{
    g_autoptr(KkMachine) machine = kk_machine_new("Door");
    KkElement *state = add_state(machine, "Shut");
    KkElement *branch = kk_element_append_new(machine, state, KK_TAG_BRANCH);
    kk_element_set(machine, branch, KK_ATTR_NOWAIT, "true");
    kk_element_set(machine, branch, KK_ATTR_TO, "Shut");
    kk_element_set_text(machine, kk_element_append_new(machine, state, KK_TAG_WAIT), "a < b");
    kk_element_set(machine, machine->root, KK_ATTR_START, "Shut");
    CHECK_STR(saved(machine), "<machine format=\"1\" name=\"Door\" start=\"Shut\">\n"
                              "  <state name=\"Shut\">\n"
                              "    <wait>a &lt; b</wait>\n"
                              "    <branch to=\"Shut\" nowait=\"true\"/>\n"
                              "  </state>\n"
                              "</machine>\n");
}

TEST(any_text_survives_saving_and_loading)
{
    const char *text = " <&>\"' ]]> \r\n\t&amp; 待機🙂 \xC2\x85\u2028 ";
    g_autoptr(KkMachine) machine = kk_machine_new("M");
    KkElement *state = add_state(machine, text);
    kk_element_set_text(machine, kk_element_append_new(machine, state, KK_TAG_NOTE), text);

    g_autoptr(KkMachine) again = load(saved(machine));
    state = kk_element_find_child(again->root, KK_TAG_STATE);
    CHECK_STR(kk_element_get(state, KK_ATTR_NAME), text);
    CHECK_STR(kk_element_get_child_text(state, KK_TAG_NOTE), text);
}

TEST(what_xml_cannot_hold_is_replaced)
{
    g_autoptr(KkMachine) machine = kk_machine_new("a\001b\xFF\xEF\xBF\xBF");
    g_autoptr(KkMachine) again = load(saved(machine));
    CHECK_STR(kk_element_get(again->root, KK_ATTR_NAME), "a\uFFFDb\uFFFD\uFFFD");
}

TEST(an_unlinked_element_can_be_put_back)
{
    g_autoptr(KkMachine) machine = kk_machine_new("M");
    KkElement *states[] = {add_state(machine, "A"), add_state(machine, "B"),
                           add_state(machine, "C")};
    const char *before = saved(machine);
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        KkElement *next = states[i]->next;
        kk_element_unlink(machine, states[i]);
        CHECK_LACKS(saved(machine), format_text("\"%c\"", (char)('A' + i)));
        kk_element_insert(machine, machine->root, states[i], next);
        CHECK_STR(saved(machine), before);
    }
    CHECK(machine->root->last_child == states[2] && states[2]->previous == states[1]);
}

TEST(null_removes_a_value)
{
    g_autoptr(KkMachine) machine = load("<machine name='M' lang='c'><note>x</note></machine>");
    CHECK(!machine->edited);
    kk_element_set(machine, machine->root, KK_ATTR_NAME, NULL);
    kk_element_set_text(machine, machine->root->first_child, NULL);
    CHECK(machine->edited);
    CHECK_STR(saved(machine), "<machine lang=\"c\">\n  <note/>\n</machine>\n");
}

TEST(a_copy_outlives_its_machine)
{
    KkMachine *original = load("<machine><state name='A' odd='1'><init>a<!--c-->b</init>"
                               "<what x='1'>y</what></state></machine>");
    g_autoptr(KkMachine) machine = load("<machine/>");
    const char *expected = saved(original);
    KkElement *copy = kk_element_copy(machine, original->root->first_child);
    kk_machine_free(original);
    kk_element_insert(machine, machine->root, copy, NULL);
    CHECK_STR(saved(machine), expected);
}

TEST(a_comment_inside_edited_text_splits_no_character)
{
    g_autoptr(KkMachine) machine = load("<machine><note>ab<!--c-->def<!--g--></note></machine>");
    kk_element_set_text(machine, machine->root->first_child, "待");
    CHECK_CONTAINS(saved(machine), "<note>待<!--c--><!--g--></note>");
}

TEST(text_is_joined_across_cdata_entities_and_comments)
{
    g_autoptr(KkMachine) machine =
        load("<!DOCTYPE machine [<!ENTITY e 'E&#38;amp;'>]><machine name='&e;&#x41;'>"
             "<note>a<![CDATA[<&]]><!-- -->&e;&#10;</note></machine>");
    CHECK_STR(kk_element_get(machine->root, KK_ATTR_NAME), "E&A");
    CHECK_STR(machine->root->first_child->text, "a<&E&\n");
}

TEST(a_place_knows_its_line_until_an_edit)
{
    g_autoptr(KkMachine) machine = load("<machine>\n<state\n name='A'><init\n>\n\n x</init></state>"
                                        "</machine>");
    KkElement *state = machine->root->first_child;
    CHECK_INT(kk_place_get_line(machine, kk_place_of(state, KK_PART_TAG)), 2);
    CHECK_INT(kk_place_get_line(machine, kk_place_of(state, KK_ATTR_NAME)), 3);
    CHECK_INT(kk_place_get_line(machine, kk_place_of(state->first_child, KK_PART_TEXT)), 6);
    kk_element_set(machine, state, KK_ATTR_LABEL, "x");
    CHECK_INT(kk_place_get_line(machine, kk_place_of(state, KK_PART_TAG)), 0);
}

TEST(a_file_cut_off_anywhere_is_refused_once)
{
    const char *whole = "<?xml version='1.0'?><!-- c --><machine name='待'><state name='A'>"
                        "<init>a &lt; <![CDATA[b]]></init><odd a='1'/></state></machine>";
    for (gsize length = 0; length < strlen(whole); length++) {
        g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
        g_autoptr(KkMachine) machine = kk_machine_load_bytes("m", whole, length, diagnostics);
        CHECK(!machine);
        CHECK_INT(diagnostics->n_errors, 1);
        if (length > (gsize)(strstr(whole, "<state") - whole))
            CHECK_CONTAINS(messages_of(diagnostics), "the file is cut off");
    }
}

static const char *
nested(guint depth)
{
    return format_text("<machine>%s%s</machine>", repeated("<a>", depth - 1),
                       repeated("</a>", depth - 1));
}

TEST(elements_nest_up_to_the_limit)
{
    CHECK_STR(refusal_of(nested(KK_MAX_ELEMENT_DEPTH)), "loaded");
    CHECK_STR(refusal_of(nested(KK_MAX_ELEMENT_DEPTH + 1)),
              "elements are nested deeper than the limit of 64");
}

TEST(an_entity_that_holds_itself_is_refused)
{
    const char *doctype = "<!DOCTYPE machine [<!ENTITY a '&b;'><!ENTITY b '&a;'>]>";
    CHECK_CONTAINS(refusal_of(format_text("%s<machine><note>&a;</note></machine>", doctype)),
                   "entity reference loop");
    CHECK_CONTAINS(refusal_of(format_text("%s<machine name='&a;'/>", doctype)),
                   "entity reference loop");
}

/* Half-width kana take three times the room in UTF-8. */
TEST(entities_are_limited_in_a_file_that_grows_when_decoded)
{
    g_autofree char *kana = g_strnfill((gsize)KK_MAX_FILE_MIB * KK_MIB / 3 + 1, '\xB1');
    g_autofree char *xml =
        g_strconcat("<?xml version='1.0' encoding='Shift_JIS'?><!DOCTYPE machine [<!ENTITY a 'a'>]>"
                    "<machine name='&a;'><note>",
                    kana, "</note></machine>", NULL);
    CHECK_STR(refusal_of(xml), "entities expand the file past the limit of 64 MiB");
}

TEST(saving_leaves_an_unchanged_file_alone)
{
    g_autoptr(KkDiagnostics) diagnostics = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_new("M");
    GStatBuf first;
    GStatBuf second;
    REQUIRE(kk_machine_save(machine, "m.ksm", diagnostics) && g_stat("m.ksm", &first) == 0);
    REQUIRE(kk_machine_save(machine, "m.ksm", diagnostics) && g_stat("m.ksm", &second) == 0);
    CHECK(first.st_ino == second.st_ino);

    add_state(machine, "A");
    CHECK(kk_machine_save(machine, "m.ksm", diagnostics));
    CHECK_CONTAINS(read_file("m.ksm"), "<state name=\"A\"/>");
}

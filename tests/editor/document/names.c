/* Renaming, and search with replace. */
#include "document/search.h"
#include "fixture.h"

TEST(renaming_run_leaves_runfast_and_the_string_alone)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    CHECK(kk_edit_rename(document, state_of(document, "Run"), "走る"));
    CHECK_STR(xml_of(document), replaced(SAMPLE, "=\"Run\"", "=\"走る\""));
    CHECK_CONTAINS(xml_of(document), "say(\"Run\")");
}

TEST(renaming_a_declaration_updates_only_its_uses)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    CHECK(kk_edit_rename(document, decl_of(document, "hits"), "wounds"));
    CHECK_STR(xml_of(document),
              replaced(replaced(SAMPLE, "hits ", "wounds "), "=\"hits\"", "=\"wounds\""));
}

TEST(renaming_reaches_every_kind_of_link)
{
    g_autoptr(KkDocument) document =
        open_body("<state name='A'/><state name='B' base='A' call='A'><interrupt call='A'/></state>"
                  "<layout><group name='G'/><sticky group='G'/><thumbnail state='A'/></layout>");
    const char *before = xml_of(document);
    kk_edit_rename(document, state_of(document, "A"), "Z");
    kk_edit_rename(document, root_of(document)->last_child->first_child, "The keep");
    CHECK_STR(xml_of(document),
              replaced(replaced(before, "\"A\"", "\"Z\""), "\"G\"", "\"The keep\""));
}

TEST(a_duplicate_or_nameless_state_leaves_the_links_alone)
{
    g_autoptr(KkDocument) document =
        open_body("<state name='A'><branch to=''/></state><state name='A'/><state name=''/>");
    kk_edit_rename(document, nth_child(root_of(document), KK_TAG_STATE, 1), "B");
    kk_edit_rename(document, nth_child(root_of(document), KK_TAG_STATE, 2), "C");
    CHECK_CONTAINS(xml_of(document), "start=\"A\"");
    CHECK_STR(problems_of(document), "this arrow leads nowhere yet: aim it at a state\n");
}

TEST(a_bare_name_in_native_code_is_left_alone)
{
    const char *native = replaced(SAMPLE, "\"Idle\">\n  <param", "\"Idle\" lang=\"c\">\n  <param");
    g_autoptr(KkDocument) document = open_text(native);
    kk_edit_rename(document, decl_of(document, "hits"), "wounds");
    CHECK_STR(xml_of(document), replaced(native, "=\"hits\"", "=\"wounds\""));
}

/* The machine has an error, which must not matter. */
static void
check_respelling(const char *lang, const char *old, const char *name, const char *code,
                 const char *expected)
{
    g_autoptr(KkDocument) document = open_text(format_text(
        "<machine format='1' name='Guard' start='Lost' lang='%s'><var name='hits' type='int'/>"
        "<event name='alarm'/><action name='play_anim' args='int n'/>"
        "<state name='A'><init><![CDATA[%s ]]></init></state></machine>",
        lang, code));
    const KkElement *cell = state_of(document, "A")->first_child;
    CHECK(kk_edit_rename(document, old ? decl_of(document, old) : root_of(document), name));
    CHECK_CONTAINS(cell->text, expected);
    kk_document_undo(document);
    CHECK_CONTAINS(cell->text, code);
}

TEST(native_code_follows_a_declaration)
{
    check_respelling("c", "hits", "wounds",
                     "m->vars.hits = m->vars.hits2 + hits; f('\"', m -> vars.hits);",
                     "m->vars.wounds = m->vars.hits2 + hits; f('\"', m->vars.wounds);");
    check_respelling("c", "alarm", "bell", "f(GUARD_EVENT_ALARM, m->events[GUARD_EVENT_ALARM]);",
                     "f(GUARD_EVENT_BELL, m->events[GUARD_EVENT_BELL]);");
    check_respelling("c", NULL, "Spy", "guard_host_play_anim(m, 1);", "spy_host_play_anim(m, 1);");
    check_respelling("csharp", "play_anim", "show", "Host.PlayAnim(1); Other.PlayAnim(1);",
                     "Host.Show(1); Other.PlayAnim(1);");
    check_respelling("lua", "play_anim", "再生", "m.host:play_anim(1)",
                     "m.host[\"再生\"](m.host,1)");
}

TEST(native_strings_and_comments_are_left_alone)
{
    const char *c = "f(\"\\\" m->vars.hits\"); /* m->vars.hits */ // m->vars.hits\nm->vars.%s++;";
    check_respelling("c", "hits", "n", replaced(c, "%s", "hits"), replaced(c, "%s", "n"));
    const char *lua = "--[[\nm.vars.hits ]] f('m.vars.hits') -- m.vars.hits\nm.vars.%s = 1";
    check_respelling("lua", "hits", "n", replaced(lua, "%s", "hits"), replaced(lua, "%s", "n"));
}

TEST(refuses_faulty_names)
{
    static const char *const names[] = {"", "2nd", "a b", "if", "speed", "say"};
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *fault =
            kk_edit_dup_name_fault(document, decl_of(document, "hits"), names[i]);
        CHECK(fault);
        CHECK(!kk_edit_rename(document, decl_of(document, "hits"), names[i]));
    }
    CHECK(kk_edit_rename(document, decl_of(document, "hits"), "hits"));
    CHECK(!kk_document_is_modified(document));
}

static guint
count_matches(KkDocument *document, const char *query, KkSearchFlags flags)
{
    g_autoptr(GArray) matches = kk_search_find(kk_document_get_machine(document), query, flags);
    return matches->len;
}

static guint
replace_all(KkDocument *document, const char *query, const char *replacement)
{
    g_autoptr(GArray) matches =
        kk_search_find(kk_document_get_machine(document), query, KK_SEARCH_MATCH_CASE);
    return kk_edit_replace(document, (const KkPlace *)(gconstpointer)matches->data, matches->len,
                           replacement);
}

TEST(finds_plain_text)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    CHECK_INT(count_matches(document, "run", 0), 3);
    CHECK_INT(count_matches(document, "run", KK_SEARCH_WHOLE_WORDS), 2);
    CHECK_INT(count_matches(document, "run", KK_SEARCH_MATCH_CASE), 0);
    CHECK_INT(count_matches(document, "say(", 0), 2);
    CHECK_INT(count_matches(document, "", 0), 0);
}

TEST(replaces_names_and_text_as_one_command)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    CHECK_INT(replace_all(document, "Run", "Walk"), 0);
    CHECK_STR(xml_of(document), replaced(SAMPLE, "Run", "Walk"));
    kk_document_undo(document);
    CHECK_INT(replace_all(document, "hits", "hits_hits"), 0);
    CHECK_STR(xml_of(document), replaced(SAMPLE, "hits", "hits_hits"));
    kk_document_undo(document);
    CHECK_INT(replace_all(document, "speed > 3", ""), 0);
    CHECK_LACKS(xml_of(document), "<wait");
}

TEST(a_name_that_is_passed_over_keeps_its_uses)
{
    g_autoptr(KkDocument) document = open_text(SAMPLE);
    CHECK_INT(replace_all(document, "speed", "hits"), 1);
    CHECK_STR(xml_of(document), SAMPLE);
}

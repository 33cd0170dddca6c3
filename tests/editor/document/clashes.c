#include "document/clashes.h"

#include "fixture.h"
#include "team/fixture.h"

static KkDocument *
open_merge(const char *const *ours, const char *const *theirs)
{
    write_file("base.ksm", edit_guard(NULL, NULL));
    write_file("ours.ksm", edit_guard(ours, NULL));
    write_file("theirs.ksm", edit_guard(theirs, NULL));
    CHECK_STATUS(KARAKURI("merge", "base.ksm", "ours.ksm", "theirs.ksm"), 1);
    return open_text(read_file("ours.ksm"));
}

static const KkElement *
first_clash(KkDocument *document)
{
    g_autoptr(GPtrArray) clashes = kk_document_list_clashes(document);
    return clashes->len > 0 ? clashes->pdata[0] : NULL;
}

#define TO_ASLEEP "    <branch to='Asleep'>alarm</branch>\n"
#define NEW_STATE(text) LAYOUT, "  <state name='A'>\n    <note>" text "</note>\n  </state>\n" LAYOUT

/* Keeping a side gives that side's machine, or else the given result. */
typedef struct {
    const char *name;
    const char *const *sides[2];
    const char *const *results[2];
} Case;

static const Case CASES[] = {
    {.name = "cell", {EDITS("walk", "run"), EDITS("walk", "hop")}},
    {.name = "deleted-cell",
     {EDITS("    <wait>not alarm</wait>\n", ""), EDITS(">not alarm", ">alarm")}},
    {.name = "label", {EDITS(" label='On patrol'", ""), EDITS("On patrol", "Calm")}},
    {.name = "start",
     {EDITS("start='Patrol'", "start='Chase'"), EDITS("start='Patrol'", "start='Search'")}},
    {.name = "machine-name", {EDITS("Guard", "One"), EDITS("Guard", "Two")}},
    {.name = "param", {EDITS("8.0", "9.0"), EDITS("8.0", "7.0")}},
    {.name = "branches", {EDITS(CLOSE, ""), EDITS("&lt; 3", "&lt; 4")}},
    {.name = "added-state", {EDITS(NEW_STATE("One")), EDITS(NEW_STATE("Two"))}},
    {.name = "state-name", {EDITS("Asleep", "Nap"), EDITS("Asleep", "Doze")}},
    {.name = "var-name",
     {EDITS("hits", "one"), EDITS("hits", "two")},
     {EDITS("hits", "one"), EDITS("hits", "two")}},
    {.name = "deleted-state",
     {EDITS(DELETE_ASLEEP), EDITS("snore", "yawn")},
     {NULL, EDITS("snore", "yawn", DOZE, "")}},
    {.name = "arrow-to-deleted-state",
     {EDITS(DELETE_ASLEEP), EDITS(CLOSE, TO_ASLEEP CLOSE)},
     {NULL, EDITS(CLOSE, TO_ASLEEP CLOSE, DOZE, "")}},
};

static void
keeps_either_side(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(KkDocument) document = open_merge(test->sides[0], test->sides[1]);
    for (KkKeep keep = KK_KEEP_OURS; keep <= KK_KEEP_THEIRS; keep++) {
        REQUIRE(first_clash(document));
        CHECK(!kk_clash_can_keep(first_clash(document), KK_KEEP_EDITED));
        kk_edit_resolve_clash(document, first_clash(document), keep);
        CHECK_STR(xml_of(document),
                  edit_guard(test->results[keep] ? test->results[keep] : test->sides[keep], NULL));
        CHECK_INT(kk_document_get_problems(document)->n_errors, 0);
        kk_document_undo(document);
        CHECK_STR(xml_of(document), read_file("ours.ksm"));
    }
}

TEST_CASES(sides)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        add_case(CASES[i].name, keeps_either_side, &CASES[i], NULL);
}

TEST(keeping_both_states_takes_their_arrows_along)
{
    g_autoptr(KkDocument) document =
        open_merge(EDITS(NEW_STATE("One"), "to='Chase'", "to='A'"),
                   EDITS(NEW_STATE("Two"), "'Patrol'>hits", "'A'>hits"));
    kk_edit_resolve_clash(document, first_clash(document), KK_KEEP_BOTH);
    CHECK_STR(kk_element_get_child_text(state_of(document, "A"), KK_TAG_NOTE), "One");
    CHECK_STR(kk_element_get_child_text(state_of(document, "A2"), KK_TAG_NOTE), "Two");
    CHECK_CONTAINS(xml_of(document), "to=\"A\" label");
    CHECK_CONTAINS(xml_of(document), "to=\"A2\">hits");
    CHECK(!first_clash(document));
}

TEST(versions_follow_renames)
{
    g_autoptr(KkDocument) document =
        open_merge(EDITS(">= 2", ">= 3", "8.0", "9.0"), EDITS(">= 2", ">= 4", "8.0", "7.0"));
    kk_edit_rename(document, decl_of(document, "hits"), "blows");
    kk_edit_rename(document, decl_of(document, "sight"), "range");
    kk_edit_rename(document, state_of(document, "Patrol"), "Walk");
    kk_edit_resolve_clash(document, first_clash(document), KK_KEEP_THEIRS);
    kk_edit_resolve_clash(document, first_clash(document), KK_KEEP_THEIRS);
    CHECK_STR(xml_of(document),
              edit_guard(EDITS(">= 2", ">= 4", "8.0", "7.0"),
                         EDITS("hits", "blows", "sight", "range", "Patrol", "Walk")));
}

TEST(a_malformed_clash_can_be_resolved)
{
    static const char *const CLASHES[] = {
        "<clash/>", "<clash name='x'><ours name='y'/></clash>", "<clash>text<odd/></clash>",
        "<clash kind='added' name='A'><theirs><init>x</init></theirs></clash>",
        "<clash><ours label='x' odd='y'/><theirs start='A'/></clash>"};
    for (gsize i = 0; i < G_N_ELEMENTS(CLASHES); i++) {
        g_autoptr(KkDocument) document =
            open_body(format_text("<state name='A' kind='end'/>%s", CLASHES[i]));
        CHECK(!kk_clash_can_keep(first_clash(document), KK_KEEP_BOTH));
        kk_edit_resolve_clash(document, first_clash(document), KK_KEEP_THEIRS);
        CHECK_STR(problems_of(document), "");
    }
}

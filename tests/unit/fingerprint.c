#include "model/fingerprint.h"
#include "fixture.h"

#define PARAM "<param name='p' type='int' value='1'/>"
#define STATES                                                                                     \
    "<state name='A'><wait>ticks &lt; p</wait><branch to='B'>p == 2</branch><branch to='A'/>"      \
    "</state><state name='B' kind='end'/>"

static KkFingerprintMatch
compare_with_edit(const char *old_text, const char *new_text)
{
    g_autoptr(GString) text = g_string_new(PARAM STATES);
    g_auto(Fixture) before = sound_fixture_new("%s", text->str);
    REQUIRE(g_string_replace(text, old_text, new_text, 1) == 1);
    g_auto(Fixture) after = fixture_new("%s", text->str);
    g_autofree char *ours = kk_machine_dup_fingerprint(before.machine);
    g_autofree char *theirs = kk_machine_dup_fingerprint(after.machine);
    return kk_fingerprint_compare(ours, theirs);
}

TEST(ignores_what_does_not_run)
{
    const char *const edits[][2] = {
        {PARAM, PARAM "<layout><node state='A' x='5' y='6'/></layout>"},
        {PARAM, "<note>Hello</note><!-- aside -->" PARAM "<generate targets='c'/>"},
        {"value='1'/>", "value='1'>Help</param>"},
        {"name='A'>", "name='A' label='First'><note>Why</note><init> </init>"},
        {"ticks &lt; p", "\r\n    ticks &lt; p\r\n  "},
        {PARAM STATES, STATES PARAM},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        CHECK_INT(compare_with_edit(edits[i][0], edits[i][1]), KK_FINGERPRINT_SAME);
}

TEST(tells_values_from_logic)
{
    const char *const edits[][2] = {
        {"p == 2", "p == 3"},
        {"to='B'", "to='A'"},
        {"to='B'", "to='Missing'"},
        {"<branch to='A'/>", "<branch to='A' nowait='true'/>"},
        {"<branch to='B'>p == 2</branch><branch to='A'/>",
         "<branch to='A'/><branch to='B'>p == 2</branch>"},
        {"value='1'", "value='1' max='9'"},
        {PARAM, PARAM "<var name='v' type='int'/>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
        CHECK_INT(compare_with_edit(edits[i][0], edits[i][1]), KK_FINGERPRINT_OTHER_LOGIC);
    CHECK_INT(compare_with_edit("value='1'", "value='2'"), KK_FINGERPRINT_OTHER_VALUES);
    CHECK_INT(kk_fingerprint_compare("5f0c2a9be1d4c377-9a41c0de", ""), KK_FINGERPRINT_OTHER_LOGIC);
}

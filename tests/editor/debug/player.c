/* Playing a document, with no window. */
#include "debug/player.h"

#include "../document/fixture.h"
#include "debug/debugger.h"
#include "debug/survey.h"
#include "debug/walker.h"

typedef struct {
    KkDocument *document;
    KkInstance *instance; /* the document's debugger owns it */
} Play;

static void
clear_play(Play *play)
{
    g_object_unref(play->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Play, clear_play)

static Play
watch(KkDocument *document, gpointer instance)
{
    REQUIRE(instance);
    kk_debugger_set_instance(kk_debugger_for_document(document), instance);
    g_object_unref(instance);
    return (Play){document, instance};
}

static Play
play_body(const char *body)
{
    KkDocument *document = open_body(body);
    return watch(document, kk_player_new(document));
}

static Play
play_guard(void)
{
    KkDocument *document = open_text(read_file(source_path("tests/conformance/guard.ksm")));
    Play play = watch(document, kk_player_new(document));
    kk_instance_set_value(play.instance, "distance", kk_float(9.5));
    return play;
}

static const KkStatus *
status_of(Play play)
{
    return kk_instance_get_status(play.instance);
}

static const char *
stack_of(Play play)
{
    const char *text = "";
    for (guint i = 0; i < status_of(play)->depth; i++) {
        KkActiveState frame = status_of(play)->stack[i];
        text =
            format_text(frame.is_paused ? "%s%s(%s)" : "%s%s%s", text, i ? " " : "", frame.state);
    }
    return text;
}

static double
value_of(Play play, const char *name)
{
    KkScalar value;
    REQUIRE(kk_instance_get_value(play.instance, name, &value));
    return kk_scalar_number(value);
}

static const char *
journal_of(Play play)
{
    GListModel *journal = G_LIST_MODEL(kk_instance_get_journal(play.instance));
    const char *text = "";
    for (guint i = 0; i < g_list_model_get_n_items(journal); i++) {
        g_autoptr(KkHappening) happening = g_list_model_get_item(journal, i);
        text = format_text("%s%d %s\n", text, (int)happening->tick, happening->text);
    }
    return text;
}

static void
tick(Play play, guint count)
{
    for (guint i = 0; i < count; i++)
        kk_instance_step(play.instance);
}

/* Also checks that the command passes it. */
static const char *
save(Play play, gboolean should_be_faithful)
{
    gboolean is_faithful = FALSE;
    g_autofree char *text = kk_player_dup_scenario(KK_PLAYER(play.instance), &is_faithful);
    CHECK_INT(is_faithful, should_be_faithful);
    write_file("m.ksm", xml_of(play.document));
    write_file("m.scenario", text);
    CHECK_STATUS(KARAKURI("run", "m.ksm", "-s", "m.scenario"), 0);
    return read_file("m.scenario");
}

TEST(tells_only_the_facts_that_decided)
{
    static const char *const CASES[][2] = {
        {"n > 9 or n == 2", "n (2) is 2"},
        {"not (n > 9 or yes != true)", "n (2) is not more than 9 and yes (true) is true"},
        {"not (yes and n * 2 >= 5)", "n * 2 (4) is less than 5"},
        {"not (bell and yes)", "bell did not happen"},
        {"!near(n +\n   1)", "near(n + 1) is false"},
        {"word != \"b\"", "word (\"a\") is not \"b\""},
        {"tenth * 3 > 0.3", "tenth * 3 (0.30000000000000004) is more than 0.3"},
        {"true", "its condition is always true"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Play) play = play_body(format_text(
            "<var name='n' type='int' value='2'/><var name='yes' type='bool' value='true'/>"
            "<param name='word' type='string' value='a'/><var name='tenth' type='float' "
            "value='0.1'/>"
            "<event name='bell'/><query name='near' type='bool' args='int m'/>"
            "<state name='A'><wait>%s</wait></state>",
            CASES[i][0]));
        tick(play, 1);
        CHECK_STR(status_of(play)->wait_reason, format_text("Waiting because %s.", CASES[i][1]));
    }
}

TEST(tells_why_each_kind_of_arrow_was_taken)
{
    g_auto(Play) play = play_guard();
    kk_instance_raise(play.instance, "alarm");
    tick(play, 1);
    CHECK_STR(status_of(play)->move_reason, "The wait ended because alarm happened. "
                                            "Not to Chase, because distance (9.5) is at least 3.");
    kk_instance_restart(play.instance);
    kk_player_set_dt(KK_PLAYER(play.instance), 61);
    tick(play, 2);
    CHECK_STR(status_of(play)->move_reason, "Interrupted because elapsed (61) is more than 60.");
    CHECK_STR(journal_of(play), "1 distance answers 9.5\n1 Entered Patrol\n1 play_anim \"walk\"\n"
                                "2 Patrol → Asleep\n2 play_anim \"stop\"\n2 Entered Asleep\n"
                                "2 play_anim \"snore\"\n");
}

TEST(a_breakpoint_outlasts_a_rename_and_a_reload)
{
    g_auto(Play) play = play_guard();
    const KkElement *search = state_of(play.document, "Search");
    kk_debugger_set_breakpoint(kk_debugger_for_document(play.document), search, TRUE);
    kk_edit_rename(play.document, search, "Look");
    g_autoptr(KkDocument) copy = open_text(xml_of(play.document));
    kk_edit_replace_all(play.document, kk_document_get_machine(copy), "Reload");
    kk_player_set_speed(KK_PLAYER(play.instance), 600);
    kk_instance_raise(play.instance, "alarm");
    kk_instance_set_paused(play.instance, FALSE);
    AWAIT(status_of(play)->is_paused);
    CHECK(status_of(play)->is_at_breakpoint);
    CHECK_INT(status_of(play)->tick, 2);
    CHECK_STR(stack_of(play), "Look");
}

TEST(a_setting_follows_the_file_even_after_a_step_back)
{
    g_auto(Play) play = play_guard();
    tick(play, 3);
    kk_edit_set_attribute(play.document, decl_of(play.document, "sight"), KK_ATTR_VALUE, "12");
    tick(play, 2);
    CHECK_STR(stack_of(play), "Search");
    for (int i = 0; i < 3; i++)
        kk_instance_step_back(play.instance);
    CHECK_FLOAT(value_of(play, "sight"), 12);
    CHECK_LACKS(journal_of(play), "Search");
    tick(play, 2);
    CHECK_STR(save(play, TRUE), "# A play-through of Guard.\nset sight 8.0\nanswer distance 9.5\n"
                                "advance 0.2\nexpect state Patrol\nadvance 0.2\nset sight 12.0\n"
                                "advance 0.2 2\nexpect state Search\nexpect hits == 0\n");
}

TEST(goes_on_through_renames_and_errors)
{
    g_auto(Play) play = play_guard();
    tick(play, 2);
    kk_instance_set_value(play.instance, "hits", kk_int(7));
    const KkElement *patrol = state_of(play.document, "Patrol");
    kk_edit_rename(play.document, patrol, "Walk");
    kk_edit_rename(play.document, decl_of(play.document, "hits"), "blows");
    kk_edit_set_child_text(play.document, patrol, KK_TAG_WAIT, "ticks <");
    tick(play, 1);
    CHECK_CONTAINS(status_of(play)->warning, "last sound version");
    CHECK_CONTAINS(status_of(play)->wait_reason, "sight (8)");
    kk_edit_set_child_text(play.document, patrol, KK_TAG_WAIT, "ticks < blows");
    tick(play, 1);
    CHECK_STR(status_of(play)->warning, NULL);
    CHECK_STR(status_of(play)->wait_reason, "Waiting because ticks (3) is less than blows (7).");
    CHECK_CONTAINS(save(play, FALSE), "set blows 7");
}

static const char NESTED[] =
    "<event name='key'/><state name='A' call='Sub'><branch to='End'/>"
    "<interrupt call='Menu'>key</interrupt></state>"
    "<state name='Sub'><wait>ticks &lt; 3</wait><branch to='Back'/></state>"
    "<state name='Menu'><wait>true</wait><branch to='Back'/></state>"
    "<state name='Back' kind='return'/><state name='End' kind='end'/>";

TEST(resumes_what_a_deleted_state_had_paused)
{
    g_auto(Play) play = play_body(NESTED);
    tick(play, 1);
    CHECK_STR(status_of(play)->move_reason, "Called as a sub-flow.");
    kk_instance_raise(play.instance, "key");
    tick(play, 1);
    CHECK_STR(stack_of(play), "(A) (Sub) Menu");
    kk_edit_delete_one(play.document, state_of(play.document, "Menu"));
    CHECK_STR(stack_of(play), "A Sub");
    CHECK_CONTAINS(status_of(play)->warning, "goes on from Sub");
    tick(play, 9);
    CHECK(status_of(play)->is_done);
}

TEST(stops_where_an_edit_leaves_nothing_to_return_to)
{
    g_auto(Play) play =
        play_body("<state name='A'><branch to='B'/></state>"
                  "<state name='B'><wait>ticks &lt; 1</wait><branch to='A'/></state>"
                  "<state name='Back' kind='return'/>");
    const KkElement *a = state_of(play.document, "A");
    tick(play, 2);
    kk_edit_aim_arrow(play.document, nth_child(a, KK_TAG_BRANCH, 0), a);
    kk_edit_aim_arrow(play.document, nth_child(state_of(play.document, "B"), KK_TAG_BRANCH, 0),
                      state_of(play.document, "Back"));
    tick(play, 3);
    CHECK_CONTAINS(status_of(play)->warning, "could not have got here");
}

TEST(steps_back_from_an_overflow_and_saves_what_came_before)
{
    g_auto(Play) play = play_body("<var name='n' type='int' value='2147483646'/>"
                                  "<state name='A'><update>n += 1</update></state>");
    tick(play, 5);
    CHECK_INT(status_of(play)->tick, 2);
    CHECK_CONTAINS(status_of(play)->warning, "cannot go on");
    save(play, FALSE);
    kk_instance_step_back(play.instance);
    CHECK_STR(status_of(play)->warning, NULL);
    CHECK(status_of(play)->abilities & KK_CAN_STEP);
}

TEST(saves_awkward_values_exactly)
{
    g_auto(Play) play =
        play_body("<param name='s' type='string'/><var name='f' type='float'/>"
                  "<var name='done' type='int'/><state name='A'><wait>true</wait></state>");
    static const double FLOATS[] = {1e300, -2.5e-300, 1.0 / 3, 4.9e-324};
    kk_instance_set_value(play.instance, "s", kk_string("# \"a\"\\n\n\t扉"));
    kk_instance_set_value(play.instance, "done", kk_int(G_MININT32));
    for (gsize i = 0; i < G_N_ELEMENTS(FLOATS); i++) {
        kk_instance_set_value(play.instance, "f", kk_float(FLOATS[i]));
        tick(play, 1);
        CHECK_CONTAINS(save(play, TRUE), "set s \"# \\\"a\\\"\\\\n\\n\t扉\"\n");
    }
}

TEST(keeps_a_long_play_small)
{
    g_auto(Play) play = play_body("<state name='A'><branch to='A'/></state>");
    tick(play, 12000);
    CHECK(g_list_model_get_n_items(G_LIST_MODEL(kk_instance_get_journal(play.instance))) < 3000);
    while (status_of(play)->abilities & KK_CAN_STEP_BACK)
        kk_instance_step_back(play.instance);
    CHECK_INT(status_of(play)->tick, 2000);
    CHECK_CONTAINS(save(play, TRUE), "advance 0.2 1999\n");
}

static void
go_to(Play play, const char *target)
{
    guint i = 0;
    while (i < status_of(play)->n_choices && !g_str_equal(status_of(play)->choices[i].to, target))
        i++;
    REQUIRE(i < status_of(play)->n_choices);
    kk_instance_choose(play.instance, i);
}

TEST(a_walk_calls_pauses_returns_and_ends)
{
    KkDocument *document = open_body(NESTED);
    g_auto(Play) play = watch(document, kk_walker_new(document));
    CHECK_INT(status_of(play)->n_choices, 2);
    go_to(play, "Sub");
    go_to(play, "Menu");
    CHECK_STR(stack_of(play), "(A) (Sub) Menu");
    CHECK_INT(status_of(play)->n_choices, 1);
    go_to(play, "Back");
    CHECK_STR(stack_of(play), "A Sub");
    go_to(play, "Back");
    go_to(play, "End");
    CHECK(status_of(play)->is_done);
    kk_edit_delete_one(document, state_of(document, "Sub"));
    kk_instance_step_back(play.instance);
    kk_instance_step_back(play.instance);
    CHECK_STR(stack_of(play), "A");
}

TEST(a_survey_follows_edits_and_gives_up_on_an_endless_scenario)
{
    g_auto(Play) play = play_guard();
    KkSurvey *survey = kk_survey_for_document(play.document);
    write_file("a.scenario", "answer distance 9\ntick 3\n");
    kk_survey_add_scenario(survey, "a.scenario");
    AWAIT(kk_survey_get_coverage(survey));
    CHECK_INT(kk_survey_get_coverage(survey)->n_missed_states, 3);
    kk_edit_set_attribute(play.document, decl_of(play.document, "sight"), KK_ATTR_VALUE, "12");
    AWAIT(kk_survey_get_coverage(survey)->n_missed_states == 2);
    write_file("b.scenario", "tick 2000000000\n");
    kk_survey_add_scenario(survey, "b.scenario");
    AWAIT(kk_survey_get_coverage(survey)->ran_out_of_time);
}

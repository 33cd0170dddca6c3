/* Whatever a table holds, every cell's text is in the new machine, and that is a sound one. */
#include "check/program.h"
#include "convert/statego/import/import.h"
#include "import/fixture.h"
#include "model/save.h"

#include <string.h>

/* StateGo's flows may recurse, or return from nowhere. The import cannot mend that. */
static gboolean
is_about_flow(const char *message)
{
    return strstr(message, "recursion") || strstr(message, "without a call");
}

static void
check_seed(guint32 seed)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    WRITE_PSGG("any.psgg", .boxes = make_random_boxes(seed, words));
    g_autoptr(KkDiagnostics) warnings = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_psgg_import("any.psgg", NULL, warnings);
    REQUIRE(machine);

    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    for (guint i = 0; i < words->len; i++) {
        if (!strstr(xml->str, words->pdata[i]))
            FAIL("seed %u: %s is lost", seed, (char *)words->pdata[i]);
    }
    for (guint i = 0; i < warnings->items->len; i++) {
        const KkDiagnostic *warning = warnings->items->pdata[i];
        CHECK(warning->source && kk_element_find_enclosing(warning->place.element, KK_TAG_MACHINE));
    }

    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    kk_program_free(kk_program_check(machine, problems));
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *problem = problems->items->pdata[i];
        if (problem->severity == KK_SEVERITY_ERROR ? !is_about_flow(problem->message)
                                                   : g_str_equal(problem->code, "stale-layout"))
            FAIL("seed %u: %s", seed, problem->message);
    }
}

TEST(random_tables_keep_every_text)
{
    for (guint32 seed = 0; seed < count_seeds(150); seed++)
        check_seed(seed);
}

TEST(a_cut_off_layout_in_the_config_is_passed_over)
{
    const char *json = "[{\"Key\":\"\\/a\\u00e9\\/\",\"Value\":[{\"Key\":\"S_A\",\"Value\":"
                       "{\"x\":-1e999,\"y\":2.5}}]},{\"Key\":\"\\ud83d\\ude00\\n\"}]";
    for (int length = 0; length <= (int)strlen(json); length++) {
        WRITE_PSGG("cut.psgg", .boxes = "[S_A]\n!dir=/aé/",
                   .config = format_text("fillter_state_location_list=%.*s\n"
                                         "nodegroup_comment_list=%.*s",
                                         length, json, length, json));
        g_autoptr(KkDiagnostics) warnings = kk_diagnostics_new();
        g_autoptr(KkMachine) machine = kk_psgg_import("cut.psgg", NULL, warnings);
        REQUIRE(machine);
        g_autoptr(GString) xml = kk_machine_to_xml(machine);
        CHECK_CONTAINS(xml->str, "<node state=\"S_A\" group=\"aé\"/>");
    }
}

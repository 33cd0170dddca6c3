/* What `karakuri import` makes of each part of a StateGo file. */
#include "import/fixture.h"

typedef struct {
    const char *xml;
    const char *warnings;
} Imported;

#define IMPORT(...) import_project((Project){__VA_ARGS__})

static Imported
import_project(Project project)
{
    write_psgg("Game.psgg", project);
    Outcome outcome = KARAKURI("import", "Game.psgg", "-o", "game.ksm", "--force");
    CHECK_STATUS(outcome, 0);
    CHECK_LACKS(outcome.err, "[imported-error]");
    return (Imported){read_file("game.ksm"), outcome.err};
}

TEST(maps_a_whole_project)
{
    Imported shop = IMPORT(.boxes = SHOP_BOXES);
    CHECK_FILE(shop.xml, source_path("tests/import/shop.ksm"));
    CHECK_FILE(shop.warnings, source_path("tests/import/shop.err"));
}

TEST(a_machine_without_code_has_no_warning)
{
    Imported plain = IMPORT(.boxes = "[S_START]\nnextstate=S_END\n!uuid=7\nthumbnail=(bitmap)\n"
                                     "[S_END]",
                            .settings = "[setupinfo]\nlang=go\nstatemachine=DoorControl");
    CHECK_STR(plain.warnings, "");
    CHECK_CONTAINS(plain.xml, "name=\"DoorControl\" start=\"S_START\" lang=\"go\">\n"
                              "  <state name=\"S_END\" kind=\"end\"/>\n"
                              "  <state name=\"S_START\">\n"
                              "    <branch to=\"S_END\" nowait=\"true\"/>\n"
                              "  </state>\n"
                              "</machine>");
}

TEST(finds_the_start)
{
    CHECK_CONTAINS(IMPORT(.boxes = "[S_START]\n[S_Z]\nstate-typ=start\n[S_A]\nbasestate=S_Z").xml,
                   "start=\"S_Z\"");
    Imported guessed = IMPORT(.boxes = "[S_B]\n[E_A]\n[S_a]");
    CHECK_CONTAINS(guessed.xml, "start=\"S_a\"");
    CHECK_CONTAINS(guessed.warnings, "[guessed-start]");
}

TEST(maps_the_labels_of_languages)
{
    static const char *const LABELS[][2] = {
        {"c#", "csharp"},          {"CS", "csharp"},    {"c++", "cpp"},
        {"delphi", "pascal"},      {"bat", "batch"},    {"TypeScript", "typescript"},
        {"visual-basic", "vbnet"}, {"vba", "vba"},      {"gdscript", "gdscript"},
        {"Visual Basic", "vbnet"}, {"js", "javascript"}};
    for (gsize i = 0; i < G_N_ELEMENTS(LABELS); i++) {
        Imported imported = IMPORT(.boxes = "[S_START]",
                                   .settings = format_text("[setupinfo]\nlang=%s", LABELS[i][0]));
        CHECK_CONTAINS(imported.xml, format_text("lang=\"%s\"", LABELS[i][1]));
        CHECK_STR(imported.warnings, "");
    }
}

TEST(warns_of_a_doubtful_language)
{
    static const char *const CASES[][3] = {
        {"[setupinfo]\nlang=cobol", "cobol", "no built-in target has the language 'cobol'"},
        {"[setting]\ngen_src=Door.cs", "csharp", "'csharp' was guessed from 'Door.cs'"},
        {"[setting]\ngen_src=door", "unknown", "names no language; give one with --lang"},
        {"[setting]\ngen_src=door.rs\n[setupinfo]\nlang=c", "c", "'door.rs' looks like 'rust'"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Imported imported = IMPORT(.boxes = "[S_START]", .settings = CASES[i][0]);
        CHECK_CONTAINS(imported.xml, format_text("lang=\"%s\"", CASES[i][1]));
        CHECK_CONTAINS(imported.warnings, CASES[i][2]);

        Outcome chosen = KARAKURI("import", "Game.psgg", "-o", "game.ksm", "--force", "--lang=c++");
        CHECK_STR(chosen.err, "");
        CHECK_CONTAINS(read_file("game.ksm"), "lang=\"cpp\"");
    }
}

TEST(reads_the_sense_of_wait_from_the_template)
{
    static const struct {
        const char *template, *wait;
        gboolean warns;
    } CASES[] = {
        {"// [[wait]]\nif ([[wait]]) return;", "a || b", FALSE},
        {"if (!done && [[wait]]) return;", "a || b", FALSE},
        {"If [[wait]] Then\n  Exit Sub", "a || b", FALSE},
        {"return if [[wait]]", "a || b", FALSE},
        {"[[wait]] && return", "a || b", FALSE},
        {"if (![[wait]]) return;", "!(a || b)", FALSE},
        {"if (!(\n    [[wait]]\n)) return;", "!(a || b)", FALSE},
        {"if not ([[wait]]):", "!(a || b)", FALSE},
        {"If [[wait]] = False Then", "!(a || b)", FALSE},
        {"if (([[wait]]) == false) return;", "!(a || b)", FALSE},
        {"return unless [[wait]]", "!(a || b)", FALSE},
        {"if (first) {\n[[wait]]\n}", "a || b", TRUE},
        {"yield return [[wait]];", "a || b", TRUE},
        {"[[init]]", "a || b", TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Imported imported =
            IMPORT(.boxes = "[S_START]\nwait=a || b", .template = CASES[i].template);
        CHECK_CONTAINS(imported.xml, format_text("<wait>%s</wait>", CASES[i].wait));
        CHECK_INT(g_strrstr(imported.warnings, "[wait-form]") != NULL, CASES[i].warns);
    }
}

TEST(keeps_the_text_of_an_arrow_that_leads_nowhere)
{
    Imported imported =
        IMPORT(.boxes = "[S_START]\nbranch=brifc(?);¶brelseifc();¶brelseif(S_END);\n"
                        "brcond=lost()¶?¶a ||￢b\nbranch-cmt=gone¶?¶kept\n"
                        "nextstate=S_MISSING\n[S_END]");
    CHECK_CONTAINS(imported.xml, "label=\"kept\" nowait=\"true\">a ||\nb</branch>\n  </state>");
    CHECK_CONTAINS(imported.xml, "<field name=\"statego-branch\">brifc(?);\n");
    CHECK_CONTAINS(imported.warnings, "has 'brifc(?);', which leads to no state");
    CHECK_CONTAINS(imported.warnings, "has 'S_MISSING', which leads to no state");
    CHECK_CONTAINS(imported.warnings, "takes 'lost()' from its brcond");
    CHECK_CONTAINS(imported.warnings, "takes 'gone' from its branch-cmt");
}

TEST(an_heir_gets_the_arrows_and_the_kind_of_its_base)
{
    Imported imported =
        IMPORT(.boxes = "[S_START]\n[S_BASE]\nwait=t < [[n]]\nn=1\nnowait=1\nnextstate=S_END\n"
                        "[S_HEIR]\nbasestate=S_BASE\nn=2\n[S_END]\nstate-typ=end\n"
                        "[S_LAST]\nbasestate=S_END");
    CHECK_CONTAINS(imported.xml, "<state name=\"S_HEIR\" base=\"S_BASE\">\n"
                                 "    <field name=\"n\">2</field>\n"
                                 "    <branch to=\"S_END\" nowait=\"true\"/>");
    CHECK_CONTAINS(imported.xml, "<state name=\"S_LAST\" kind=\"end\" base=\"S_END\"/>");
    CHECK_CONTAINS(imported.warnings, "'S_HEIR' inherits its wait from 'S_BASE', but has another "
                                      "value for [[n]]; give it a copy of that cell, with '2'");
}

TEST(a_call_never_gets_a_wait_that_would_repeat_it)
{
    Imported imported =
        IMPORT(.boxes = "[S_START]\nstate-typ=gosub\ngosubstate=S_SUB\nbasestate=S_BASE\n"
                        "update=own();\n[S_BASE]\ninit=ready();\nwait=busy()\nsound=bell\n"
                        "[S_SUB]\nstate-typ=subreturn");
    CHECK_CONTAINS(imported.xml, "<state name=\"S_START\" call=\"S_SUB\">\n"
                                 "    <field name=\"basestate\">S_BASE</field>\n"
                                 "    <field name=\"statego-update\">own();</field>\n"
                                 "    <field name=\"sound\">bell</field>\n"
                                 "    <init>ready();</init>\n"
                                 "  </state>");
    CHECK_CONTAINS(imported.warnings, "move the code to a state before or after the call");
}

TEST(warns_once_of_each_item_that_the_template_uses)
{
    Imported imported =
        IMPORT(.boxes = "[S_START]\nvars=int a;\nvar=b\nsound=c\n[S_B]\nvars=int d;",
               .template = "[[vars]] [[sound->@play]] [[var-cmt]]");
    g_auto(GStrv) parts = g_strsplit(imported.warnings, "[template-item]", -1);
    CHECK_INT(g_strv_length(parts), 3);
    CHECK_CONTAINS(imported.warnings, "the item 'vars'");
    CHECK_CONTAINS(imported.warnings, "the item 'sound'");
}

TEST(boxes_that_are_no_states_become_embeds_and_stickies)
{
    Imported imported = IMPORT(.boxes = "[S_START]\n[E_b]\nembed=two\nstate-cmt=Why.\n"
                                        "[D_A]\nembed=one\n[Idle]\ninit=nap();\n"
                                        "[C_X]\nstate-cmt=Hello\nwait=odd");
    CHECK_CONTAINS(imported.xml, "<embed>one</embed>\n  <embed>two</embed>");
    CHECK_CONTAINS(imported.xml, ">E_b\nWhy.</sticky>");
    CHECK_CONTAINS(imported.xml, ">Idle\ninit: nap();</sticky>");
    CHECK_CONTAINS(imported.xml, ">Hello\nwait: odd</sticky>");
    CHECK_CONTAINS(imported.warnings, "StateGo ignores the box 'Idle'");
    CHECK_CONTAINS(imported.warnings, "these cells of it are kept in a sticky note: wait;");
}

TEST(takes_from_the_config_what_the_table_lacks)
{
    Imported imported = IMPORT(
            .boxes =
                "[S_START]\n!pos=0,0\nthumbnail=#jpeg\n[S_A]\n[S_B]\n!dir=/a/x/\n[S_C]\n!dir=/x/",
            .config =
                "nodegroup_comment_list=[{\"Key\":\"\\/a\\/\",\"Value\":\"\\u3042\\n\\\"b\"}]\n"
                "nodegroup_pos_list=[{\"Key\":\"\\/a\\/\",\"Value\":{\"x\":400,\"y\":0}}]\n"
                "fillter_state_location_list=[{\"Key\":\"\\/\",\"Value\":["
                "{\"Key\":\"S_START\",\"Value\":{\"x\":900,\"y\":900}},"
                "{\"Key\":\"S_A\",\"Value\":{\"x\":200.5,\"y\":0}},"
                "{\"Key\":\"____altnative_state____x\",\"Value\":{\"x\":600,\"y\":0}}]}]");
    CHECK_CONTAINS(imported.xml, "<node state=\"S_START\" x=\"40\" y=\"40\"/>");
    CHECK_CONTAINS(imported.xml, "<node state=\"S_A\" x=\"400\" y=\"40\"/>");
    CHECK_CONTAINS(imported.xml, "<group name=\"a\" x=\"760\" y=\"40\">あ\n\"b</group>");
    CHECK_CONTAINS(imported.xml, "<group name=\"x\" group=\"a\"/>");
    CHECK_CONTAINS(imported.xml, "<group name=\"/x/\" x=\"1120\" y=\"40\"/>");
    CHECK_CONTAINS(imported.warnings, "the picture '#jpeg' of 'S_START' is left out");
}

TEST(tells_of_errors_in_the_new_machine)
{
    WRITE_PSGG("Game.psgg", .boxes = "[S_START]\nstate-typ=gosub\ngosubstate=S_START");
    Outcome outcome = KARAKURI("import", "Game.psgg", "-o", "game.ksm");
    CHECK_STATUS(outcome, 0);
    CHECK_CONTAINS(outcome.err, "game.ksm:3:31: warning: recursion");
}

TEST(overwrites_only_a_machine_and_only_when_forced)
{
    WRITE_PSGG("Game.psgg", .boxes = "[S_START]");
    write_file("game.ksm", "mine");
    CHECK_STATUS(KARAKURI("import", "Game.psgg", "-o", "game.ksm"), 1);
    CHECK_STATUS(KARAKURI("import", "Game.psgg", "-o", "Game.psgg", "--force"), 2);
    CHECK_STATUS(KARAKURI("import", "Game.psgg", "--into", "game.ksm"), 2);
    CHECK_STATUS(KARAKURI("import", "Game.psgg", "-o", "game.ksm", "--force", "--lang="), 2);

    WRITE_PSGG("Game.psgg", .boxes = "[C_ONLY]");
    Outcome empty = KARAKURI("import", "Game.psgg", "-o", "game.ksm", "--force");
    CHECK_STATUS(empty, 1);
    CHECK_CONTAINS(empty.err, "Game.psgg:1:1: error: the table has no state");
    CHECK_STR(read_file("game.ksm"), "mine");
}

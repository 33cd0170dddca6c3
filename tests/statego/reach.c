/* What a .psgg may read and write. */
#include "statego/setup.h"

#include <unistd.h>

#define REGION "<START> $/./$\n<END>\n"

/* Each names something in the folder above the project's. */
static const struct Way {
    const char *name;
    Setup setup;
} WAYS_OUT[] = {
    {"the output folder", {.setupinfo = "genrdir=..\\game2"}},
    {"the source", {.setting = "gen_src=..\\game2\\a.txt"}},
    {"the header", {.setting = "gen_hpp=../game2/a.txt"}},
    {"the macro file", {.setting = "macro_ini=a.txt", .setupinfo = "incrdir=..\\game2"}},
    {"an include", {.template = "$include:..\\game2\\part.txt$"}},
    {"a whole file", {.file_template = ":output=..\\game2\\new\\b.txt"}},
    {"the file template", {.file_template = ":output=b.txt\n:tempsrc=..\\game2\\part.txt"}},
    {"the state template", {.file_template = ":output=b.txt\n:tempfunc=..\\game2\\part.txt"}},
    {"a link to a file", {.setting = "gen_src=file-link"}},
    {"a link to a folder", {.file_template = ":output=folder-link\\b.txt"}},
    {"a link to no file yet", {.file_template = ":output=loose-link"}},
};

static void
check_way_out(gconstpointer data)
{
    Setup setup = ((const struct Way *)data)->setup;
    setup.path = "game/a.psgg";
    set_up(setup);
    write_file("game/a.txt", REGION);
    write_file("game2/a.txt", REGION);
    write_file("game2/part.txt", "secret");
    REQUIRE(symlink("../game2/a.txt", "game/file-link") == 0);
    REQUIRE(symlink("../game2", "game/folder-link") == 0);
    REQUIRE(symlink("folder-link/../game2/b.txt", "game/loose-link") == 0);

    Outcome outcome = RUN_IN("game", "karakuri", "gen", "a.psgg", "--force", "--root", ".");
    CHECK_STATUS(outcome, 1);
    CHECK_CONTAINS(outcome.err, "game2/");
    CHECK_CONTAINS(outcome.err, "with --root");
    CHECK_STR(read_file("game/a.txt"), REGION);
    CHECK_STR(read_file("game2/a.txt"), REGION);
    CHECK_STR(RUN("ls", "game2").out, "a.txt\npart.txt\n");
    CHECK_STATUS(RUN_IN("game", "karakuri", "gen", "a.psgg", "--root", ".."), 0);
}

TEST_CASES(ways_out)
{
    for (gsize i = 0; i < G_N_ELEMENTS(WAYS_OUT); i++)
        add_case(format_text("outside the root: %s", WAYS_OUT[i].name), check_way_out, &WAYS_OUT[i],
                 NULL);
}

TEST(the_root_is_the_flag_or_the_work_tree_or_the_current_folder)
{
    SET_UP(.path = "game/doc/a.psgg", .setupinfo = "genrdir=..");
    write_file("game/a.txt", REGION);
    CHECK_STATUS(RUN_IN("game/doc", "karakuri", "gen", "a.psgg"), 1);
    CHECK_STATUS(KARAKURI("gen", "game/doc/a.psgg"), 0);

    write_file("game/.git/HEAD", "");
    CHECK_STATUS(RUN_IN("game/doc", "karakuri", "gen", "a.psgg"), 0);
    CHECK_STATUS(RUN_IN("game/doc", "karakuri", "gen", "a.psgg", "--root", "."), 1);

    write_file("game/doc/.git", "gitdir: elsewhere\n");
    CHECK_STATUS(KARAKURI("gen", "game/doc/a.psgg"), 1);
    CHECK_STATUS(KARAKURI("gen", "game/doc/a.psgg", "--root", "none"), 2);
}

TEST(an_absolute_path_or_a_drive_is_held_to_the_root)
{
    g_autofree char *here = g_get_current_dir();
    SET_UP(.path = "game/a.psgg", .file_template = format_text(":output=%s/b.txt", here));
    CHECK_STATUS(KARAKURI("gen", "game/a.psgg", "--root", "game", "--list-outputs"), 1);
    CHECK_STR(KARAKURI("gen", "game/a.psgg", "--list-outputs").out, "b.txt\n");
    SET_UP(.file_template = ":output=C:\\b.txt");
    CHECK_CONTAINS(KARAKURI("gen", "a.psgg", "--list-outputs").err, "outside the root");
}

TEST(a_linked_source_stays_a_link)
{
    SET_UP(.setting = "gen_src=link");
    REQUIRE(symlink("a.txt", "link") == 0);
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
    CHECK_STR(read_code(), "S_A");
}

TEST(a_circle_of_links_and_a_pipe_are_refused)
{
    REQUIRE(symlink("ring", "ring") == 0);
    CHECK_CONTAINS(GENERATE(.setting = "gen_src=ring").err, "circle");
    CHECK_STATUS(RUN("mkfifo", "pipe"), 0);
    CHECK_CONTAINS(GENERATE(.template = "$include:pipe$").err, "not a plain file");
}

TEST(a_whole_file_replaces_only_its_own_kind)
{
    static const char *const mine[] = {"mine\n", "<START> $/./$\n" BANNER "\n<END>\nmine\n"};
    SET_UP(.file_template = ":output=b.txt\nnew");
    for (gsize i = 0; i < G_N_ELEMENTS(mine); i++) {
        write_file("b.txt", mine[i]);
        Outcome outcome = KARAKURI("gen", "a.psgg");
        CHECK_STATUS(outcome, 1);
        CHECK_CONTAINS(outcome.err, "--force");
        CHECK_STR(read_file("b.txt"), mine[i]);
    }
    CHECK_STATUS(KARAKURI("gen", "a.psgg", "--force"), 0);
    edit_file("b.txt", "new", "old");
    CHECK_STATUS(KARAKURI("gen", "a.psgg"), 0);
    CHECK_CONTAINS(read_file("b.txt"), "new");
}

TEST(a_whole_file_replaces_neither_the_machine_nor_another_output)
{
    SET_UP(.file_template = ":output=A.psgg");
    CHECK_CONTAINS(KARAKURI("gen", "a.psgg", "--force").err, "the .psgg itself");
    SET_UP(0);
    SET_UP(.path = "b.psgg", .file_template = ":output=a.txt");
    CHECK_CONTAINS(KARAKURI("gen", "a.psgg", "b.psgg", "--force").err, "written twice");
    CHECK_CONTAINS(KARAKURI("gen", "b.psgg", "a.psgg", "--force").err, "written twice");
    CHECK_CONTAINS(read_file("a.txt"), "\nold\n");
}

TEST(a_name_may_differ_in_case_unless_there_is_an_exact_one)
{
    SET_UP(.path = "src/a.psgg", .setupinfo = "genrdir=..\\SRC", .setting = "gen_src=Ä.TXT",
           .template = "$include:Part$ $include:SUB\\part$");
    write_file("src/ä.txt", REGION);
    write_file("src/PART", "other");
    write_file("src/Part", "exact");
    write_file("src/sub/PART", "near");
    CHECK_STATUS(KARAKURI("gen", "src/a.psgg"), 0);
    CHECK_CONTAINS(read_file("src/ä.txt"), "psgg-file:a.psgg\n");
    CHECK_CONTAINS(read_file("src/ä.txt"), "exact near");
}

TEST(other_settings_do_nothing)
{
    CHECK_STATUS(
        GENERATE(.setting = "template_src=none\ntemplate_func=none\nconverter=touch "
                            "ran\nexternal_command=touch ran",
                 .setupinfo = "gendir=C:\\none\nprefix=P\nlang=vba\nuserbutton_command=touch ran",
                 .template = "<$prefix$>"),
        0);
    CHECK_STR(read_code(), "<>");
    CHECK_CONTAINS(read_file("a.txt"), "\n" BANNER);
    CHECK_STR(RUN("ls").out, "a.psgg\na.txt\n");
}

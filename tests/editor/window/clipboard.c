/* Text that is too long for X11 to send in one piece reaches another program. */
#include "driver/driver.h"

enum {
    N_STATES = 2000,
    LABEL_LENGTH = 200,
};

static void
open_large_machine(void)
{
    g_autofree char *label = g_strnfill(LABEL_LENGTH, 'x');
    g_autoptr(GString) text = g_string_new("<machine format=\"1\" name=\"Long\" start=\"S0\">");
    for (int i = 0; i < N_STATES; i++)
        g_string_append_printf(
            text, "<state name=\"S%d\" label=\"%s\"><branch to=\"S%d\"/></state>", i, label, i + 1);
    g_string_append_printf(
        text, "<state name=\"S%d\" label=\"The last one\" kind=\"end\"/></machine>", N_STATES);
    write_file("long.ksm", text->str);
    START_EDITOR(.file = "long.ksm");
}

static void
check_pasted(void)
{
    CHECK_STATUS(RUN("sh", "-c", "timeout 30 xclip -o -selection clipboard >pasted"), 0);
    CHECK_STATUS(RUN("grep", "-qF", "The last one", "pasted"), 0);
}

TEST(copies_a_large_generated_file)
{
    open_large_machine();
    click("Generated Code");
    expect_shown("Lines 1*");
    click("Copy the Whole File");
    check_pasted();
    quit_program();
}

TEST(copies_a_large_selection)
{
    open_large_machine();
    press("alt+2 ctrl+a ctrl+c");
    check_pasted();
    quit_program();
}

#include "driver.h"

void
start_editor(Launch launch)
{
    const char *path = launch.unprobed ? "karakuri-editor" : "tests/editor/window/probed-editor";
    start_program(
        (Program){.argv = (const char *const[]){build_path("%s", path), launch.file, NULL},
                  .locale = launch.locale,
                  .dark = launch.dark,
                  .unprobed = launch.unprobed,
                  .debug_ports = launch.debug_ports});
}

void
expect_xml(const char *part)
{
    expect_answer("xml", NULL, format_text("*%s*", part));
}

void
expect_no_xml(const char *part)
{
    expect_xml("<machine ");
    expect_other_answer("xml", NULL, format_text("*%s*", part));
}

void
open_copy(const char *source)
{
    g_autofree char *name = g_path_get_basename(source);
    write_file(name, read_file(source_path("%s", source)));
    START_EDITOR(.file = name);
    expect_title(format_text("%s – Karakuri", name));
}

void
quit_without_saving(void)
{
    press("ctrl+q");
    click("Discard");
    expect_exit();
}

void
slide(const char *spot, int pixels)
{
    hover(spot);
    send_input(format_text("mousedown 1 mousemove_relative -- %d 0", pixels));
    send_input("mouseup 1");
}

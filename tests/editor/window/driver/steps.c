#include "driver.h"

void
open_copy(const char *source)
{
    g_autofree char *name = g_path_get_basename(source);
    write_file(name, read_file(source_path("%s", source)));
    START_EDITOR(.file = name);
    expect_title(format_text("%s – Karakuri", name));
}

void
choose_file(const char *title, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    switch_to_window(title);
    /* A chooser for saving has its entry already. */
    if (!*ask("shown", "GtkFileChooserEntry"))
        press("ctrl+l");
    expect_focus("GtkFileChooserEntry");
    press("ctrl+a");
    type(absolute);
    expect_answer("text", "GtkFileChooserEntry", absolute);
    press("Return");
    expect_gone("GtkFileChooserEntry");
}

void
quit_without_saving(void)
{
    press("ctrl+q");
    click("Discard");
    expect_exit();
}

/* Assertions that wait. */
#include "internal.h"

enum {
    MAX_SHOWN = 3000
};

typedef const char *(*Reader)(const char *question, const char *argument);

static void
expect_match(Reader read, const char *question, const char *argument, const char *pattern,
             gboolean wanted)
{
    const char *what = format_text("%s %s to %s \"%s\"", question, argument ? argument : "",
                                   wanted ? "match" : "differ from", pattern);
    note_step("expect %s", what);
    for (Wait wait = {0};; keep_waiting(&wait)) {
        const char *found = read(question, argument);
        if (g_pattern_match_simple(pattern, found) == wanted)
            break;
        wait.what = format_text("%s; it is\n%.*s", what, MAX_SHOWN, found);
    }
    harness_check(__FILE__, __LINE__, TRUE, what);
}

void
expect_answer(const char *question, const char *argument, const char *pattern)
{
    expect_match(ask, question, argument, pattern, TRUE);
}

void
expect_other_answer(const char *question, const char *argument, const char *pattern)
{
    expect_match(ask, question, argument, pattern, FALSE);
}

void
expect_shown(const char *spot)
{
    expect_answer("shown", spot, "yes");
}

void
expect_gone(const char *spot)
{
    expect_answer("shown", spot, "");
}

void
expect_focus(const char *spot)
{
    expect_answer("focus", spot, "yes");
}

void
expect_text(const char *spot, const char *part)
{
    expect_answer("text", spot, format_text("*%s*", part));
}

static const char *
read_title(const char *question G_GNUC_UNUSED, const char *argument G_GNUC_UNUSED)
{
    const char *title = screen_get_top_title();
    return title ? title : "";
}

void
expect_title(const char *pattern)
{
    expect_match(read_title, "the title", NULL, pattern, TRUE);
}

static const char *
read_if_there(const char *question G_GNUC_UNUSED, const char *path)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? format_text("%s", text) : "";
}

void
expect_file(const char *path, const char *part)
{
    expect_match(read_if_there, "the file", path, format_text("*%s*", part), TRUE);
}

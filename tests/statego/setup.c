#include "statego/setup.h"

#include "import/fixture.h"

#include <string.h>

static const char *
or_else(const char *text, const char *usual)
{
    return text ? text : usual;
}

void
set_up(Setup setup)
{
    WRITE_PSGG(or_else(setup.path, "a.psgg"), .boxes = or_else(setup.boxes, "[S_A]"),
               .template = or_else(setup.template, "[[state]]"), .config = setup.config,
               .file_template = setup.file_template,
               .settings = format_text("[setting]\n%s\ngen_src=a.txt\n"
                                       "[setupinfo]\n%s\ngenrdir=.\n"
                                       "code_output_start=<START>\ncode_output_end=<END>\n"
                                       "[macro]\n%s\n;",
                                       or_else(setup.setting, ""), or_else(setup.setupinfo, ""),
                                       or_else(setup.macros, "")));
    if (setup.path)
        return;
    write_file("a.txt", or_else(setup.source, format_text("<START> indent(0) %s\nold\n<END>\n",
                                                          or_else(setup.command, "$/./$"))));
    if (setup.include)
        write_file("part.txt", setup.include);
}

const char *
read_code(void)
{
    const char *start = strstr(read_file("a.txt"), "a.psgg\n\n");
    REQUIRE(start);
    start += strlen("a.psgg\n\n");
    const char *end = strstr(start, "<END>");
    REQUIRE(end);
    while (end > start && end[-1] == '\n')
        end--;
    return format_text("%.*s", (int)(end - start), start);
}

void
edit_file(const char *path, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(read_file(path));
    REQUIRE(g_string_replace(text, old, new, 1) == 1);
    write_file(path, text->str);
}

const char *
repeat_text(const char *text, guint count)
{
    g_autoptr(GString) all = g_string_new(NULL);
    while (count-- > 0)
        g_string_append(all, text);
    return format_text("%s", all->str);
}

#include "target/depfile.h"

#include <string.h>

#define RULE_OPENING ": \\\n  "

static void
append_path(GString *rules, const char *path)
{
    for (const char *p = path; *p; p++) {
        if (*p == ' ' || *p == '#' || *p == ':' || *p == '$')
            g_string_append_c(rules, *p == '$' ? '$' : '\\');
        g_string_append_c(rules, *p);
    }
}

GString *
kk_depfile_text(const GPtrArray *products, const GPtrArray *inputs)
{
    GString *rules = g_string_new(NULL);
    for (guint i = 0; i < products->len; i++)
        append_path(g_string_append(rules, i > 0 ? " " : ""), products->pdata[i]);
    for (guint i = 0; i < inputs->len; i++)
        append_path(g_string_append(rules, i > 0 ? " \\\n  " : RULE_OPENING), inputs->pdata[i]);
    g_string_append(rules, "\n\n");

    /* Without a rule of its own, an input that has been removed would stop Make. */
    for (guint i = 0; i < inputs->len; i++) {
        append_path(rules, inputs->pdata[i]);
        g_string_append(rules, ":\n");
    }
    return rules;
}

/* Ninja allows no comment that could mark the file, so it is known by the end of its first line. */
gboolean
kk_depfile_may_replace(const char *path)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    if (!g_file_get_contents(path, &text, &length, NULL))
        return FALSE;
    const char *opening = strstr(text, RULE_OPENING);
    return length == 0 || (opening && opening < strchr(text, '\n'));
}

#include "core/judge.h"

#include "core/evaluate.h"
#include "core/narrow.h"

#include <string.h>

void
judge_command(const char *pattern, void (*run)(Judge *), const char *command, Reply *reply)
{
    g_autoptr(GRegex) regex = system_compile_pattern(pattern, "\\z", reply);
    g_autoptr(GMatchInfo) match = NULL;
    if (regex && g_regex_match(regex, command, 0, &match))
        run(&(Judge){.command = command, .reply = reply, .match = match});
}

/* Empty if the command leaves the part out. */
static char *
dup_part(Judge *judge, const char *part)
{
    int group = g_regex_get_string_number(g_match_info_get_regex(judge->match), part);
    if (group < 0)
        reply_fail(judge->reply, "the system's pattern has no part named '%s'", part);
    char *text = group < 0 ? NULL : g_match_info_fetch(judge->match, group);
    return text ? text : g_strdup("");
}

bool
judge_has(Judge *judge, const char *part)
{
    g_autofree char *text = dup_part(judge, part);
    return *text != '\0';
}

static gint64
evaluate_part(Judge *judge, const char *part)
{
    g_autofree char *text = dup_part(judge, part);
    gint64 value = 0;
    Faults faults = {0};
    if (!evaluate_text(text, &value, &faults))
        return 0;
    if (faults.overflowed)
        reply_fail_overflow(judge->reply);
    return value;
}

gint32
judge_number(Judge *judge, const char *part)
{
    return narrow_for_machine(evaluate_part(judge, part));
}

gint32
judge_count_faces(const Judge *judge, gint32 face)
{
    gint32 count = 0;
    for (int i = 0; i < judge->faces.count; i++)
        count += judge->faces.at[i] == face;
    return count;
}

static void
say_placeholder(Judge *judge, const char *name)
{
    GString *out = judge->reply->text;
    if (g_str_equal(name, "command"))
        g_string_append(out, judge->command);
    else if (g_str_equal(name, "faces"))
        faces_print(&judge->faces, out);
    else if (g_str_equal(name, "total"))
        g_string_append_printf(out, "%d", faces_sum(&judge->faces));
    else
        g_string_append_printf(out, "%" G_GINT64_FORMAT, evaluate_part(judge, name));
}

void
judge_say(Judge *judge, const char *text)
{
    for (const char *at = text; *at; at++) {
        gsize length = *at == '{' ? strspn(at + 1, G_CSET_a_2_z G_CSET_DIGITS "_") : 0;
        if (length > 0 && at[length + 1] == '}') {
            g_autofree char *name = g_strndup(at + 1, length);
            say_placeholder(judge, name);
            at += length + 1;
        } else {
            g_string_append_c(judge->reply->text, *at);
        }
    }
}

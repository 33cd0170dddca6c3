#include "fixture.h"

const char *
with_quotes(const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    return format_text("%s", quoted);
}

static void
apply(GString *xml, const char *const *edits)
{
    for (; edits && *edits; edits += 2) {
        if (g_string_replace(xml, with_quotes(edits[0]), with_quotes(edits[1]), 0) == 0)
            FAIL("there is no %s to edit", edits[0]);
    }
}

const char *
edit_guard(const char *const *first, const char *const *second)
{
    g_autoptr(GString) xml = g_string_new(read_file(source_path("tests/conformance/guard.ksm")));
    apply(xml, first);
    apply(xml, second);
    return format_text("%s", xml->str);
}

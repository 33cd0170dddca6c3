#include "model/xml-fault.h"

#include "base/diagnostics.h"

#include <libxml/parser.h>
#include <string.h>

static gboolean
find_conflict_mark(const KkSource *source, gsize *offset)
{
    const char *mark = g_str_has_prefix(source->text, "<<<<<<<")
                           ? source->text
                           : strstr(source->text, "\n<<<<<<<");
    if (!mark || !strstr(mark, "\n======="))
        return FALSE;
    *offset = (gsize)(mark - source->text) + (*mark == '\n');
    return TRUE;
}

static gboolean
closes_machine(const KkSource *source)
{
    const char *tag = g_strrstr(source->text, "</machine");
    return tag && strchr(tag, '>');
}

/* The parser finds that a comment or CDATA has no end only at the end of the file. */
static const char *
find_unclosed(const char *rest, int code)
{
    if (code == XML_ERR_COMMENT_NOT_FINISHED)
        return strstr(rest, "<!--");
    return code == XML_ERR_CDATA_NOT_FINISHED ? g_strrstr(rest, "<![CDATA[") : NULL;
}

static const char *
find_bare_character(const KkSource *source, gsize offset, int code)
{
    if (code == XML_ERR_NAME_REQUIRED && offset > 0)
        offset--;
    else if (code != XML_ERR_LT_IN_ATTRIBUTE)
        return NULL;
    const char *c = source->text + offset;
    return *c == '<' || *c == '&' ? c : NULL;
}

char *
kk_xml_fault_explain(KkXmlFault *fault, const KkSource *source)
{
    if (find_conflict_mark(source, &fault->offset))
        return g_strdup(_("the file has merge conflict marks; resolve the conflict first"));

    gboolean wrong_end_tag = fault->code == XML_ERR_TAG_NAME_MISMATCH && fault->offset > 0 &&
                             source->text[fault->offset - 1] == '>';
    if (fault->open_element && !wrong_end_tag && !closes_machine(source)) {
        fault->offset = source->length - g_str_has_suffix(source->text, "\n");
        return g_strdup_printf(_("the file is cut off: it ends inside <%s>"), fault->open_element);
    }
    const char *unclosed = find_unclosed(source->text + fault->last_tag_end, fault->code);
    if (unclosed) {
        fault->offset = (gsize)(unclosed - source->text);
        return g_strdup_printf(_("this has no closing '%s'"), unclosed[2] == '-' ? "-->" : "]]>");
    }
    const char *bare = find_bare_character(source, fault->offset, fault->code);
    if (bare) {
        fault->offset = (gsize)(bare - source->text);
        return g_strdup_printf(_("XML needs this '%c' to be written as '%s'"), *bare,
                               *bare == '<' ? "&lt;" : "&amp;");
    }
    while (wrong_end_tag && fault->offset > 0 && source->text[--fault->offset] != '<')
        continue;
    g_autofree char *reason = g_strchomp(g_strndup(fault->message, strcspn(fault->message, "\n")));
    return g_strdup_printf(_("the XML is not well-formed: %s"), reason);
}

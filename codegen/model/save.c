#include "model/save.h"

#include "base/bounds.h"
#include "base/output.h"

#include <string.h>

typedef struct {
    const KkElement *element;
    int rank;
} RankedChild;

static gboolean
ends_with_brackets(const GString *out)
{
    return out->len >= 2 && out->str[out->len - 1] == ']' && out->str[out->len - 2] == ']';
}

/* Only what XML would misread is escaped, so that `a > b` stays readable in a diff. */
static const char *
escape_for(const GString *out, char c, gboolean in_attribute)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '\r':
        return "&#13;";
    case '>':
        return !in_attribute && ends_with_brackets(out) ? "&gt;" : NULL;
    case '"':
        return in_attribute ? "&quot;" : NULL;
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default:
        return NULL;
    }
}

static void
append_escaped(GString *out, const char *text, gsize length, gboolean in_attribute)
{
    for (gsize i = 0; i < length; i++) {
        const char *escape = escape_for(out, text[i], in_attribute);
        if (escape)
            g_string_append(out, escape);
        else
            g_string_append_c(out, text[i]);
    }
}

void
kk_xml_append_text(GString *out, const char *text, gssize length)
{
    append_escaped(out, text, length < 0 ? strlen(text) : (gsize)length, FALSE);
}

static void
append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_c(out, ' ');
    g_string_append(out, name);
    g_string_append(out, "=\"");
    append_escaped(out, value, strlen(value), TRUE);
    g_string_append_c(out, '"');
}

void
kk_xml_append_unknown_attributes(GString *out, const KkAttribute *attributes)
{
    for (const KkAttribute *attribute = attributes; attribute; attribute = attribute->next) {
        if (attribute->key == KK_ATTR_UNKNOWN)
            append_attribute(out, attribute->unknown_name, attribute->value);
    }
}

/* The text may have been edited since the comments inside it were anchored. */
static void
append_mixed_content(GString *out, const KkElement *element)
{
    const char *text = element->text ? element->text : "";
    gsize length = strlen(text);
    gsize done = 0;
    KK_FOR_CHILDREN (child, element) {
        gsize anchor = CLAMP((gsize)child->anchor, done, length);
        while (((guchar)text[anchor] & 0xC0) == 0x80)
            anchor++;
        append_escaped(out, text + done, anchor - done, FALSE);
        g_string_append(out, child->text);
        done = anchor;
    }
    append_escaped(out, text + done, length - done, FALSE);
}

static int
compare_ranks(gconstpointer left, gconstpointer right)
{
    return ((const RankedChild *)left)->rank - ((const RankedChild *)right)->rank;
}

/* A comment travels with the element after it; other raw XML with the element before it. */
static GArray *
sort_children(const KkElement *parent)
{
    GArray *children = g_array_new(FALSE, FALSE, sizeof(RankedChild));
    int rank = 0;
    KK_FOR_CHILDREN (child, parent) {
        if (!kk_tag_is_raw(child->tag))
            rank = kk_tag_rank(parent->tag, child->tag);
        g_array_append_vals(children, &(RankedChild){.element = child, .rank = rank}, 1);
    }
    rank = KK_MAX_SCHEMA_LIST;
    for (guint i = children->len; i-- > 0;) {
        RankedChild *child = &g_array_index(children, RankedChild, i);
        if (child->element->tag == KK_TAG_COMMENT)
            child->rank = rank;
        rank = child->rank;
    }
    g_array_sort(children, compare_ranks); /* stable */
    return children;
}

static void
append_indent(GString *out, guint depth)
{
    for (guint i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

static void append_element(GString *out, const KkElement *element, guint depth);

static void
append_children(GString *out, const KkElement *parent, guint depth)
{
    g_autoptr(GArray) children = sort_children(parent);
    for (guint i = 0; i < children->len; i++) {
        append_indent(out, depth);
        append_element(out, g_array_index(children, RankedChild, i).element, depth);
        g_string_append_c(out, '\n');
    }
}

static void
append_element(GString *out, const KkElement *element, guint depth)
{
    if (kk_tag_is_raw(element->tag)) {
        g_string_append(out, element->text);
        return;
    }
    const KkTagSchema *schema = kk_tag_schema(element->tag);
    g_string_append_c(out, '<');
    g_string_append(out, schema->name);
    for (const KkAttr *key = schema->attributes; *key; key++) {
        const char *value = kk_element_get(element, *key);
        if (value)
            append_attribute(out, kk_attr_name(*key), value);
    }
    kk_xml_append_unknown_attributes(out, element->attributes);
    if (!element->text && !element->first_child) {
        g_string_append(out, "/>");
        return;
    }

    g_string_append_c(out, '>');
    if (schema->has_text) {
        append_mixed_content(out, element);
    } else {
        g_string_append_c(out, '\n');
        append_children(out, element, depth + 1);
        append_indent(out, depth);
    }
    g_string_append(out, "</");
    g_string_append(out, schema->name);
    g_string_append_c(out, '>');
}

GString *
kk_machine_to_xml(const KkMachine *machine)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    append_children(out, machine->document, 0);
    return out;
}

gboolean
kk_machine_check_size(const KkMachine *machine, gsize length, const char *path,
                      KkDiagnostics *diagnostics)
{
    guint n_states = 0;
    KK_FOR_TAGGED (state, machine->root, KK_TAG_STATE)
        n_states++;
    if (length <= (gsize)KK_MAX_FILE_MIB * KK_MIB && n_states <= KK_MAX_STATES)
        return TRUE;
    kk_error_in_file(diagnostics, path,
                     _("the machine is past the limit of %d states or %d MiB, so the file "
                       "could not be opened again"),
                     KK_MAX_STATES, KK_MAX_FILE_MIB);
    return FALSE;
}

gboolean
kk_machine_save(const KkMachine *machine, const char *path, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    return kk_file_holds(path, xml->str, xml->len) ||
           (kk_machine_check_size(machine, xml->len, path, diagnostics) &&
            kk_write_file(path, xml->str, xml->len, diagnostics));
}

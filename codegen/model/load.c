#include "model/load.h"

#include "base/bounds.h"
#include "base/input.h"
#include "base/text.h"
#include "model/save.h"
#include "model/xml-fault.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <string.h>

/* libxml2 passes each attribute as five pointers. */
enum {
    SAX_NAME,
    SAX_PREFIX,
    SAX_URI,
    SAX_VALUE,
    SAX_VALUE_END,
    SAX_STRIDE
};

/* Charged for each use of an entity on top of its length, so that empty ones are not free. */
enum {
    ENTITY_COST = 256
};

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
    KkMachine *machine;
    KkDiagnostics *diagnostics;
    xmlParserCtxt *parser;
    KkElement *current;
    GString *text;   /* characters that are not stored yet */
    GString *raw;    /* the unknown element being copied */
    guint raw_depth; /* open elements within it, itself included */
    guint depth;
    guint n_states;
    gsize entity_cost;
    xmlEntity empty_entity;
    guint last_tag_end;
    gboolean failed;
} Loader;

/* An entity's text is parsed in a context of its own, which inherits the private pointer. */
static Loader *
loader_of(void *context)
{
    return ((xmlParserCtxt *)context)->_private;
}

static guint
parser_offset(const Loader *loader)
{
    const xmlParserInput *input = loader->parser->inputNr > 0 ? loader->parser->inputTab[0] : NULL;
    gsize offset = input ? input->consumed + (gsize)(input->cur - input->base) : 0;
    return (guint)MIN(offset, loader->machine->source->length);
}

/* No '<' can stand inside a tag, so the last one before the parser's position opens it. */
static guint
tag_offset(const Loader *loader, guint tag_end)
{
    const char *text = loader->machine->source->text;
    while (tag_end > 0 && text[tag_end] != '<')
        tag_end--;
    return tag_end;
}

G_GNUC_PRINTF(3, 4)
static void
refuse(void *context, gsize offset, const char *format, ...)
{
    Loader *loader = loader_of(context);
    if (!loader->failed) {
        va_list args;
        va_start(args, format);
        g_autofree char *message = g_strdup_vprintf(format, args);
        va_end(args);
        kk_error_at(loader->diagnostics, loader->machine->source, offset, 0, "%s", message);
    }
    loader->failed = TRUE;
    /* xmlStopParser() would free input that the caller of this handler is still reading. */
    ((xmlParserCtxt *)context)->disableSAX = 1;
    ((xmlParserCtxt *)context)->wellFormed = 0;
}

static gboolean
holds_text(const Loader *loader)
{
    return kk_tag_schema(loader->current->tag)->has_text;
}

static KkElement *
add_child(Loader *loader, KkTag tag, guint offset)
{
    KkElement *child = kk_element_append_new(loader->machine, loader->current, tag);
    child->offset = offset;
    child->anchor = (guint)loader->text->len;
    return child;
}

static const char *
take_string(Loader *loader, GString *string)
{
    const char *stored = kk_arena_strndup(loader->machine->arena, string->str, string->len);
    g_string_truncate(string, 0);
    return stored;
}

static void
keep_stray_text(Loader *loader)
{
    if (loader->text->len == 0 || holds_text(loader))
        return;
    g_autoptr(GString) raw = g_string_new(NULL);
    kk_xml_append_text(raw, g_strstrip(loader->text->str), -1);
    g_string_truncate(loader->text, 0);

    const char *source = loader->machine->source->text;
    const char *start = strchr(source + loader->last_tag_end - (loader->last_tag_end > 0), '>');
    guint offset = start ? (guint)(start + 1 + strspn(start + 1, " \t\n") - source) : 0;
    if (raw->len > 0)
        add_child(loader, KK_TAG_STRAY_TEXT, offset)->text = take_string(loader, raw);
}

static char *
dup_qualified_name(const xmlChar *prefix, const xmlChar *name)
{
    return g_strconcat(prefix ? (const char *)prefix : "", prefix && name ? ":" : "",
                       (const char *)name, NULL);
}

static void
add_attribute(Loader *loader, KkAttribute ***link, KkTag tag, const xmlChar *prefix,
              const xmlChar *name, const xmlChar *value, gsize length)
{
    KkArena *arena = loader->machine->arena;
    KkAttribute *attribute = kk_arena_new0(arena, KkAttribute, 1);
    attribute->key = prefix ? KK_ATTR_UNKNOWN : kk_tag_find_attr(tag, (const char *)name);
    attribute->value = kk_arena_strndup(arena, (const char *)value, length);
    if (attribute->key == KK_ATTR_UNKNOWN) {
        g_autofree char *qualified = dup_qualified_name(prefix, name);
        attribute->unknown_name = kk_arena_strdup(arena, qualified);
    }
    **link = attribute;
    *link = &attribute->next;
}

static KkAttribute *
read_attributes(Loader *loader, KkTag tag, int n_namespaces, const xmlChar **namespaces,
                int n_attributes, const xmlChar **attributes)
{
    KkAttribute *first = NULL;
    KkAttribute **link = &first;
    for (int i = 0; i < n_namespaces; i++, namespaces += 2) {
        const xmlChar *uri = namespaces[1] ? namespaces[1] : BAD_CAST "";
        add_attribute(loader, &link, tag, BAD_CAST "xmlns", namespaces[0], uri,
                      (gsize)xmlStrlen(uri));
    }
    for (int i = 0; i < n_attributes; i++, attributes += SAX_STRIDE) {
        add_attribute(loader, &link, tag, attributes[SAX_PREFIX], attributes[SAX_NAME],
                      attributes[SAX_VALUE],
                      (gsize)(attributes[SAX_VALUE_END] - attributes[SAX_VALUE]));
    }
    return first;
}

static void
check_format(void *context, const KkElement *root)
{
    const char *format = kk_element_get(root, KK_ATTR_FORMAT);
    if (format && g_ascii_strtod(format, NULL) > KK_FORMAT_VERSION)
        refuse(
            context, root->offset,
            _("the file has format %s, and needs a newer Karakuri: this one reads up to format %d"),
            format, KK_FORMAT_VERSION);
}

static void
on_element_start(void *context, const xmlChar *name, const xmlChar *prefix,
                 const xmlChar *uri G_GNUC_UNUSED, int n_namespaces, const xmlChar **namespaces,
                 int n_attributes, int n_defaulted G_GNUC_UNUSED, const xmlChar **attributes)
{
    Loader *loader = loader_of(context);
    guint tag_end = parser_offset(loader);
    guint offset = tag_offset(loader, tag_end - (tag_end > 0));
    KkTag tag = prefix || loader->raw_depth > 0
                    ? KK_TAG_UNKNOWN
                    : kk_tag_find_child(loader->current->tag, (const char *)name);

    if (++loader->depth > KK_MAX_ELEMENT_DEPTH)
        refuse(context, offset, _("elements are nested deeper than the limit of %d"),
               KK_MAX_ELEMENT_DEPTH);
    else if (loader->depth == 1 && tag != KK_TAG_MACHINE)
        refuse(context, offset,
               _("this is not a machine: the file starts with <%s>, not <machine>"), name);
    else if (tag == KK_TAG_STATE && loader->depth == 2 && ++loader->n_states > KK_MAX_STATES)
        refuse(context, offset, _("the machine has more states than the limit of %d"),
               KK_MAX_STATES);
    /* Left to go on, the parser would stack up every element that is still to open. */
    if (loader->failed && context == loader->parser)
        xmlStopParser(loader->parser);
    if (loader->failed)
        return;

    KkAttribute *list =
        read_attributes(loader, tag, n_namespaces, namespaces, n_attributes, attributes);
    if (loader->raw_depth == 0) {
        keep_stray_text(loader);
        KkElement *element = add_child(loader, tag, offset);
        if (tag != KK_TAG_UNKNOWN) {
            element->attributes = list;
            loader->current = element;
        }
    }
    loader->last_tag_end = tag_end;
    if (tag == KK_TAG_MACHINE) {
        loader->machine->root = loader->current;
        check_format(context, loader->current);
    } else if (tag == KK_TAG_UNKNOWN) {
        g_autofree char *qualified = dup_qualified_name(prefix, name);
        g_string_append_printf(loader->raw, "<%s", qualified);
        kk_xml_append_unknown_attributes(loader->raw, list);
        g_string_append_c(loader->raw, '>');
        loader->raw_depth++;
    }
}

static void
close_raw_element(Loader *loader, const xmlChar *prefix, const xmlChar *name)
{
    const char *source = loader->machine->source->text;
    guint end = loader->last_tag_end;
    g_autofree char *qualified = dup_qualified_name(prefix, name);
    /* An entity's elements have no tags of their own in the source, and end in ';' there. */
    if (end >= 2 && strncmp(source + end - 2, "/>", 2) == 0)
        g_string_insert_c(loader->raw, (gssize)loader->raw->len - 1, '/');
    else
        g_string_append_printf(loader->raw, "</%s>", qualified);
    if (--loader->raw_depth == 0)
        loader->current->last_child->text = take_string(loader, loader->raw);
}

static void
on_element_end(void *context, const xmlChar *name, const xmlChar *prefix,
               const xmlChar *uri G_GNUC_UNUSED)
{
    Loader *loader = loader_of(context);
    if (loader->failed)
        return;
    loader->depth--;
    if (loader->raw_depth == 0)
        keep_stray_text(loader);
    loader->last_tag_end = parser_offset(loader);
    if (loader->raw_depth > 0) {
        close_raw_element(loader, prefix, name);
        return;
    }
    if (loader->text->len > 0)
        loader->current->text = take_string(loader, loader->text);
    loader->current = loader->current->parent;
}

static gboolean
is_layout_space(const xmlChar *text, int length)
{
    while (length > 0 &&
           (text[length - 1] == ' ' || text[length - 1] == '\n' || text[length - 1] == '\t'))
        length--;
    return length == 0;
}

static void
on_characters(void *context, const xmlChar *text, int length)
{
    Loader *loader = loader_of(context);
    if (loader->raw_depth > 0)
        kk_xml_append_text(loader->raw, (const char *)text, length);
    else if (loader->text->len > 0 || holds_text(loader) || !is_layout_space(text, length))
        g_string_append_len(loader->text, (const char *)text, length);
}

static void
keep_comment(Loader *loader, const char *xml)
{
    if (loader->raw_depth > 0) {
        g_string_append(loader->raw, xml);
        return;
    }
    keep_stray_text(loader);
    loader->last_tag_end = parser_offset(loader);
    add_child(loader, KK_TAG_COMMENT, loader->last_tag_end)->text =
        kk_arena_strdup(loader->machine->arena, xml);
}

static void
on_comment(void *context, const xmlChar *text)
{
    g_autofree char *xml = g_strdup_printf("<!--%s-->", text);
    keep_comment(loader_of(context), xml);
}

static void
on_instruction(void *context, const xmlChar *target, const xmlChar *data)
{
    const char *rest = data ? (const char *)data : "";
    g_autofree char *xml = g_strdup_printf("<?%s%s%s?>", target, *rest ? " " : "", rest);
    keep_comment(loader_of(context), xml);
}

/* An external entity is never registered, so the parser has no way to fetch it. */
static void
on_entity_declared(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                   const xmlChar *system_id, xmlChar *content)
{
    if (type == XML_INTERNAL_GENERAL_ENTITY)
        xmlSAX2EntityDecl(context, name, type, public_id, system_id, content);
    else
        refuse(
            context, parser_offset(loader_of(context)),
            _("the entity '%s' is not plain text; external and parameter entities are never read"),
            name);
}

static void
remember_entity(KkMachine *machine, const xmlEntity *entity)
{
    if (!machine->entities)
        machine->entities = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!g_hash_table_contains(machine->entities, entity->name))
        g_hash_table_insert(machine->entities, g_strdup((const char *)entity->name),
                            g_strdup((const char *)entity->content));
}

/* Given NULL, the parser would look the entity up itself and expand it without limit, so once the
 * file is refused every entity is an empty one. */
static xmlEntity *
on_entity_used(void *context, const xmlChar *name)
{
    Loader *loader = loader_of(context);
    xmlEntity *entity = loader->failed ? NULL : xmlGetDocEntity(loader->parser->myDoc, name);
    if (entity) {
        if (!loader->parser->inSubset)
            remember_entity(loader->machine, entity);
        loader->entity_cost += (gsize)entity->length + ENTITY_COST;
        if (loader->entity_cost + loader->machine->source->length > (gsize)KK_MAX_FILE_MIB * KK_MIB)
            refuse(context, parser_offset(loader),
                   _("entities expand the file past the limit of %d MiB"), KK_MAX_FILE_MIB);
    }
    return loader->failed ? &loader->empty_entity : entity;
}

static void
on_error(void *context, ParserError *error)
{
    Loader *loader = loader_of(context);
    gboolean fatal = error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY;
    if (!fatal || loader->failed)
        return;

    KkXmlFault fault = {
        .code = error->code,
        .message = error->message,
        .offset = parser_offset(loader),
        .last_tag_end = loader->last_tag_end,
        .open_element = loader->depth > 0 ? kk_tag_name(loader->current->tag) : NULL,
    };
    g_autofree char *words = kk_xml_fault_explain(&fault, loader->machine->source);
    refuse(context, fault.offset, "%s", words);
}

static const xmlSAXHandler HANDLERS = {
    .initialized = XML_SAX2_MAGIC,
    .startDocument = xmlSAX2StartDocument,
    .internalSubset = xmlSAX2InternalSubset,
    .entityDecl = on_entity_declared,
    .getEntity = on_entity_used,
    .startElementNs = on_element_start,
    .endElementNs = on_element_end,
    .characters = on_characters,
    .ignorableWhitespace = on_characters,
    .cdataBlock = on_characters,
    .comment = on_comment,
    .processingInstruction = on_instruction,
    .serror = on_error,
};

static gboolean
parse(KkMachine *machine, KkDiagnostics *diagnostics)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) raw = g_string_new(NULL);
    xmlInitParser();
    xmlParserCtxt *parser =
        xmlCreateMemoryParserCtxt(machine->source->text, (int)machine->source->length);
    if (!parser)
        g_error("out of memory");
    Loader loader = {.machine = machine,
                     .diagnostics = diagnostics,
                     .parser = parser,
                     .current = machine->document,
                     .text = text,
                     .raw = raw,
                     .empty_entity = {.type = XML_ENTITY_DECL,
                                      .etype = XML_INTERNAL_GENERAL_ENTITY,
                                      .name = BAD_CAST "",
                                      .content = BAD_CAST "",
                                      .orig = BAD_CAST ""}};

    /* The text is UTF-8 by now, whatever it declares. Our own limits replace libxml2's. */
    xmlCtxtUseOptions(parser,
                      XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    *parser->sax = HANDLERS;
    parser->_private = &loader;
    xmlParseDocument(parser);
    if (!parser->wellFormed)
        refuse(parser, parser_offset(&loader), _("the XML is not well-formed"));
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
    return !loader.failed;
}

KkMachine *
kk_machine_load_source(KkSource *source, KkDiagnostics *diagnostics)
{
    if (!source)
        return NULL;
    g_autoptr(KkMachine) machine = kk_machine_new(NULL);
    machine->source = source;
    if (kk_is_blank(source->text)) {
        kk_error_at(diagnostics, source, 0, 0, _("the file is empty"));
        return NULL;
    }
    kk_element_unlink(machine, machine->root);
    if (!parse(machine, diagnostics))
        return NULL;
    machine->edited = FALSE;
    return g_steal_pointer(&machine);
}

KkMachine *
kk_machine_load(const char *path, KkDiagnostics *diagnostics)
{
    return kk_machine_load_source(kk_input_read(path, KK_INPUT_XML, diagnostics), diagnostics);
}

KkMachine *
kk_machine_load_bytes(const char *path, const char *bytes, gsize length, KkDiagnostics *diagnostics)
{
    return kk_machine_load_source(kk_input_decode(path, bytes, length, KK_INPUT_XML, diagnostics),
                                  diagnostics);
}

#include "disguise.h"

#include "random/draw.h"

#include <libxml/parser.h>
#include <string.h>

static void
insert_anywhere(GRand *rand, xmlNode *parent, xmlNode *node)
{
    xmlNode *before = parent->children;
    while (before && draw_chance(rand, 75))
        before = before->next;
    if (before)
        xmlAddPrevSibling(before, node);
    else
        xmlAddChild(parent, node);
}

/* Splits text, so that what is inserted later may land inside it. */
static void
make_cdata(GRand *rand, xmlNode *text)
{
    g_autofree char *content = g_strdup((const char *)text->content);
    const char *tail =
        g_utf8_offset_to_pointer(content, draw_index(rand, g_utf8_strlen(content, -1) + 1));
    if (strchr(tail, '\r'))
        return;
    xmlNodeSetContentLen(text, BAD_CAST content, (int)(tail - content));
    xmlAddNextSibling(text, xmlNewCDataBlock(text->doc, BAD_CAST tail, (int)strlen(tail)));
}

static xmlNode *
new_comment(GRand *rand)
{
    g_autofree char *text = g_strdelimit(draw_awkward_text(rand), "-?", '~');
    return draw_chance(rand, 85) ? xmlNewComment(BAD_CAST text)
                                 : xmlNewPI(BAD_CAST "tool", BAD_CAST text);
}

static xmlNode *
new_misfit(GRand *rand)
{
    static const char *const names[] = {"sate",  "Init", "extra",  "メモ",
                                        "state", "init", "machine"};
    g_autofree char *text = draw_awkward_text(rand);
    xmlNode *element = xmlNewNode(NULL, BAD_CAST DRAW_FROM(rand, names));
    if (draw_chance(rand, 50))
        xmlSetProp(element, BAD_CAST "name", BAD_CAST text);
    if (draw_chance(rand, 50))
        xmlAddChild(element, xmlNewText(BAD_CAST text));
    while (draw_chance(rand, 30))
        xmlAddChild(element, draw_chance(rand, 50) ? new_comment(rand) : new_misfit(rand));
    return element;
}

static void
add_fault(GRand *rand, xmlNode *element)
{
    static const char *const attributes[] = {"nmae", "To",    "色",   "xml:lang", "name",
                                             "type", "value", "kind", "nowait",   "x",
                                             "to",   "call",  "base", "args",     "do"};
    g_autofree char *text = draw_chance(rand, 20) ? g_strdup("") : draw_awkward_text(rand);
    switch (draw_between(rand, 0, 5)) {
    case 0:
        insert_anywhere(rand, element, new_misfit(rand));
        break;
    case 1:
        insert_anywhere(rand, element, xmlNewText(BAD_CAST text));
        break;
    case 2:
        if (element->parent->type == XML_ELEMENT_NODE)
            insert_anywhere(rand, element->parent, xmlCopyNode(element, 1));
        break;
    case 3:
        xmlUnsetProp(element, BAD_CAST DRAW_FROM(rand, attributes));
        break;
    default:
        xmlSetProp(element, BAD_CAST DRAW_FROM(rand, attributes), BAD_CAST text);
    }
}

static void
shuffle_children(GRand *rand, xmlNode *element)
{
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    for (xmlNode *child; (child = xmlFirstElementChild(element));) {
        xmlUnlinkNode(child);
        g_ptr_array_add(children, child);
    }
    draw_shuffle(rand, children);
    for (guint i = 0; i < children->len; i++)
        xmlAddChild(element, children->pdata[i]);
}

static void
move_attribute_last(xmlNode *element, xmlAttr *attribute)
{
    xmlUnlinkNode((xmlNode *)attribute);
    xmlAddChild(element, (xmlNode *)attribute);
}

static void
collect_elements(xmlNode *element, GPtrArray *elements)
{
    g_ptr_array_add(elements, element);
    for (xmlNode *child = xmlFirstElementChild(element); child;
         child = xmlNextElementSibling(child))
        collect_elements(child, elements);
}

static void
disguise_element(GRand *rand, xmlNode *element, Disguise disguise)
{
    if (draw_chance(rand, 40))
        shuffle_children(rand, element);
    if (element->properties && draw_chance(rand, 40))
        move_attribute_last(element, element->properties);
    if (xmlNodeIsText(element->children) && draw_chance(rand, 30))
        make_cdata(rand, element->children);
    while (draw_chance(rand, 20))
        insert_anywhere(rand, element, new_comment(rand));
    while (disguise == DISGUISE_FAULTY && draw_chance(rand, 20))
        add_fault(rand, element);
}

char *
dup_disguised(GRand *rand, const char *xml, Disguise disguise)
{
    xmlDoc *document = xmlReadDoc(BAD_CAST xml, NULL, NULL, XML_PARSE_NODICT);
    xmlNode *root = xmlDocGetRootElement(document);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    collect_elements(root, elements);
    for (guint i = 0; i < elements->len; i++)
        disguise_element(rand, elements->pdata[i], disguise);
    if (draw_chance(rand, 30))
        xmlAddPrevSibling(root, new_comment(rand));
    if (draw_chance(rand, 30))
        xmlAddNextSibling(root, new_comment(rand));

    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemory(document, &text, &length);
    char *copy = g_strdup((const char *)text);
    xmlFree(text);
    xmlFreeDoc(document);
    return copy;
}

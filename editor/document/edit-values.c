#include "base/number.h"
#include "document/document-private.h"
#include "document/edits.h"

static gboolean
is_required(KkTag tag, KkAttr key)
{
    const KkAttr *required = kk_tag_schema(tag)->required;
    while (*required && *required != key)
        required++;
    return *required != KK_ATTR_UNKNOWN;
}

void
kk_edit_set_attribute(KkDocument *document, const KkElement *element, KkAttr key, const char *value)
{
    gboolean empty = !value || !*value;
    kk_document_begin_burst(document, _("Edit"), element, (int)key);
    kk_document_set(document, element, (int)key,
                    !empty                           ? value
                    : is_required(element->tag, key) ? ""
                                                     : NULL);
    kk_document_end(document);
}

void
kk_edit_set_text(KkDocument *document, const KkElement *element, const char *text)
{
    kk_document_begin_burst(document, _("Typing"), element, KK_PART_TEXT);
    kk_document_set(document, element, KK_PART_TEXT, text);
    kk_document_end(document);
}

void
kk_document_remove_if_bare(KkDocument *self, const KkElement *element)
{
    if (!element->text && !element->attributes && !element->first_child)
        kk_document_remove(self, element);
}

void
kk_edit_set_child_text(KkDocument *document, const KkElement *parent, KkTag tag, const char *text)
{
    const KkElement *child = kk_element_find_child(parent, tag);
    if (g_str_equal(child && child->text ? child->text : "", text ? text : ""))
        return;
    /* The key must outlive the child, and differ from the parent's own parts. */
    kk_document_begin_burst(document, _("Typing"), parent, -(int)tag);
    child = child ? child : kk_document_add(document, parent, tag);
    kk_document_set(document, child, KK_PART_TEXT, text);
    kk_document_remove_if_bare(document, child);
    kk_document_end(document);
}

void
kk_edit_set_type(KkDocument *document, const KkElement *decl, KkType type)
{
    static const KkAttr keys[] = {KK_ATTR_VALUE, KK_ATTR_MIN, KK_ATTR_MAX};
    if (g_strcmp0(kk_element_get(decl, KK_ATTR_TYPE), kk_type_name(type)) == 0)
        return;
    kk_document_begin(document, _("Change Type"));
    kk_document_set(document, decl, KK_ATTR_TYPE, kk_type_name(type));
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        const char *text = kk_element_get(decl, keys[i]);
        KkScalar value;
        double number = 0;
        if (!text || ((keys[i] == KK_ATTR_VALUE || kk_type_is_number(type)) &&
                      kk_scalar_parse(type, text, &value)))
            continue;
        if (type == KK_TYPE_INT && kk_parse_float(text, &number))
            kk_document_set_number(document, decl, keys[i], number);
        else
            kk_document_set(document, decl, (int)keys[i], NULL);
    }
    kk_document_end(document);
}

void
kk_edit_set_generate(KkDocument *document, KkAttr key, const char *value)
{
    const KkElement *root = kk_document_get_machine(document)->root;
    const KkElement *generate = kk_element_find_child(root, KK_TAG_GENERATE);
    value = value && *value ? value : NULL;
    if (g_strcmp0(generate ? kk_element_get(generate, key) : NULL, value) == 0)
        return;
    kk_document_begin_burst(document, _("Change Output Settings"), root, (int)key);
    generate = generate ? generate : kk_document_add(document, root, KK_TAG_GENERATE);
    kk_document_set(document, generate, (int)key, value);
    kk_document_remove_if_bare(document, generate);
    kk_document_end(document);
}

void
kk_edit_replace_all(KkDocument *document, const KkMachine *machine, const char *label)
{
    const KkElement *top = kk_document_get_machine(document)->document;
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    KK_FOR_CHILDREN (child, machine->document)
        g_ptr_array_add(copies, kk_document_import(document, child));
    kk_document_begin(document, label);
    while (top->first_child)
        kk_document_remove(document, top->first_child);
    for (guint i = 0; i < copies->len; i++)
        kk_document_insert(document, top, copies->pdata[i], NULL);
    kk_document_end(document);
}

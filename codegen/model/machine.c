#include "model/machine.h"

#include "base/text.h"

G_STATIC_ASSERT(KK_N_TAGS <= 32);

KkMachine *
kk_machine_new(const char *name)
{
    KkMachine *machine = g_new0(KkMachine, 1);
    machine->arena = kk_arena_new();
    machine->document = kk_element_new(machine, KK_TAG_DOCUMENT);
    machine->root = kk_element_append_new(machine, machine->document, KK_TAG_MACHINE);
    kk_element_set(machine, machine->root, KK_ATTR_FORMAT, G_STRINGIFY(KK_FORMAT_VERSION));
    kk_element_set(machine, machine->root, KK_ATTR_NAME, name);
    return machine;
}

void
kk_machine_free(KkMachine *machine)
{
    g_clear_pointer(&machine->source, kk_source_unref);
    g_clear_pointer(&machine->entities, g_hash_table_unref);
    kk_arena_free(machine->arena);
    g_free(machine);
}

const char *
kk_machine_get_path(const KkMachine *machine)
{
    return machine->source ? machine->source->path : "untitled.ksm";
}

const char *
kk_element_get(const KkElement *element, KkAttr key)
{
    for (const KkAttribute *attribute = element->attributes; attribute;
         attribute = attribute->next) {
        if (attribute->key == key)
            return attribute->value;
    }
    return NULL;
}

gboolean
kk_element_get_flag(const KkElement *element, KkAttr key)
{
    return g_strcmp0(kk_element_get(element, key), "true") == 0;
}

static KkElement *
find_from(KkElement *element, KkTag tag)
{
    while (element && element->tag != tag)
        element = element->next;
    return element;
}

KkElement *
kk_element_find_child(const KkElement *element, KkTag tag)
{
    return find_from(element->first_child, tag);
}

KkElement *
kk_element_find_next(const KkElement *element, KkTag tag)
{
    return find_from(element->next, tag);
}

const KkElement *
kk_element_find_enclosing(const KkElement *element, KkTag tag)
{
    while (element && element->tag != tag)
        element = element->parent;
    return element;
}

const char *
kk_element_get_child_text(const KkElement *element, KkTag tag)
{
    const KkElement *child = kk_element_find_child(element, tag);
    return child && !kk_is_blank(child->text) ? child->text : NULL;
}

KkElement *
kk_element_new(KkMachine *machine, KkTag tag)
{
    KkElement *element = kk_arena_new0(machine->arena, KkElement, 1);
    element->tag = tag;
    return element;
}

KkElement *
kk_element_copy(KkMachine *machine, const KkElement *original)
{
    KkElement *copy = kk_element_new(machine, original->tag);
    copy->text = kk_arena_strdup(machine->arena, original->text);
    copy->anchor = original->anchor;

    KkAttribute **link = &copy->attributes;
    for (const KkAttribute *attribute = original->attributes; attribute;
         attribute = attribute->next) {
        *link = kk_arena_new0(machine->arena, KkAttribute, 1);
        (*link)->key = attribute->key;
        (*link)->value = kk_arena_strdup(machine->arena, attribute->value);
        (*link)->unknown_name = kk_arena_strdup(machine->arena, attribute->unknown_name);
        link = &(*link)->next;
    }
    KK_FOR_CHILDREN (child, original)
        kk_element_insert(machine, copy, kk_element_copy(machine, child), NULL);
    return copy;
}

gboolean
kk_is_storable(gunichar c)
{
    return c >= 0x20 ? c != 0xFFFE && c != 0xFFFF : c == '\t' || c == '\n' || c == '\r';
}

static const char *
store_text(KkMachine *machine, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) stored = g_string_new(NULL);
    for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        g_string_append_unichar(stored, kk_is_storable(c) ? c : 0xFFFD);
    }
    return kk_arena_strndup(machine->arena, stored->str, stored->len);
}

void
kk_element_set(KkMachine *machine, KkElement *element, KkAttr key, const char *value)
{
    g_return_if_fail(key != KK_ATTR_UNKNOWN);

    machine->edited = TRUE;
    KkAttribute **link = &element->attributes;
    while (*link && (*link)->key != key)
        link = &(*link)->next;
    if (!value) {
        if (*link)
            *link = (*link)->next;
        return;
    }
    if (!*link) {
        *link = kk_arena_new0(machine->arena, KkAttribute, 1);
        (*link)->key = key;
    }
    (*link)->value = store_text(machine, value);
}

void
kk_element_set_text(KkMachine *machine, KkElement *element, const char *text)
{
    machine->edited = TRUE;
    element->text = text && *text ? store_text(machine, text) : NULL;
}

void
kk_element_insert(KkMachine *machine, KkElement *parent, KkElement *child, KkElement *before)
{
    g_return_if_fail(child->parent == NULL);
    g_return_if_fail(before == NULL || before->parent == parent);

    machine->edited = TRUE;
    child->parent = parent;
    child->next = before;
    child->previous = before ? before->previous : parent->last_child;
    *(child->previous ? &child->previous->next : &parent->first_child) = child;
    *(before ? &before->previous : &parent->last_child) = child;
}

void
kk_element_unlink(KkMachine *machine, KkElement *element)
{
    g_return_if_fail(element->parent != NULL);

    machine->edited = TRUE;
    KkElement *parent = element->parent;
    *(element->previous ? &element->previous->next : &parent->first_child) = element->next;
    *(element->next ? &element->next->previous : &parent->last_child) = element->previous;
    element->parent = element->previous = element->next = NULL;
}

KkElement *
kk_element_append_new(KkMachine *machine, KkElement *parent, KkTag tag)
{
    KkElement *child = kk_element_new(machine, tag);
    kk_element_insert(machine, parent, child, NULL);
    return child;
}

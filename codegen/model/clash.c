#include "model/clash.h"

#include "base/text.h"

static const char *const KIND_NAMES[KK_N_CLASH_KINDS + 1] = {
    "changed", "added", "deleted", "used", "order", "renamed", NULL};

KkElement *
kk_clash_add(KkMachine *machine, KkElement *parent, KkClashKind kind, const char *name)
{
    KkElement *clash = kk_element_append_new(machine, parent, KK_TAG_CLASH);
    kk_element_set(machine, clash, KK_ATTR_KIND, KIND_NAMES[kind]);
    kk_element_set(machine, clash, KK_ATTR_NAME, name);
    kk_element_append_new(machine, clash, KK_TAG_OURS);
    kk_element_append_new(machine, clash, KK_TAG_THEIRS);
    return clash;
}

KkClashKind
kk_clash_get_kind(const KkElement *clash)
{
    const char *name = kk_element_get(clash, KK_ATTR_KIND);
    int index = name ? kk_word_index(name, KIND_NAMES) : -1;
    return index < 0 ? KK_CLASH_CHANGED : (KkClashKind)index;
}

const KkElement *
kk_clash_get_sample(const KkElement *clash)
{
    KK_FOR_CHILDREN (version, clash) {
        KK_FOR_CHILDREN (element, version) {
            if (!kk_tag_is_raw(element->tag))
                return element;
        }
    }
    return NULL;
}

KkAttr
kk_clash_get_attribute(const KkElement *clash)
{
    if (kk_clash_get_sample(clash))
        return KK_ATTR_UNKNOWN;
    KK_FOR_CHILDREN (version, clash) {
        if (version->attributes)
            return version->attributes->key;
    }
    return KK_ATTR_UNKNOWN;
}

/* A state holds the clashes of its own attributes, so only a declaration's needs a name. */
gboolean
kk_clash_is_named_after(const KkElement *clash, KkTag tag)
{
    const KkElement *sample = kk_clash_get_sample(clash);
    if (!kk_element_get(clash, KK_ATTR_NAME))
        return FALSE;
    return !sample || kk_tag_is_declaration(sample->tag) ? kk_tag_is_declaration(tag)
                                                         : sample->tag == tag;
}

static gboolean
has_name(const KkElement *element, const char *name)
{
    g_autofree char *normalized = NULL;
    const char *own = kk_element_get(element, KK_ATTR_NAME);
    return own && g_str_equal(kk_name_normalize(own, &normalized), name);
}

GPtrArray *
kk_clash_list_subjects(const KkElement *clash)
{
    GPtrArray *subjects = g_ptr_array_new();
    const KkElement *sample = kk_clash_get_sample(clash);
    const char *name = kk_element_get(clash, KK_ATTR_NAME);
    if (!sample && !name) {
        g_ptr_array_add(subjects, clash->parent);
        return subjects;
    }
    g_autofree char *wanted = name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
    KK_FOR_CHILDREN (element, clash->parent) {
        if (name ? kk_clash_is_named_after(clash, element->tag) && has_name(element, wanted)
                 : element->tag == sample->tag)
            g_ptr_array_add(subjects, element);
    }
    return subjects;
}

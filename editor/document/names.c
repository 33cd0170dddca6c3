/* Finding where names are used, and making new ones. */
#include "base/text.h"
#include "document/document-private.h"

#include <string.h>

struct KkNames {
    GHashTable *taken;       /* in NFC */
    GHashTable *next_number; /* by stem, so that many copies of one name stay linear */
};

static gboolean
share_names(KkTag a, KkTag b)
{
    return a == b || (kk_tag_is_declaration(a) && kk_tag_is_declaration(b));
}

KkNames *
kk_names_new(const KkElement *parent, KkTag tag)
{
    KkNames *names = g_new0(KkNames, 1);
    names->taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    names->next_number = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!parent)
        return names;
    KK_FOR_CHILDREN (child, parent) {
        const char *name =
            share_names(child->tag, tag) ? kk_element_get(child, KK_ATTR_NAME) : NULL;
        if (name)
            g_hash_table_add(names->taken, g_utf8_normalize(name, -1, G_NORMALIZE_NFC));
    }
    return names;
}

void
kk_names_free(KkNames *names)
{
    g_hash_table_unref(names->taken);
    g_hash_table_unref(names->next_number);
    g_free(names);
}

gboolean
kk_names_has(const KkNames *names, const char *name)
{
    g_autofree char *normalized = NULL;
    return g_hash_table_contains(names->taken, kk_name_normalize(name, &normalized));
}

/* A copy of Wave2 is Wave3, not Wave22. */
const char *
kk_names_take(KkNames *names, const char *wanted)
{
    char *name = g_utf8_normalize(wanted, -1, G_NORMALIZE_NFC);
    if (kk_names_has(names, name)) {
        char *stem = name;
        for (gsize length = strlen(stem); length > 1 && g_ascii_isdigit(stem[length - 1]);)
            stem[--length] = '\0';
        guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(names->next_number, stem)), 2);
        for (name = NULL; !name || kk_names_has(names, name); number++) {
            g_free(name);
            name = g_strdup_printf("%s%u", stem, number);
        }
        g_hash_table_insert(names->next_number, stem, GUINT_TO_POINTER(number));
    }
    g_hash_table_add(names->taken, name);
    return name;
}

gboolean
kk_names_equal(const char *a, const char *b)
{
    g_autofree char *normalized_a = NULL;
    g_autofree char *normalized_b = NULL;
    return a && b &&
           g_str_equal(kk_name_normalize(a, &normalized_a), kk_name_normalize(b, &normalized_b));
}

/* @visit may remove the element that it is given. */
void
kk_foreach_state_link(const KkElement *element, KkLinkVisitor visit, gpointer data)
{
    static const KkAttr links[] = {KK_ATTR_START, KK_ATTR_TO, KK_ATTR_CALL, KK_ATTR_BASE,
                                   KK_ATTR_STATE};
    for (const KkElement *child = element->first_child, *next = NULL; child; child = next) {
        next = child->next;
        kk_foreach_state_link(child, visit, data);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(links); i++) {
        if (kk_element_get(element, links[i]))
            visit(element, links[i], data);
    }
}

void
kk_foreach_code(const KkElement *state, KkCodeVisitor visit, gpointer data)
{
    KK_FOR_CHILDREN (child, state) {
        const char *action = kk_element_get(child, KK_ATTR_DO);
        if (child->text && (kk_tag_is_cell(child->tag) || kk_tag_is_arrow(child->tag)))
            visit(kk_place_of(child, KK_PART_TEXT), child->text, data);
        if (action)
            visit(kk_place_of(child, KK_ATTR_DO), action, data);
    }
}

char *
kk_token_dup_name(const char *text, KkToken token)
{
    return token.kind == KK_TOKEN_NAME ? g_strndup(text + token.start, token.end - token.start)
                                       : NULL;
}

#include "document/document-private.h"
#include "document/edits.h"

typedef struct {
    KkDocument *document;
    GHashTable *gone; /* names of states, in NFC */
} Deletion;

/* A `base` is left to show as an error, since dropping it would silently empty the heir's cells. */
static void
cut_link(const KkElement *element, KkAttr key, gpointer data)
{
    const Deletion *deletion = data;
    g_autofree char *name = g_utf8_normalize(kk_element_get(element, key), -1, G_NORMALIZE_NFC);
    if (key == KK_ATTR_BASE || !g_hash_table_contains(deletion->gone, name))
        return;
    if (!kk_tag_is_arrow(element->tag) && key != KK_ATTR_STATE)
        kk_document_set(deletion->document, element, (int)key, NULL);
    else if (element->parent)
        kk_document_remove(deletion->document, element);
}

static void
remove_elements(Deletion *deletion, const GPtrArray *elements)
{
    const KkElement *root = kk_document_get_machine(deletion->document)->root;
    for (guint i = 0; i < elements->len; i++) {
        const KkElement *element = elements->pdata[i];
        const char *name =
            element->tag == KK_TAG_STATE ? kk_element_get(element, KK_ATTR_NAME) : NULL;
        if (element == root || !kk_document_contains(deletion->document, element))
            continue;
        if (name)
            g_hash_table_add(deletion->gone, g_utf8_normalize(name, -1, G_NORMALIZE_NFC));
        kk_document_remove(deletion->document, element);
    }
    /* A duplicate keeps the name alive. */
    KK_FOR_TAGGED (state, root, KK_TAG_STATE) {
        const char *name = kk_element_get(state, KK_ATTR_NAME);
        g_autofree char *key = name ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
        if (key)
            g_hash_table_remove(deletion->gone, key);
    }
    if (g_hash_table_size(deletion->gone) > 0)
        kk_foreach_state_link(root, cut_link, deletion);
}

void
kk_edit_delete(KkDocument *document, const GPtrArray *elements)
{
    g_autoptr(GHashTable) gone = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) doomed = kk_document_list_with_contents(document, elements);
    kk_document_begin(document, _("Delete"));
    remove_elements(&(Deletion){document, gone}, doomed);
    kk_document_end(document);
}

void
kk_edit_delete_one(KkDocument *document, const KkElement *element)
{
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    g_ptr_array_add(elements, (gpointer)element);
    kk_edit_delete(document, elements);
}

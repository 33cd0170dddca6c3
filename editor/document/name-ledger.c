#include "document/name-ledger.h"

#include "base/text.h"
#include "check/former-names.h"
#include "document/document-private.h"

struct KkNameLedger {
    KkDocument *document;
    GArray *entries;    /* of KkOldName, oldest first */
    GHashTable *latest; /* each element's last noted name */
};

KkNameLedger *
kk_name_ledger_new(KkDocument *document)
{
    KkNameLedger *ledger = g_new(KkNameLedger, 1);
    *ledger = (KkNameLedger){document, g_array_new(FALSE, FALSE, sizeof(KkOldName)),
                             g_hash_table_new(NULL, NULL)};
    return ledger;
}

void
kk_name_ledger_free(KkNameLedger *ledger)
{
    g_array_unref(ledger->entries);
    g_hash_table_unref(ledger->latest);
    g_free(ledger);
}

static void
note_element(KkNameLedger *ledger, const KkElement *element)
{
    KkOldName entry = {element, kk_element_get(element, KK_ATTR_NAME)};
    if (!entry.name || kk_tag_find_attr(element->tag, "was") == KK_ATTR_UNKNOWN ||
        !kk_is_name(entry.name) ||
        g_strcmp0(g_hash_table_lookup(ledger->latest, element), entry.name) == 0)
        return;
    g_hash_table_insert(ledger->latest, (gpointer)element, (gpointer)entry.name);
    g_array_append_val(ledger->entries, entry);
}

void
kk_name_ledger_note(KkNameLedger *ledger)
{
    const KkElement *root = kk_document_get_machine(ledger->document)->root;
    note_element(ledger, root);
    KK_FOR_CHILDREN (child, root)
        note_element(ledger, child);
}

static gboolean
is_lost(KkDocument *document, const KkOldName *entry)
{
    const KkElement *element = entry->element;
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    if (name == entry->name || kk_names_equal(name, entry->name) ||
        !kk_document_contains(document, element))
        return FALSE;
    if (element->tag == KK_TAG_MACHINE)
        return !kk_element_was_named(element, entry->name);
    const KkProgram *program = kk_document_get_program(document);
    return !kk_program_find_named(program, element->tag, entry->name) &&
           !kk_program_find_formerly_named(program, element->tag, entry->name);
}

GArray *
kk_name_ledger_list_lost(KkNameLedger *ledger)
{
    GArray *lost = g_array_new(FALSE, FALSE, sizeof(KkOldName));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* A name that two things have had goes to the later. */
    for (guint i = ledger->entries->len; i-- > 0;) {
        const KkOldName *entry = &g_array_index(ledger->entries, KkOldName, i);
        if (is_lost(ledger->document, entry) &&
            g_hash_table_add(seen,
                             g_strconcat(kk_tag_name(entry->element->tag), " ", entry->name, NULL)))
            g_array_append_vals(lost, entry, 1);
    }
    return lost;
}

void
kk_name_ledger_record_lost(KkNameLedger *ledger)
{
    g_autoptr(GArray) lost = kk_name_ledger_list_lost(ledger);
    kk_document_begin(ledger->document, _("Record Old Names"));
    for (guint i = 0; i < lost->len; i++) {
        const KkOldName *entry = &g_array_index(lost, KkOldName, i);
        g_autofree char *was =
            g_strjoin(" ", entry->name, kk_element_get(entry->element, KK_ATTR_WAS), NULL);
        kk_document_set(ledger->document, entry->element, KK_ATTR_WAS, was);
    }
    kk_document_end(ledger->document);
}

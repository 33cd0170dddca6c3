/* Which old names are offered, and what edits do to `was`. */
#include "fixture.h"

#include "document/name-ledger.h"

#define DOOR                                                                                       \
    "<machine format='1' name='Door' start='Shut'><var name='uses' type='int'/>"                   \
    "<param name='limit' type='int'/><state name='Shut'><branch to='Open'>uses > limit</branch>"   \
    "</state><state name='Open' kind='end'/></machine>"

static const KkElement *
first_of(KkDocument *document, KkTag tag)
{
    return kk_element_find_child(kk_document_get_machine(document)->root, tag);
}

static guint
count_lost(KkNameLedger *ledger)
{
    g_autoptr(GArray) lost = kk_name_ledger_list_lost(ledger);
    return lost->len;
}

TEST(records_only_names_that_the_file_has_had)
{
    g_autoptr(KkDocument) document = open_text(DOOR);
    g_autoptr(KkNameLedger) ledger = kk_name_ledger_new(document);
    const KkElement *state = state_of(document, "Shut");
    kk_name_ledger_note(ledger);
    kk_edit_rename(document, kk_edit_add_state(document, 0, 0), "New");
    kk_edit_rename(document, first_of(document, KK_TAG_PARAM), "most");
    CHECK_INT(count_lost(ledger), 0);

    kk_edit_rename(document, state, "Closd");
    kk_edit_rename(document, state, "Closed");
    kk_name_ledger_note(ledger);
    kk_edit_rename(document, state, "Locked");
    kk_edit_rename(document, first_of(document, KK_TAG_VAR), "count");
    kk_edit_rename(document, state->parent, "Gate");
    kk_name_ledger_record_lost(ledger);
    CHECK_CONTAINS(xml_of(document), "<state name=\"Locked\" was=\"Shut Closed\">");
    CHECK_CONTAINS(xml_of(document), "type=\"int\" was=\"uses\"/>");
    CHECK_CONTAINS(xml_of(document), "start=\"Locked\" was=\"Door\">");
    CHECK_INT(count_lost(ledger), 0);
    kk_document_undo(document);
    CHECK_INT(count_lost(ledger), 4);
}

TEST(a_name_that_is_in_use_or_deleted_is_not_lost)
{
    g_autoptr(KkDocument) document = open_text(DOOR);
    g_autoptr(KkNameLedger) ledger = kk_name_ledger_new(document);
    kk_name_ledger_note(ledger);
    kk_edit_rename(document, state_of(document, "Shut"), "Closed");
    kk_edit_rename(document, kk_edit_add_state(document, 0, 0), "Shut");
    kk_edit_rename(document, state_of(document, "Open"), "Ajar");
    CHECK_INT(count_lost(ledger), 1);
    kk_edit_delete_one(document, state_of(document, "Ajar"));
    CHECK_INT(count_lost(ledger), 0);
}

TEST(neither_a_copy_nor_a_name_taken_back_leaves_a_problem)
{
    g_autoptr(KkDocument) document = open_text(DOOR);
    const KkElement *state = state_of(document, "Open");
    kk_edit_set_attribute(document, state, KK_ATTR_WAS, "Wide Ajar");
    kk_edit_rename(document, state, "Ajar");
    CHECK_STR(kk_element_get(state, KK_ATTR_WAS), "Wide");

    g_autofree char *clip = kk_clipboard_dup_text(document, &(KkPlacement){.item = state}, 1);
    g_autoptr(GPtrArray) pasted = kk_edit_paste(document, clip, 0, 0);
    CHECK(!kk_element_get(pasted->pdata[0], KK_ATTR_WAS));
    CHECK_LACKS(problems_of(document), "old name");
}

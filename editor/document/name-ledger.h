/* The names that the file has given to things since it was opened. A saved or running game may
 * hold any of them, so one that has been renamed away is worth recording in `was`. */
#pragma once

#include "document/document.h"

typedef struct KkNameLedger KkNameLedger;

typedef struct {
    const KkElement *element;
    const char *name;
} KkOldName;

/* @document must outlive the ledger. */
KkNameLedger *kk_name_ledger_new(KkDocument *document);
void kk_name_ledger_free(KkNameLedger *ledger);

/* Notes the present names, which are now those in the file. */
void kk_name_ledger_note(KkNameLedger *ledger);

/* Of KkOldName: those that no longer lead anywhere, although what had them is still there. */
GArray *kk_name_ledger_list_lost(KkNameLedger *ledger);

/* Adds each of those to its element's `was`, as one command. */
void kk_name_ledger_record_lost(KkNameLedger *ledger);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkNameLedger, kk_name_ledger_free)

/* Search in names, labels, notes and cells, with replace. */
#pragma once

#include "document/document.h"

typedef enum {
    KK_SEARCH_MATCH_CASE = 1 << 0,
    KK_SEARCH_WHOLE_WORDS = 1 << 1,
} KkSearchFlags;

/* An array of KkPlace, in file order. @query is plain text. */
GArray *kk_search_find(const KkMachine *machine, const char *query, KkSearchFlags flags);

/* Replaces matches that were found since the last change, as one command. A match in a name renames
 * it everywhere, and is passed over if that would be faulty. Returns how many were passed over. */
guint kk_edit_replace(KkDocument *document, const KkPlace *matches, guint count,
                      const char *replacement);

/* Resolving what a merge could not join. model/clash.h reads a clash. */
#pragma once

#include "document/document.h"

typedef enum {
    KK_KEEP_OURS,
    KK_KEEP_THEIRS,
    KK_KEEP_BOTH,   /* of two states that were added under one name; theirs gets a new one */
    KK_KEEP_EDITED, /* what the machine has now, if that is neither version */
} KkKeep;

/* In the order of the file. */
GPtrArray *kk_document_list_clashes(KkDocument *document);

gboolean kk_clash_can_keep(const KkElement *clash, KkKeep keep);

/* One command, which also removes the clash. */
void kk_edit_resolve_clash(KkDocument *document, const KkElement *clash, KkKeep keep);

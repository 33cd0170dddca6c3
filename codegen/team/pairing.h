/* Which children of two versions of an element are the same thing.
 *
 * Children fall into lists: one for each tag, except that the declarations share one and so does
 * all raw XML. A list goes by the first of its tags. */
#pragma once

#include "model/machine.h"

#define KK_UNPAIRED G_MAXUINT

KkTag kk_tag_get_list(KkTag tag);

/* Whether the order within @list changes what the machine does. */
gboolean kk_list_is_ordered(KkTag list);

/* @parent may be NULL, and then has none. */
GPtrArray *kk_list_children(const KkElement *parent, KkTag list);

typedef struct {
    const GPtrArray *before;
    const GPtrArray *after;
    guint *forward;  /* for each of `before`, an index into `after`, or KK_UNPAIRED */
    guint *backward; /* the reverse */
} KkPairing;

typedef enum {
    /* `after` was made from `before`, so what has no name is known by whatever it has kept. */
    KK_PAIR_EDITED,
    /* Each was added by one side of a merge, so only what takes the same place is paired. */
    KK_PAIR_ADDED,
} KkPairMode;

/* In linear time. The arrays hold one list each, and must outlive the result. */
KkPairing kk_pair(const GPtrArray *before, const GPtrArray *after, KkPairMode mode,
                  gboolean native);
void kk_pairing_clear(KkPairing *pairing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkPairing, kk_pairing_clear)

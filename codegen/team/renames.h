/* Tells a rename from a deletion and an addition. */
#pragma once

#include "model/machine.h"

/* The names are those at the time of asking, and last as long as their machines. */
typedef struct {
    KkTag tag; /* of the renamed state, declaration or group */
    const char *old_name;
    const char *new_name;
} KkRenaming;

/* An array of KkRenaming, in the order of @after. Where the evidence is thin or points two ways, it
 * finds none: a merge then reports a clash, which is safer than a wrong guess. */
GArray *kk_find_renamings(const KkMachine *before, const KkMachine *after, gboolean native);

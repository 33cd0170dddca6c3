/* What a command, an undo or a redo did, so that views redo no more than they must. */
#pragma once

#include "model/machine.h"

typedef struct {
    /* States, arrows, groups or stickies came, went, or were renamed, re-aimed or regrouped; or a
     * state's kind, or the start, changed. `items` is then incomplete. */
    gboolean graph;
    /* Declarations, the machine's fields and embeds, or the attributes of any of those or of the
     * machine, changed. */
    gboolean declarations;
    /* The checker ran again. */
    gboolean problems;
    /* Each state, group, sticky, declaration or machine whose text, colour or position changed. */
    GPtrArray *items;
} KkChange;

/* Finds the errors that a sheet brings into a machine, and reports each at the cell behind it. */
#pragma once

#include "convert/sheet-rows.h"

typedef struct KkBlame KkBlame;

/* Notes the errors that @machine has before it is changed. */
KkBlame *kk_blame_new(const KkMachine *machine);
void kk_blame_free(KkBlame *blame);

/* The state or param @row has its name at @spot. */
void kk_blame_add_row(KkBlame *blame, const KkElement *row, KkSheetSpot spot);
/* The value at @place was changed by the cell at @spot. */
void kk_blame_add_change(KkBlame *blame, KkPlace place, KkSheetSpot spot);

void kk_blame_report(KkBlame *blame, const KkSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkBlame, kk_blame_free)

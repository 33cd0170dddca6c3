/* The passes of an import, in the order in which they run, and what they ask of one another. */
#pragma once

#include "convert/statego/import/boxes.h"

/* states.c: a <state> for each real state, with its note, kind, base and cells. */
void kk_import_states(KkImport *import);
/* arrows.c: the branches, calls and loops of one of them. */
void kk_import_arrows(KkImport *import, KkBox *box);
/* drawing.c: marks the cells that the layout will hold. */
void kk_import_take_drawing(KkImport *import, KkBox *box);
/* leftovers.c: each cell that has no place yet becomes a field, or a part of a sticky. */
void kk_import_leftovers(KkImport *import);
/* drawing.c: positions, groups and thumbnails. */
void kk_import_drawing(KkImport *import);

/* leftovers.c: keeps the state's @item in a field, of which the caller warns. */
KkElement *kk_import_keep(KkImport *import, KkBox *box, const char *item);

/* idioms.c: what the file's templates say about its cells. */

typedef enum {
    KK_WAIT_WHILE,
    KK_WAIT_UNTIL,
    KK_WAIT_STATEMENT,
    KK_WAIT_UNSEEN, /* no template in the file uses it */
} KkWaitForm;

KkWaitForm kk_import_find_wait_form(const KkImport *import);
gboolean kk_import_template_uses(const KkImport *import, const char *item);

/* Warns if @cell, whose code is now that of @element, holds what only StateGo expands. */
void kk_import_check_code(const KkImport *import, const KkBox *box, KkBoxCell cell,
                          const KkElement *element);
/* Warns if @cell, which @box inherits from @base, refers to an item in which they differ. */
void kk_import_check_inherited_code(const KkImport *import, const KkBox *box, const KkBox *base,
                                    KkBoxCell cell);

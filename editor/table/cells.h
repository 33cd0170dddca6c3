/* What the table shows in each column of a state. No widgets. */
#pragma once

#include "document/edits.h"

enum {
    KK_TABLE_NAME_COLUMN = 0,
    KK_TABLE_N_COLUMNS = 10,
};

typedef struct {
    const char *title; /* to be translated */
    KkTag tag;         /* of the children that it shows, or KK_TAG_STATE */
    KkAttr key;        /* with KK_TAG_STATE */
} KkTableColumn;

extern const KkTableColumn KK_TABLE_COLUMNS[KK_TABLE_N_COLUMNS];

/* Not for names or arrows. */
void kk_table_set_value(KkDocument *document, const KkElement *state, guint column,
                        const char *value);

/* With what is inherited, and a line for each arrow. Never NULL. */
char *kk_table_dup_text(const KkState *state, guint column);
gboolean kk_table_is_inherited(const KkState *state, guint column);
/* Whether the cell is empty, and has to stay so because the state ends or returns. */
gboolean kk_table_is_barred(const KkState *state, guint column);

/* The column in which a problem somewhere in a state shows. */
guint kk_table_find_column(KkPlace place);

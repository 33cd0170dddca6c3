/* A StateGo machine: a table with a column for each state and a row for each item. */
#pragma once

#include "convert/statego/ini.h"

/* A state and its bases may be this many in all. */
enum {
    KK_PSGG_MAX_CHAIN = 10
};

typedef struct {
    const char *id;
    KkPsggValue name;
} KkPsggItem;

typedef struct {
    const char *id;
    KkPsggValue name;
} KkPsggState;

/* Two items or two states may share a name. Both are listed, and lookups find the first. */
typedef struct {
    GPtrArray *items;    /* of KkPsggItem, in the editor's order */
    GPtrArray *states;   /* of the KkPsggStates that count, in the editor's order */
    GPtrArray *sorted;   /* the same states, by name */
    GPtrArray *left_out; /* of KkPsggState: StateGo ignores names such as "Idle" */

    /*< private >*/
    KkPsggIni *ini;
    GHashTable *items_by_name;
    GHashTable *states_by_name;
    const KkPsggItem *state_item;
} KkPsggTable;

/* Takes @ini. */
KkPsggTable *kk_psgg_table_new(KkPsggIni *ini);
void kk_psgg_table_free(KkPsggTable *table);

/* NULL if no state that counts has the name. */
const KkPsggState *kk_psgg_table_find_state(const KkPsggTable *table, const char *name);

/* The state's own cell. */
KkPsggValue kk_psgg_table_get_cell(const KkPsggTable *table, const KkPsggState *state,
                                   const KkPsggItem *item);

/* NULL if there is none. */
const KkPsggItem *kk_psgg_table_find_item(const KkPsggTable *table, const char *name);

/* The cell, or what is inherited in its place. An unknown item, or a NULL state, gives an empty
 * value. Returns FALSE, with an empty value, if the chain of bases is too long or is a ring. */
gboolean kk_psgg_table_get_value(const KkPsggTable *table, const KkPsggState *state,
                                 const char *item, KkPsggValue *value);

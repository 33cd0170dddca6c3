/* The names that a machine defines and uses. */
#pragma once

#include "model/machine.h"

typedef enum {
    KK_SPACE_STATES,
    KK_SPACE_DECLARATIONS,
    KK_SPACE_GROUPS,
    KK_N_SPACES, /* also for no name space at all */
} KkNameSpace;

KkNameSpace kk_tag_get_name_space(KkTag tag);

/* A table whose keys are names, compared in NFC. It does not own its values. */
GHashTable *kk_name_table_new(void);
/* Both take NULL for a name that is missing. */
void kk_name_table_insert(GHashTable *table, const char *name, gconstpointer value);
gpointer kk_name_table_find(GHashTable *table, const char *name);

/* A value for each of some names, in each space. */
typedef struct {
    GHashTable *in[KK_N_SPACES];
} KkNameMap;

KkNameMap kk_name_map_new(void);
void kk_name_map_clear(KkNameMap *map);
gboolean kk_name_map_is_empty(const KkNameMap *map);

/* Calls @visit for each use, in and below @element, of a name in @map. It is given the name's
 * value. Native code is not read. */
typedef void (*KkUseVisitor)(gpointer value, const KkElement *user, int part, gpointer data);
void kk_foreach_use(const KkElement *element, const KkNameMap *map, gboolean native,
                    KkUseVisitor visit, gpointer data);

/* Changes each definition and use, in and below @element, to the new name that @map gives. */
void kk_apply_names(KkMachine *machine, KkElement *element, const KkNameMap *map, gboolean native);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkNameMap, kk_name_map_clear)

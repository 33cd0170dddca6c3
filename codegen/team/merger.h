/* What the parts of a merge share. Private to team/. */
#pragma once

#include "model/clash.h"
#include "team/meaning.h"
#include "team/names.h"
#include "team/pairing.h"

typedef enum {
    KK_BASE,
    KK_OURS,
    KK_THEIRS,
    KK_N_SIDES,
} KkSide;

/* One thing, as each side has it. */
typedef struct {
    const KkElement *in[KK_N_SIDES]; /* NULL where it is missing */
    KkElement *merged;               /* NULL if the result does without it */
} KkTrio;

typedef struct {
    GArray *trios;                /* those of the base first, in its order */
    GPtrArray *order[KK_N_SIDES]; /* each side's trios, in its own */
} KkTrios;

/* What each side calls a thing that one of them renamed. */
typedef struct {
    const char *name[KK_N_SIDES];
    const char *chosen;
    KkTag tag;
} KkNaming;

typedef struct {
    KkMachine *result;
    gboolean native;
    KkNameMap namings; /* of KkNaming, by the chosen name */
    KkNameMap deleted; /* the KkTrio of each state and declaration that a side deleted */
} KkMerger;

static inline KkTrio *
kk_trios_get(const KkTrios *trios, guint index)
{
    return &g_array_index(trios->trios, KkTrio, index);
}

/* Ours if there is one, or else theirs, or else the base's. */
static inline const KkElement *
kk_trio_get_any(const KkTrio *trio)
{
    if (trio->in[KK_OURS])
        return trio->in[KK_OURS];
    return trio->in[KK_THEIRS] ? trio->in[KK_THEIRS] : trio->in[KK_BASE];
}

static inline gboolean
kk_trio_was_deleted(const KkTrio *trio)
{
    return trio->in[KK_BASE] && !(trio->in[KK_OURS] && trio->in[KK_THEIRS]);
}

/* trios.c */

/* The children of @parent that are in @list. */
KkTrios kk_trios_new(const KkTrio *parent, KkTag list, gboolean native);
void kk_trios_clear(KkTrios *trios);
/* The trios that have a `merged`, in an order that keeps what each side did. If no order can, sets
 * @clashed and follows @favoured. @clashed is NULL where the order has no meaning. */
GPtrArray *kk_trios_arrange(const KkTrios *trios, KkSide favoured, gboolean *clashed);

/* merge-values.c */

/* An element with the merged attributes and text, and no children. Where the sides clash it follows
 * @favoured, and sets the part's bit in @clashes. */
KkElement *kk_merge_values(const KkMerger *merger, const KkTrio *trio, KkSide favoured,
                           guint64 *clashes);

/* merge-names.c */

/* Gives each thing one name in all three machines, and fills in the merger's `namings`. */
void kk_merge_names(KkMerger *merger, KkMachine *const machines[KK_N_SIDES]);
/* Adds a clash if a side's name for @element was not the one chosen. */
void kk_merge_note_naming(const KkMerger *merger, KkElement *element);
/* Where both sides added a state of one name, notes in the clash which states lead only to theirs,
 * so that their arrows can follow it if both are kept. */
void kk_merge_note_sources(const KkMerger *merger, const KkTrio *machines, KkElement *merged);

/* merge-layout.c */

/* Whether an item of the layout that one side deleted is kept. */
gboolean kk_layout_item_survives(const KkMerger *merger, const KkTrio *item);
/* Whether @item belongs to a state that the result does not have. */
gboolean kk_layout_item_is_stale(const KkMerger *merger, const KkElement *item);
void kk_layout_part_new_nodes(const KkMerger *merger, const KkTrios *nodes);
void kk_layout_leave_deleted_groups(const KkMerger *merger, KkElement *layout,
                                    const KkTrios *groups);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkTrios, kk_trios_clear)

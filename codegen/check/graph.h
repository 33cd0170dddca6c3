/* Walks over states and their arrows. None recurses, since a path may be as long as the machine. */
#pragma once

#include "check/program.h"

/* Where the @n-th way out of @state leads, for n from 0 to n_arrows: its arrows, then its `call`.
 * NULL if there is none. @enters says whether that way starts a sub-flow. */
static inline const KkState *
kk_state_follow(const KkState *state, guint n, gboolean *enters)
{
    *enters = n == state->n_arrows || state->arrows[n].pauses;
    return n == state->n_arrows ? state->call : state->arrows[n].target;
}

/* Sets @bit in @marks for each state that can be reached from @from, which may be NULL, and has not
 * been marked yet. */
void kk_mark_reachable(const KkState *from, gboolean into_sub_flows, guint8 *marks, guint8 bit);

/* The sets of states that can all reach one another, by arrows and calls. */
typedef struct {
    guint *component; /* of each state; no way leads to a higher number */
    guint *order;     /* the states' indices, by rising component */
} KkComponents;

KkComponents kk_components_find(const KkProgram *program);
void kk_components_clear(KkComponents *components);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KkComponents, kk_components_clear)

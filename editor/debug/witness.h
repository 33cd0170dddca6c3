/* Sees the values of conditions during a tick, and says in plain words what they decided. */
#pragma once

#include "check/program.h"

typedef struct KkWitness KkWitness;

KkWitness *kk_witness_new(void);
void kk_witness_free(KkWitness *witness);

/* Call before each tick. */
void kk_witness_forget(KkWitness *witness);
void kk_witness_see(KkWitness *witness, const KkExpr *expr, KkScalar value);

/* Whole sentences. Ask the first as the arrow is chosen, and the second after a tick that leaves
 * @state on top with no arrow chosen; that one is NULL if the tick did not ask it to leave. */
char *kk_witness_dup_move_reason(const KkWitness *witness, const KkState *state,
                                 const KkArrow *arrow);
char *kk_witness_dup_wait_reason(const KkWitness *witness, const KkState *state);

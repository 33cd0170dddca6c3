/* Runs one cell for the interpreter. Private to sim/. */
#pragma once

#include "sim/sim.h"

/* @code may be NULL: it then does nothing, and does not hold. Once the machine has failed, no code
 * runs and no condition holds. */
void kk_sim_run(KkSim *sim, const KkFrame *frame, const KkCode *code);
gboolean kk_sim_holds(KkSim *sim, const KkFrame *frame, const KkCode *code);

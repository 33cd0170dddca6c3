/* Joins two machines that were edited from one. */
#pragma once

#include "model/machine.h"

/* Every edit of either side is in the result, or else in a <clash> of it: see model/clash.h.
 * @base is NULL if there was none. All three are edited, to agree on their names. */
KkMachine *kk_merge(KkMachine *base, KkMachine *ours, KkMachine *theirs);

/* The AI of a computer seat that has no script, or whose script has failed. */
#pragma once

#include "rules.h"

/* Leads all its cards of the weakest value, and follows as weakly as it can. Gives no cards only
 * if it must pass. */
Cards default_ai_choose(const Table *table, Cards hand);

/* The cards of @hand that are part of some legal play. */
Cards playable_cards(const Table *table, Cards hand);

/* The scenario as a template value, from which a pack writes its scripted host. */
#pragma once

#include "sim/scenario.h"
#include "target/job.h"

/* Lasts as long as @job. */
KkValue kk_driver_value(KkJob *job, const KkScenario *scenario);

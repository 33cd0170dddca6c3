/* Makes users' names legal and unique in a target. */
#pragma once

#include "target/job.h"

KkNamer *kk_namer_new(KkJob *job);
void kk_namer_free(KkNamer *namer);

/* Names the namespace, the machine, its declarations and their arguments, and its states. */
void kk_namer_name_machine(KkNamer *namer);

/* A function's own names, which are free again once it is closed. Functions may nest. */
void kk_namer_open_function(KkNamer *namer);
void kk_namer_close_function(KkNamer *namer);

/* Names a temporary or a helper of @plan. */
void kk_namer_name_synthetic(KkNamer *namer, KkSynthetic *synthetic, const KkPlan *plan);

/* The role @name of @named; undefined if there is no such. */
KkValue kk_named_get_role(const KkJob *job, const KkNamed *named, const KkName *name);

/* Writes its first role, or else its name. */
void kk_named_write(KkRenderer *renderer, const KkNamed *named);

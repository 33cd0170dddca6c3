/* One machine and scenario, put through one toolchain of a target. */
#pragma once

#include "target.h"

#include "support/harness.h"

typedef enum {
    TRIAL_FILES, /* a machine, a scenario and a trace in the source tree */
    TRIAL_SEED,
    TRIAL_GLOSSARY,
} TrialKind;

typedef struct {
    const Target *target;
    const char *variant;
    TrialKind kind;
    guint32 number;      /* the seed, or the glossary's turn */
    const char *machine; /* these two are paths without an extension */
    const char *script;  /* the scenario and the trace */
    gboolean alone;      /* it is built by the pack's own command, never in a batch */
} Trial;

/* Adds a case that fails unless the generated code gives the expected trace, and passes the
 * target's check.sh. A failure leaves its files under build/target-trials/. */
void add_trial(const char *name, Trial trial);

/* Writes a random machine into @folder, and returns its path without an extension. */
const char *write_random_machine(const Target *target, TrialKind kind, guint32 number,
                                 const char *folder);

/* Tells versions of a machine apart by what they do, so that the editor knows whether a running
 * game was built from the open file. Layout, notes, labels, help and formatting do not count. */
#pragma once

#include "model/machine.h"

typedef enum {
    KK_FINGERPRINT_SAME,
    KK_FINGERPRINT_OTHER_VALUES, /* only the values of params differ */
    KK_FINGERPRINT_OTHER_LOGIC,
} KkFingerprintMatch;

/* Hex digits and a dash, as in "5f0c2a9be1d4c377-9a41c0de". @machine may have errors. */
char *kk_machine_dup_fingerprint(const KkMachine *machine);

/* Either may be any text. */
KkFingerprintMatch kk_fingerprint_compare(const char *ours, const char *theirs);

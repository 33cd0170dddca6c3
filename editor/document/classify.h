/* Works out from a command's steps what has to be checked and drawn again. Private to document/. */
#pragma once

#include "check/program.h"
#include "document/change.h"

typedef struct {
    gboolean whole;
    const KkElement *state; /* otherwise the one state whose code changed, or NULL */
} KkRecheck;

/* Fills in @change from an array of KkStep that were just taken or taken back. @program is the one
 * from before them. */
KkRecheck kk_classify_steps(const GArray *steps, const KkProgram *program, KkChange *change);

/* Works out from a command's steps what has to be checked and drawn again. Private to document/. */
#pragma once

#include "check/program.h"
#include "document/change.h"

/* Fills in @change from an array of KkStep. Adds to @edited_states each state whose code may have
 * changed. @program is the one from before the steps. */
void kk_classify_steps(const GArray *steps, const KkProgram *program, KkChange *change,
                       GPtrArray *edited_states);

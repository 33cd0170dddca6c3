/* Private to document/. */
#pragma once

#include "check/program.h"

/* Puts the machine's own problems first, then each state's, then the layout's. The order is the
 * same after a whole check as after one of a single state, so a list holds still under typing. */
void kk_problems_sort(KkDiagnostics *problems, const KkProgram *program);

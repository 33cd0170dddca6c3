/* How native cells spell a machine's declarations, and how they follow a change of name. */
#pragma once

#include "model/machine.h"
#include "target/pack.h"

/* What @pack writes for a use of each declaration, in file order. @machine may have errors; a
 * declaration with a faulty name gets "". NULL if the pack cannot name them. */
GStrv kk_spellings_list(const KkMachine *machine, KkPack *pack);

/* Turns each of @before into its counterpart in @after, as whole tokens outside strings and
 * comments. Returns NULL if @code uses none that differs. */
char *kk_respell(const char *code, const KkPack *pack, char *const *before, char *const *after);

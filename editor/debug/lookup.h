/* Finds things again in a program that was checked before or after an edit. An element is found
 * even if it was renamed. If it has gone, as after a reload, its namesake stands in. */
#pragma once

#include "check/program.h"
#include "debug/instance.h"

/* Each takes and may return NULL. */
const KkState *kk_lookup_state(const KkProgram *program, const KkElement *element);
/* Only one of the same kind, and of the type @type. */
const KkDecl *kk_lookup_decl(const KkProgram *program, const KkElement *element, KkType type);
const KkArrow *kk_lookup_arrow(const KkState *state, const KkElement *element);

/* A link is an arrow's element, or for a `call` the calling state's. */

/* All zero if @link leads nowhere in @program. */
KkMove kk_move_from_link(const KkProgram *program, const KkElement *link);
const KkElement *kk_move_find_link(const KkMove *move, const KkProgram *program);

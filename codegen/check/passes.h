/* The checker's passes, in the order that they run. Private to check/. */
#pragma once

#include "check/program.h"

/* Unknown, missing and repeated parts, and values that need no other element to be judged. */
void kk_check_structure(const KkReporter *reporter);

/* Reports it, and leaves its two versions unchecked. */
void kk_check_clash(const KkReporter *reporter, const KkElement *clash);

void kk_check_declarations(KkProgram *program, const KkReporter *reporter);

/* Makes the states, resolves their links, and compiles and inherits their cells. */
void kk_check_states(KkProgram *program, const KkReporter *reporter);

void kk_check_former_names(KkProgram *program, const KkReporter *reporter);

/* Recursion, stray returns, the depth of the stack, and the warnings about where arrows lead. */
void kk_check_flow(KkProgram *program, const KkReporter *reporter);

/* Cycles that no tick can get out of. */
void kk_check_stalls(const KkProgram *program, const KkReporter *reporter);

/* Traps that lie within one state. */
void kk_check_state_traps(const KkState *state, const KkReporter *reporter);

void kk_check_layout(const KkProgram *program, const KkReporter *reporter);
void kk_check_unused(const KkProgram *program, const KkReporter *reporter);

/* Shared by the passes. */

/* Reports a value that is no name. Says nothing of a missing one, which is FALSE too. */
gboolean kk_check_name(const KkReporter *reporter, const KkElement *element);

/* Adds @name in NFC, unless the table has it. Returns the value that it has, or NULL. */
gpointer kk_program_claim_name(KkProgram *program, GHashTable *table, const char *name,
                               gpointer value);

/* Fills in the state's own cells, and its arrows' conditions and `do`s. */
void kk_state_compile(KkProgram *program, KkState *state, const KkReporter *reporter);
void kk_state_inherit(KkState *state);

/* How a state's code bears on the checks of the whole machine. */
gboolean kk_state_may_wait(const KkState *state);
gboolean kk_interrupt_may_end_stall(const KkArrow *interrupt);

/* Whether the state @element has no arrows, and no filled cell but <init>. */
gboolean kk_state_holds_only_init(const KkElement *element);

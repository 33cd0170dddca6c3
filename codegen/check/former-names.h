/* `was`: the names that a machine, state, var or event has had, by which old saves know it. */
#pragma once

#include "check/program.h"

/* In the order of the file. Never NULL. */
GStrv kk_element_dup_former_names(const KkElement *element);

/* Whether @name is among the former names of @element. */
gboolean kk_element_was_named(const KkElement *element, const char *name);

/* What @name stands for today, of the states, the vars or the events, as @tag says; or NULL. */
const KkElement *kk_program_find_named(const KkProgram *program, KkTag tag, const char *name);

/* What has @name among its former names, of those with @tag; or NULL. */
const KkElement *kk_program_find_formerly_named(const KkProgram *program, KkTag tag,
                                                const char *name);

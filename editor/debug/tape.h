/* The commands of a play-through or a scenario, in a form that outlasts edits of the machine. */
#pragma once

#include "sim/perform.h"

typedef struct {
    KkCommand command;        /* with no declaration or state */
    const KkElement *subject; /* the element of that */
    KkType type;              /* of the declaration */
    gboolean is_given;        /* a value that the machine started with, and that nobody set */
} KkCue;

/* FALSE if what @cue is about is not in @program. */
gboolean kk_cue_resolve(const KkCue *cue, const KkProgram *program, KkCommand *command);

typedef struct {
    GArray *cues; /* of KkCue */
    KkArena *arena;
} KkTape;

KkTape *kk_tape_new(void);
void kk_tape_free(KkTape *tape);

static inline KkCue *
kk_tape_at(const KkTape *tape, guint index)
{
    return &g_array_index(tape->cues, KkCue, index);
}

/* Copies @command, with values that last as long as the tape. The cue holds until the next change.
 */
KkCue *kk_tape_append(KkTape *tape, const KkCommand *command);

/* Recording. The inputs are the cues that wait for the next tick. */

guint kk_tape_find_inputs(const KkTape *tape);
/* Appends @command, in place of any input about the same declaration. */
KkCue *kk_tape_put_input(KkTape *tape, const KkCommand *command);
void kk_tape_remove_input(KkTape *tape, const KkDecl *decl);
void kk_tape_add_tick(KkTape *tape, double dt);
/* Drops the inputs and the last tick. What came just before that is waiting again. */
void kk_tape_remove_tick(KkTape *tape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkTape, kk_tape_free)

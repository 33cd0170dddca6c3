/* The interpreter with all that stands in for the game, on one version of the machine. It tells a
 * journal what happens, and why. */
#pragma once

#include "debug/journal.h"
#include "debug/witness.h"
#include "sim/perform.h"

/* What the ticks so far have left to say. The strings are GRefStrings, or NULL. */
typedef struct {
    gint64 n_ticks;
    const KkElement *last_link; /* see lookup.h */
    char *move_reason;
    char *wait_reason;
    char *failure; /* why the interpreter stopped for good */
} KkStory;

KkStory kk_story_copy(const KkStory *story);
void kk_story_clear(KkStory *story);

typedef struct {
    KkProgram *program;
    KkSim *sim;
    KkAnswers *answers;
    KkStory story;
    GPtrArray *entered; /* the KkStates that the last tick entered */

    /*< private >*/
    KkJournal *journal;
    KkWitness *witness;
    KkDiagnostics *faults;
    gboolean follows_arrow;
} KkStage;

/* At the start of @machine as it is now, which later edits do not change. NULL if it has errors or
 * is native. @machine and @journal must outlive it. */
KkStage *kk_stage_new(const KkMachine *machine, KkJournal *journal);
void kk_stage_free(KkStage *stage);

void kk_stage_tick(KkStage *stage, double dt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkStage, kk_stage_free)

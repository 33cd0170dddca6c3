/* One play-through of a document, from its start: the stage, what was done to it, and the way back.
 * It knows nothing of clocks or views. */
#pragma once

#include "debug/stage.h"
#include "debug/tape.h"

/* A scenario that gives a take its inputs. */
typedef struct {
    KkTape *tape;
    KkSource *source;
} KkScript;

KkScript *kk_script_new(const KkScenario *scenario);
void kk_script_free(KkScript *script);

typedef struct {
    guint cue;
    gint32 n_ticks; /* of that cue, already run */
} KkScriptPlace;

typedef struct {
    KkStage *stage;
    KkTape *tape;
    GQueue history;
    char *remark; /* on the last tick or edit, which is worth stopping for; or NULL */

    /*< private >*/
    KkJournal *journal;
    GStringChunk *strings;
    const KkScript *script;
    KkScriptPlace place;
} KkTake;

/* Takes @stage, which has not ticked, and empties its @journal. @script is borrowed, or NULL. */
KkTake *kk_take_new(KkStage *stage, KkJournal *journal, const KkScript *script);
void kk_take_free(KkTake *take);

/* Sets a param or var, gives a query its one answer, or raises or withdraws an event. */
void kk_take_set(KkTake *take, const KkDecl *decl, KkScalar value);
KkScalar kk_take_get(const KkTake *take, const KkDecl *decl);

/* While the script lasts, it gives the time in place of @dt. */
void kk_take_tick(KkTake *take, double dt);
/* Goes to just before the last tick, if `history` is not empty. */
void kk_take_step_back(KkTake *take);
/* Takes @stage, of the edited machine, and goes on there. */
void kk_take_move_to(KkTake *take, KkStage *stage);

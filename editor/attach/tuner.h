/* Decides which of the document's settings go to a game. Only those that the designer changes do,
 * because a host may have set the others itself. */
#pragma once

#include "attach/replies.h"
#include "check/program.h"

typedef struct KkTuner KkTuner;

/* The values of @program are where it starts from. */
KkTuner *kk_tuner_new(const KkProgram *program);
void kk_tuner_free(KkTuner *tuner);

/* The params of @program whose values the game has yet to be sent. They count as sent after this.
 */
GPtrArray *kk_tuner_take_changes(KkTuner *tuner, const KkProgram *program);
gboolean kk_tuner_has_tuned(KkTuner *tuner, const KkDecl *decl);
/* For a game that has started afresh: all that was changed so far is due again. */
void kk_tuner_restart(KkTuner *tuner);
/* Makes @param due, though it has not changed. */
void kk_tuner_insist(KkTuner *tuner, const KkDecl *param);

/* The params of @program that have another value in @view. */
GPtrArray *kk_tuner_list_differences(const KkProgram *program, const KkSnapshot *view);
/* A sentence on such a list, which is not empty. */
char *kk_tuner_dup_description(const GPtrArray *differences, const KkSnapshot *view);

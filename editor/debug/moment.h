/* A stage between two ticks, kept apart from its program. Putting one back is a step back; putting
 * it onto a new stage carries the play over an edit. */
#pragma once

#include "debug/stage.h"

typedef struct KkMoment KkMoment;

/* Strings go into @strings, which must outlive it. */
KkMoment *kk_moment_capture(const KkStage *stage, GStringChunk *strings);
void kk_moment_free(KkMoment *moment);

/* What is new in @stage's machine takes its first value. Adds to @retuned each KkDecl whose value
 * in the file has changed since. Returns FALSE if an active state has gone, and the stack was cut
 * back to its caller or to the start. */
gboolean kk_moment_restore(const KkMoment *moment, KkStage *stage, GPtrArray *retuned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkMoment, kk_moment_free)

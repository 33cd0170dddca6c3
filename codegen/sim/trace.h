/* The text of a trace. The interpreter and every compiled target are reported through this. */
#pragma once

#include "logic/syntax.h"

#include <stdio.h>

typedef struct {
    GString *text;
    FILE *stream; /* if set, takes the text as it grows, so that a long run needs no memory */
    gint64 n_ticks;
    GPtrArray *saves; /* the text of each that was made; they are no part of `text` */
} KkTrace;

/* With a NULL @stream, the whole trace stays in `text`. */
KkTrace *kk_trace_new(FILE *stream);
void kk_trace_free(KkTrace *trace);

void kk_trace_tick(KkTrace *trace);
void kk_trace_enter(KkTrace *trace, const char *state);
/* @answer is ignored for an action. */
void kk_trace_call(KkTrace *trace, const KkDecl *decl, const KkScalar *arguments, KkScalar answer);
void kk_trace_stalled(KkTrace *trace);
void kk_trace_final_state(KkTrace *trace, const char *state, gboolean done);
void kk_trace_final_var(KkTrace *trace, const KkDecl *var, KkScalar value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkTrace, kk_trace_free)

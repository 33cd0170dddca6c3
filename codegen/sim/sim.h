/* The interpreter: the reference for what a portable machine does. */
#pragma once

#include "check/program.h"

typedef struct {
    const KkState *state;
    const KkArrow *chosen;        /* the branch that it leaves by at the next step, or NULL */
    const KkState *restored_next; /* in its place, a save's target that no branch has any more */
    gint32 ticks;
    double elapsed;
    gboolean fresh;
    gboolean has_called;
    guint paused_by; /* the index of the frame whose sub-flow paused it, or 0 */
} KkFrame;

/* The state that replaces the frame at its next step, or NULL. */
static inline const KkState *
kk_frame_get_next(const KkFrame *frame)
{
    return frame->chosen ? frame->chosen->target : frame->restored_next;
}

/* What a running machine asks of its surroundings, and tells them. Any may be NULL. A callback may
 * raise events and set values, but not tick or stop the machine. */
typedef struct {
    /* Performs an action, or answers a query with a value of its type. */
    KkScalar (*call)(const KkDecl *decl, const KkScalar *arguments, gpointer data);
    void (*entered)(const KkState *state, gpointer data);
    void (*chose)(const KkState *state, const KkArrow *arrow, gpointer data);
    /* For each evaluated part of @code, innermost first. A whole condition comes last. */
    void (*evaluated)(const KkCode *code, const KkExpr *expr, KkScalar value, gpointer data);
} KkSimHost;

/* The fields are plain data, which may be read, and between ticks rebuilt from a save. */
typedef struct {
    const KkProgram *program;
    KkFrame *frames; /* outermost first, with room for program->max_frames */
    guint n_frames;
    KkScalar *values; /* of params, vars and events, by their `position`; strings are borrowed */
    gboolean *raised; /* for the next tick, by the event's `index` */
    gboolean done;
    gboolean stalled;
    gboolean failed; /* stopped by an overflow; it does nothing more */

    /*< private >*/
    const KkSimHost *host;
    gpointer host_data;
    KkReporter reporter;
    GHashTable *warned;
} KkSim;

/* @program must be portable and have no errors. Division by zero is reported to @diagnostics as a
 * warning, once for each place, and overflow as an error. */
KkSim *kk_sim_new(const KkProgram *program, const KkSimHost *host, gpointer host_data,
                  KkDiagnostics *diagnostics);
KkSim *kk_sim_copy(const KkSim *sim);
void kk_sim_free(KkSim *sim);

void kk_sim_advance(KkSim *sim, double dt);
void kk_sim_stop(KkSim *sim);
void kk_sim_raise(KkSim *sim, const KkDecl *event);
void kk_sim_set(KkSim *sim, const KkDecl *decl, KkScalar value);

const KkState *kk_sim_get_state(const KkSim *sim);
gboolean kk_sim_is_in(const KkSim *sim, const KkState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkSim, kk_sim_free)

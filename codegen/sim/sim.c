/* The tick, as docs/tick.md states it. */
#include "base/bounds.h"
#include "sim/evaluate.h"

typedef enum {
    TICK_ENDS,
    TICK_GOES_ON,
    TICK_GOES_ON_AFTER_CALL,
} Step;

static guint
count_events(const KkSim *sim)
{
    return kk_program_get_decls(sim->program, KK_TAG_EVENT)->len;
}

static void
push(KkSim *sim, const KkState *state)
{
    g_assert(sim->n_frames < sim->program->max_frames);
    sim->frames[sim->n_frames++] = (KkFrame){.state = state, .fresh = TRUE};
}

KkSim *
kk_sim_new(const KkProgram *program, const KkSimHost *host, gpointer host_data,
           KkDiagnostics *diagnostics)
{
    g_return_val_if_fail(program->n_errors == 0 && !program->lang, NULL);

    KkSim *sim = g_new0(KkSim, 1);
    sim->program = program;
    sim->host = host;
    sim->host_data = host_data;
    sim->reporter = (KkReporter){.machine = program->machine, .diagnostics = diagnostics};
    sim->warned = g_hash_table_new(NULL, NULL);
    sim->frames = g_new0(KkFrame, program->max_frames);
    sim->raised = g_new0(gboolean, count_events(sim));
    sim->values = g_new0(KkScalar, program->decls->len);
    for (guint i = 0; i < program->decls->len; i++)
        sim->values[i] = ((const KkDecl *)program->decls->pdata[i])->value;
    push(sim, program->start);
    return sim;
}

KkSim *
kk_sim_copy(const KkSim *sim)
{
    KkSim *copy = g_memdup2(sim, sizeof *sim);
    copy->frames = g_memdup2(sim->frames, sizeof *sim->frames * sim->program->max_frames);
    copy->values = g_memdup2(sim->values, sizeof *sim->values * sim->program->decls->len);
    copy->raised = g_memdup2(sim->raised, sizeof *sim->raised * count_events(sim));
    g_hash_table_ref(copy->warned);
    return copy;
}

void
kk_sim_free(KkSim *sim)
{
    g_hash_table_unref(sim->warned);
    g_free(sim->frames);
    g_free(sim->values);
    g_free(sim->raised);
    g_free(sim);
}

void
kk_sim_raise(KkSim *sim, const KkDecl *event)
{
    sim->raised[event->index] = TRUE;
}

void
kk_sim_set(KkSim *sim, const KkDecl *decl, KkScalar value)
{
    sim->values[decl->position] = kk_scalar_widen(value, decl->type);
}

const KkState *
kk_sim_get_state(const KkSim *sim)
{
    return sim->frames[sim->n_frames - 1].state;
}

gboolean
kk_sim_is_in(const KkSim *sim, const KkState *state)
{
    for (guint i = 0; i < sim->n_frames; i++) {
        if (sim->frames[i].state == state)
            return TRUE;
    }
    return FALSE;
}

static void
run_cell(KkSim *sim, const KkFrame *frame, KkCell cell)
{
    kk_sim_run(sim, frame, frame->state->cells[cell]);
}

static void
run_exits_down_to(KkSim *sim, guint level)
{
    for (guint i = sim->n_frames; i-- > level;) {
        if (!sim->frames[i].fresh)
            run_cell(sim, &sim->frames[i], KK_CELL_EXIT);
    }
}

static void
replace_down_to(KkSim *sim, guint level, const KkState *target)
{
    run_exits_down_to(sim, level);
    if (sim->failed)
        return;
    sim->n_frames = level;
    push(sim, target);
}

static void
finish(KkSim *sim)
{
    run_exits_down_to(sim, 0);
    if (sim->failed)
        return;
    sim->frames[0] = sim->frames[sim->n_frames - 1];
    sim->n_frames = 1;
    sim->done = TRUE;
}

static void
spend_event(const KkDecl *event, gpointer sim)
{
    kk_sim_set(sim, event, kk_bool(FALSE));
}

/* Takes the first of the arrows in the range whose condition holds. */
static const KkArrow *
choose_arrow(KkSim *sim, const KkFrame *frame, guint first, guint end)
{
    for (guint i = first; i < end && !sim->failed; i++) {
        const KkArrow *arrow = &frame->state->arrows[i];
        if (arrow->condition && !kk_sim_holds(sim, frame, arrow->condition))
            continue;
        if (sim->host->chose)
            sim->host->chose(frame->state, arrow, sim->host_data);
        kk_sim_run(sim, frame, arrow->action);
        kk_arrow_foreach_spent_event(frame->state, arrow, spend_event, sim);
        return sim->failed ? NULL : arrow;
    }
    return NULL;
}

static gboolean
interrupt(KkSim *sim, guint level)
{
    const KkFrame *frame = &sim->frames[level];
    const KkArrow *arrow =
        choose_arrow(sim, frame, frame->state->n_branches, frame->state->n_arrows);
    if (arrow && arrow->pauses) {
        for (guint i = level; i < sim->n_frames; i++) {
            if (sim->frames[i].paused_by == 0)
                sim->frames[i].paused_by = sim->n_frames;
        }
        push(sim, arrow->target);
    } else if (arrow) {
        replace_down_to(sim, level, arrow->target);
    }
    return arrow != NULL;
}

static Step
leave_sub_flow(KkSim *sim)
{
    guint level = --sim->n_frames;
    if (sim->frames[level - 1].paused_by != level)
        return TICK_GOES_ON_AFTER_CALL;
    for (guint i = 0; i < level; i++) {
        if (sim->frames[i].paused_by == level)
            sim->frames[i].paused_by = 0;
    }
    return TICK_ENDS;
}

static Step
call_sub_flow(KkSim *sim, KkFrame *frame)
{
    frame->has_called = TRUE;
    push(sim, frame->state->call);
    return TICK_GOES_ON;
}

static Step
step(KkSim *sim, Step previous)
{
    guint level = sim->n_frames - 1;
    KkFrame *frame = &sim->frames[level];
    if (kk_frame_get_next(frame))
        replace_down_to(sim, level, kk_frame_get_next(frame));

    const KkState *state = frame->state;
    if (frame->fresh && !sim->failed) {
        frame->fresh = FALSE;
        if (sim->host->entered)
            sim->host->entered(state, sim->host_data);
        run_cell(sim, frame, KK_CELL_INIT);
    }
    if (sim->failed)
        return TICK_ENDS;
    if (state->kind == KK_STATE_RETURN)
        return leave_sub_flow(sim);
    if (state->kind == KK_STATE_END) {
        finish(sim);
        return TICK_ENDS;
    }

    if (previous != TICK_GOES_ON_AFTER_CALL) {
        if (interrupt(sim, level))
            return TICK_GOES_ON;
        run_cell(sim, frame, KK_CELL_UPDATE);
        if (state->call && !frame->has_called)
            return call_sub_flow(sim, frame);
    }
    if (kk_sim_holds(sim, frame, state->cells[KK_CELL_WAIT]))
        return state->call ? call_sub_flow(sim, frame) : TICK_ENDS;
    run_cell(sim, frame, KK_CELL_POSTWAIT);
    frame->chosen = choose_arrow(sim, frame, 0, state->n_branches);
    return frame->chosen && frame->chosen->nowait ? TICK_GOES_ON : TICK_ENDS;
}

static void
deliver_events(KkSim *sim)
{
    const GPtrArray *events = kk_program_get_decls(sim->program, KK_TAG_EVENT);
    for (guint i = 0; i < events->len; i++) {
        kk_sim_set(sim, events->pdata[i], kk_bool(sim->raised[i]));
        sim->raised[i] = FALSE;
    }
}

void
kk_sim_advance(KkSim *sim, double dt)
{
    if (sim->done || sim->failed)
        return;
    deliver_events(sim);
    sim->stalled = FALSE;
    for (guint i = 0; i < sim->n_frames; i++) {
        KkFrame *frame = &sim->frames[i];
        if (frame->fresh || frame->paused_by)
            continue;
        frame->ticks += frame->ticks < G_MAXINT32;
        frame->elapsed += dt;
    }
    for (guint i = 0; i + 1 < sim->n_frames; i++) {
        if (sim->frames[i].paused_by)
            continue;
        if (interrupt(sim, i))
            break;
        run_cell(sim, &sim->frames[i], KK_CELL_UPDATE);
    }
    Step last = TICK_GOES_ON;
    for (int i = 0; i < KK_MAX_STEPS_PER_TICK && last != TICK_ENDS; i++)
        last = step(sim, last);
    sim->stalled = last != TICK_ENDS;
}

void
kk_sim_stop(KkSim *sim)
{
    if (sim->done || sim->failed)
        return;
    sim->stalled = FALSE;
    g_ptr_array_foreach((GPtrArray *)kk_program_get_decls(sim->program, KK_TAG_EVENT),
                        (GFunc)spend_event, sim);
    finish(sim);
}

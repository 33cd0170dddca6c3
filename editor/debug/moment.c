#include "debug/moment.h"

#include "debug/lookup.h"

typedef struct {
    KkFrame frame; /* its two pointers are stale, and these stand for them */
    const KkElement *state;
    const KkElement *chosen;
} Frame;

/* Of one declaration. */
typedef struct {
    const KkElement *element;
    KkType type;
    gboolean is_raised;
    KkScalar value;
    KkScalar value_in_file;
    KkAnswers answers;
} Holding;

struct KkMoment {
    Frame *frames;
    guint n_frames;
    Holding *holdings;
    guint n_holdings;
    gboolean done, stalled, failed;
    KkStory story;
};

static KkScalar
keep(KkScalar value, GStringChunk *strings)
{
    return value.type == KK_TYPE_STRING
               ? kk_string(g_string_chunk_insert_const(strings, value.string))
               : value;
}

static Holding
capture_holding(const KkStage *stage, const KkDecl *decl, GStringChunk *strings)
{
    return (Holding){
        .element = decl->element,
        .type = decl->type,
        .is_raised = decl->kind == KK_TAG_EVENT && stage->sim->raised[decl->index],
        .value = keep(stage->sim->values[decl->position], strings),
        .value_in_file = keep(decl->value, strings),
        .answers = decl->kind == KK_TAG_QUERY ? stage->answers[decl->index] : (KkAnswers){0},
    };
}

KkMoment *
kk_moment_capture(const KkStage *stage, GStringChunk *strings)
{
    const KkSim *sim = stage->sim;
    const GPtrArray *decls = stage->program->decls;
    KkMoment *moment = g_new(KkMoment, 1);
    *moment = (KkMoment){
        .frames = g_new(Frame, sim->n_frames),
        .n_frames = sim->n_frames,
        .holdings = g_new(Holding, decls->len),
        .n_holdings = decls->len,
        .done = sim->done,
        .stalled = sim->stalled,
        .failed = sim->failed,
        .story = kk_story_copy(&stage->story),
    };
    for (guint i = 0; i < sim->n_frames; i++) {
        const KkFrame *frame = &sim->frames[i];
        moment->frames[i] =
            (Frame){*frame, frame->state->element, frame->chosen ? frame->chosen->element : NULL};
    }
    for (guint i = 0; i < decls->len; i++)
        moment->holdings[i] = capture_holding(stage, decls->pdata[i], strings);
    return moment;
}

void
kk_moment_free(KkMoment *moment)
{
    kk_story_clear(&moment->story);
    g_free(moment->frames);
    g_free(moment->holdings);
    g_free(moment);
}

static void
reset_values(KkStage *stage)
{
    for (guint i = 0; i < stage->program->decls->len; i++) {
        const KkDecl *decl = stage->program->decls->pdata[i];
        stage->sim->values[i] = decl->value;
        if (decl->kind == KK_TAG_EVENT)
            stage->sim->raised[decl->index] = FALSE;
        else if (decl->kind == KK_TAG_QUERY)
            stage->answers[decl->index] = (KkAnswers){0};
    }
}

static void
restore_holding(const Holding *holding, KkStage *stage, GPtrArray *retuned)
{
    const KkDecl *decl = kk_lookup_decl(stage->program, holding->element, holding->type);
    if (!decl)
        return;
    stage->sim->values[decl->position] = holding->value;
    if (decl->kind == KK_TAG_EVENT)
        stage->sim->raised[decl->index] = holding->is_raised;
    else if (decl->kind == KK_TAG_QUERY)
        stage->answers[decl->index] = holding->answers;
    else if (decl->kind != KK_TAG_ACTION && !kk_scalar_equal(decl->value, holding->value_in_file))
        g_ptr_array_add(retuned, (gpointer)decl);
}

static gboolean
restore_frame(const Frame *kept, KkSim *sim)
{
    const KkState *state = kk_lookup_state(sim->program, kept->state);
    /* No machine rests in a state that returns or ends, so this one has only now become that. */
    if (!state ||
        (state->kind != KK_STATE_PLAIN && !kept->frame.fresh && !sim->done && !sim->failed))
        return FALSE;
    KkFrame *frame = &sim->frames[sim->n_frames++];
    *frame = kept->frame;
    frame->state = state;
    frame->chosen = kk_lookup_arrow(state, kept->chosen);
    return TRUE;
}

/* The sub-flow that has gone is called again, and what it had paused goes on. */
static void
mend_stack(KkSim *sim)
{
    if (sim->n_frames == 0) {
        sim->frames[sim->n_frames++] = (KkFrame){.state = sim->program->start, .fresh = TRUE};
        sim->done = FALSE;
    }
    sim->frames[sim->n_frames - 1].has_called = FALSE;
    for (guint i = 0; i < sim->n_frames; i++) {
        if (sim->frames[i].paused_by >= sim->n_frames)
            sim->frames[i].paused_by = 0;
    }
}

gboolean
kk_moment_restore(const KkMoment *moment, KkStage *stage, GPtrArray *retuned)
{
    KkSim *sim = stage->sim;
    kk_story_clear(&stage->story);
    stage->story = kk_story_copy(&moment->story);
    sim->done = moment->done;
    sim->stalled = moment->stalled;
    sim->failed = moment->failed;
    reset_values(stage);
    for (guint i = 0; i < moment->n_holdings; i++)
        restore_holding(&moment->holdings[i], stage, retuned);

    /* Before the first tick, it is at whatever is now the start. */
    gboolean has_begun = moment->story.n_ticks > 0 || moment->done;
    gboolean is_whole = TRUE;
    sim->n_frames = 0;
    for (guint i = 0; has_begun && is_whole && i < moment->n_frames; i++)
        is_whole = restore_frame(&moment->frames[i], sim);
    if (!has_begun || !is_whole)
        mend_stack(sim);
    if (!is_whole)
        g_clear_pointer(&stage->story.wait_reason, g_ref_string_release);
    return is_whole;
}

#include "base/bounds.h"
#include "check/graph.h"
#include "check/passes.h"

/* What is known of each state. */
enum {
    REACHED = 1 << 0,
    OUTSIDE = 1 << 1, /* reached without a call */

    RESCUED = 1 << 2,     /* a caller's interrupt can leave it */
    LEAKED_INTO = 1 << 3, /* where a sub-flow first meets the main flow */
};

/* What the states of a component, and all that they lead to, amount to. */
typedef struct {
    guint frames;
    gboolean can_end;
    gboolean can_return;
} Summary;

typedef struct {
    KkProgram *program;
    const KkReporter *reporter;
    guint8 *marks;
    KkComponents components;
    Summary *summaries;
} Flow;

static KkPlace
place_of_name(const KkState *state)
{
    return kk_place_of(state->element, KK_ATTR_NAME);
}

static Summary *
summary_of(const Flow *flow, const KkState *state)
{
    return &flow->summaries[flow->components.component[state->index]];
}

/* Returns FALSE if the state calls itself. */
static gboolean
summarize(const Flow *flow, KkState *state)
{
    Summary *own = summary_of(flow, state);
    guint call_frames = 0;
    guint pause_frames = 0;
    gboolean sound = TRUE;
    for (guint n = 0; n <= state->n_arrows; n++) {
        gboolean enters = FALSE;
        const KkState *next = kk_state_follow(state, n, &enters);
        if (!next)
            continue;
        const Summary *other = summary_of(flow, next);
        gboolean is_call = n == state->n_arrows;
        own->can_end = own->can_end || other->can_end;
        if (!enters) {
            own->frames = MAX(own->frames, other->frames);
            own->can_return = own->can_return || other->can_return;
        } else if (other == own) {
            kk_report_error(
                flow->reporter,
                kk_place_of(is_call ? state->element : state->arrows[n].element, KK_ATTR_CALL),
                _("recursion: '%s' can be reached from the sub-flow '%s' that it calls"),
                state->name, next->name);
            sound = FALSE;
        } else if (is_call) {
            call_frames = other->frames;
        } else {
            pause_frames = MAX(pause_frames, other->frames);
        }
    }
    /* Pauses can double the need at each level, so it is capped. */
    own->frames = MAX(own->frames, MIN(1 + call_frames + pause_frames, KK_MAX_FRAMES + 1));
    own->can_end = own->can_end || state->kind == KK_STATE_END;
    own->can_return = own->can_return || state->kind == KK_STATE_RETURN;
    state->pause_frames = pause_frames;
    return sound;
}

static void
measure_stack(const Flow *flow)
{
    KkProgram *program = flow->program;
    gboolean sound = TRUE;
    for (guint i = 0; i < program->n_states; i++)
        sound = summarize(flow, &program->states[flow->components.order[i]]) && sound;
    for (guint i = 0; i < program->n_states; i++) {
        KkState *state = &program->states[i];
        state->frames = summary_of(flow, state)->frames;
        state->can_return = summary_of(flow, state)->can_return;
    }
    program->max_frames = program->start ? program->start->frames : 1;
    if (sound && program->max_frames > KK_MAX_FRAMES)
        kk_report_error(flow->reporter, kk_place_of(program->machine->root, KK_ATTR_START),
                        _("calls and pauses need a deeper stack than the limit of %d frames"),
                        KK_MAX_FRAMES);
}

static gboolean
has_way_out(const KkState *state, guint first_arrow)
{
    for (guint i = first_arrow; i < state->n_arrows; i++) {
        if (!state->arrows[i].pauses)
            return TRUE;
    }
    return FALSE;
}

static void
mark_sub_flows(const Flow *flow, const KkState *state)
{
    gboolean rescues = has_way_out(state, state->n_branches);
    for (guint n = 0; n <= state->n_arrows; n++) {
        gboolean enters = FALSE;
        const KkState *next = kk_state_follow(state, n, &enters);
        /* A paused state does not hear its own interrupts, so only its call is rescued. */
        if (rescues && n == state->n_arrows)
            kk_mark_reachable(next, TRUE, flow->marks, RESCUED);
        if (next && (enters || !(flow->marks[state->index] & OUTSIDE)) &&
            (flow->marks[next->index] & OUTSIDE))
            flow->marks[next->index] |= LEAKED_INTO;
    }
}

static gboolean
is_dead_end(const Flow *flow, const KkState *state)
{
    guint8 marks = flow->marks[state->index];
    return state->kind == KK_STATE_PLAIN && !has_way_out(state, 0) &&
           !summary_of(flow, state)->can_end && ((marks & OUTSIDE) || !(marks & RESCUED)) &&
           !kk_element_get(state->element, KK_ATTR_KIND);
}

static void
judge_state(const Flow *flow, const KkState *state, gboolean links_are_sound)
{
    const KkReporter *reporter = flow->reporter;
    guint8 marks = flow->marks[state->index];
    if (state->kind == KK_STATE_RETURN && (marks & OUTSIDE))
        kk_report_error(reporter, place_of_name(state),
                        _("the return state '%s' can be reached from the start without a call"),
                        state->name);
    else if ((marks & LEAKED_INTO) && state->kind != KK_STATE_END)
        kk_report_warning(reporter, "shared-state", place_of_name(state),
                          _("'%s' is reached both inside a sub-flow and outside it; from inside, "
                            "the calling state stays active"),
                          state->name);

    if (!links_are_sound)
        return;
    /* A state whose name is missing or taken has its error already. */
    if (!(marks & REACHED) && !state->is_base &&
        kk_program_find_state(flow->program, state->name) == state)
        kk_report_warning(reporter, "unreachable", place_of_name(state),
                          _("'%s' is unreachable: nothing leads to it from the start"),
                          state->name);
    else if ((marks & REACHED) && is_dead_end(flow, state))
        kk_report_warning(reporter, "dead-end", place_of_name(state),
                          _("'%s' is a dead end: add an arrow, or make it an end state"),
                          state->name);
}

/* With a misspelt target or element, what looks unreachable or a dead end probably is not. */
static gboolean
has_sound_links(const KkState *state)
{
    for (guint i = 0; i < state->n_arrows; i++) {
        if (!state->arrows[i].target)
            return FALSE;
    }
    return (state->call || !kk_element_get(state->element, KK_ATTR_CALL)) &&
           !kk_element_find_child(state->element, KK_TAG_UNKNOWN);
}

void
kk_check_flow(KkProgram *program, const KkReporter *reporter)
{
    g_autofree guint8 *marks = g_new0(guint8, program->n_states);
    g_autofree Summary *summaries = g_new0(Summary, program->n_states);
    g_auto(KkComponents) components = kk_components_find(program);
    Flow flow = {.program = program,
                 .reporter = reporter,
                 .marks = marks,
                 .components = components,
                 .summaries = summaries};

    measure_stack(&flow);
    kk_mark_reachable(program->start, TRUE, marks, REACHED);
    kk_mark_reachable(program->start, FALSE, marks, OUTSIDE);
    gboolean links_are_sound = program->start != NULL;
    for (guint i = 0; i < program->n_states; i++) {
        if (!(marks[i] & REACHED))
            continue;
        mark_sub_flows(&flow, &program->states[i]);
        links_are_sound = links_are_sound && has_sound_links(&program->states[i]);
    }
    for (guint i = 0; i < program->n_states; i++)
        judge_state(&flow, &program->states[i], links_are_sound);
}

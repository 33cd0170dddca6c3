/* A state spins if it always moves on within the tick, and only ever to states that spin. Those
 * are what remains after striking out each state that can come to rest, and then all that can move
 * to a struck one. The search runs twice: the first counts a return as moving on, and so finds the
 * sub-flows that never take a tick, which the second lets a spinning state call. */
#include "check/passes.h"

typedef struct Link Link;
struct Link {
    Link *next;
    const KkState *source;
};

typedef struct {
    gboolean spins;
    const KkState *successor; /* one of them */
    Link *sources;
    guint walk; /* that first passed it, from 1 */
} Node;

gboolean
kk_state_may_wait(const KkState *state)
{
    return state->cells[KK_CELL_WAIT] && !kk_code_is_always(state->cells[KK_CELL_WAIT], FALSE);
}

/* Events and clocks stand still within a tick, so an interrupt on those comes too late. */
gboolean
kk_interrupt_may_end_stall(const KkArrow *interrupt)
{
    const KkExpr *condition = interrupt->condition ? interrupt->condition->condition : NULL;
    return !condition || kk_arrow_is_certain(interrupt) ||
           (condition->effects & (KK_READS_DATA | KK_CALLS_HOST));
}

static void
add_link(KkArena *arena, Node *nodes, const KkState *source, const KkState *target)
{
    Link *link = kk_arena_new0(arena, Link, 1);
    *link = (Link){.next = nodes[target->index].sources, .source = source};
    nodes[target->index].sources = link;
}

static gboolean
add_move(KkArena *arena, Node *nodes, const KkState *source, const KkState *target)
{
    if (!target)
        return FALSE;
    add_link(arena, nodes, source, target);
    nodes[source->index].successor = target;
    return TRUE;
}

/* Records where the state can go within the tick. Returns whether it is sure to go somewhere. */
static gboolean
trace_moves(KkArena *arena, Node *nodes, const Node *first_search, const KkState *state)
{
    for (guint i = state->n_branches; i < state->n_arrows; i++) {
        const KkArrow *interrupt = &state->arrows[i];
        if (!kk_interrupt_may_end_stall(interrupt))
            continue;
        if (interrupt->pauses || !interrupt->condition ||
            !add_move(arena, nodes, state, interrupt->target))
            return FALSE;
        if (kk_arrow_is_certain(interrupt))
            return TRUE;
    }
    if (state->call && !first_search)
        add_link(arena, nodes, state, state->call);
    else if (state->call && !first_search[state->call->index].spins)
        return FALSE;
    if (state->call && kk_code_is_always(state->cells[KK_CELL_WAIT], TRUE))
        return add_move(arena, nodes, state, state);
    if (kk_state_may_wait(state))
        return FALSE;
    for (guint i = 0; i < state->n_branches; i++) {
        const KkArrow *branch = &state->arrows[i];
        if (kk_code_is_always(branch->condition, FALSE))
            continue;
        if (!branch->nowait || !add_move(arena, nodes, state, branch->target))
            return FALSE;
        if (kk_arrow_is_certain(branch))
            return TRUE;
    }
    return FALSE;
}

static void
strike_out(const KkProgram *program, Node *nodes)
{
    g_autoptr(GPtrArray) struck = g_ptr_array_new();
    for (guint i = 0; i < program->n_states; i++) {
        if (!nodes[i].spins && nodes[i].sources)
            g_ptr_array_add(struck, &nodes[i]);
    }
    while (struck->len > 0) {
        const Node *node = g_ptr_array_steal_index(struck, struck->len - 1);
        for (const Link *link = node->sources; link; link = link->next) {
            Node *source = &nodes[link->source->index];
            if (source->spins)
                g_ptr_array_add(struck, source);
            source->spins = FALSE;
        }
    }
}

static Node *
search(KkArena *arena, const KkProgram *program, const Node *first_search)
{
    Node *nodes = kk_arena_new0(arena, Node, program->n_states);
    for (guint i = 0; i < program->n_states; i++) {
        const KkState *state = &program->states[i];
        nodes[i].spins = state->kind == KK_STATE_RETURN
                             ? !first_search
                             : trace_moves(arena, nodes, first_search, state);
    }
    strike_out(program, nodes);
    return nodes;
}

void
kk_check_stalls(const KkProgram *program, const KkReporter *reporter)
{
    g_autoptr(KkArena) arena = kk_arena_new();
    Node *nodes = search(arena, program, search(arena, program, NULL));

    /* A walk that meets its own track has found a cycle that no earlier walk did. */
    for (guint i = 0; i < program->n_states; i++) {
        const KkState *state = &program->states[i];
        while (nodes[state->index].spins && nodes[state->index].walk == 0) {
            nodes[state->index].walk = i + 1;
            state = nodes[state->index].successor;
        }
        if (nodes[state->index].walk == i + 1)
            kk_report_warning(
                reporter, "stall", kk_place_of(state->element, KK_ATTR_NAME),
                _("'%s' is in a cycle that can only stall: nothing in it waits for the next tick"),
                state->name);
    }
}

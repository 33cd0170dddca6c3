#include "check/graph.h"

void
kk_mark_reachable(const KkState *from, gboolean into_sub_flows, guint8 *marks, guint8 bit)
{
    if (!from || (marks[from->index] & bit))
        return;
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    marks[from->index] |= bit;
    g_ptr_array_add(pending, (gpointer)from);
    while (pending->len > 0) {
        const KkState *state = g_ptr_array_steal_index(pending, pending->len - 1);
        for (guint n = 0; n <= state->n_arrows; n++) {
            gboolean enters = FALSE;
            const KkState *next = kk_state_follow(state, n, &enters);
            if (next && (into_sub_flows || !enters) && !(marks[next->index] & bit)) {
                marks[next->index] |= bit;
                g_ptr_array_add(pending, (gpointer)next);
            }
        }
    }
}

/* Tarjan's algorithm, with its recursion turned into parent links. */
typedef struct {
    guint number; /* in order of discovery, from 1 */
    guint lowest; /* the earliest open state that it reaches; G_MAXUINT once it has a component */
    guint next_way;
    const KkState *parent;
    const KkState *below; /* on the stack of open states */
} Visit;

typedef struct {
    KkComponents result;
    Visit *visits;
    const KkState *top;
    guint n_discovered;
    guint n_placed;
    guint n_components;
} Search;

static const KkState *
discover(Search *search, const KkState *state, const KkState *parent)
{
    guint number = ++search->n_discovered;
    search->visits[state->index] =
        (Visit){.number = number, .lowest = number, .parent = parent, .below = search->top};
    search->top = state;
    return state;
}

static void
close_component(Search *search, const KkState *root)
{
    for (const KkState *member = NULL; member != root && search->top;) {
        member = search->top;
        search->top = search->visits[member->index].below;
        search->visits[member->index].lowest = G_MAXUINT;
        search->result.component[member->index] = search->n_components;
        search->result.order[search->n_placed++] = member->index;
    }
    search->n_components++;
}

/* Returns the state to go on with. A way is looked at again once its end has been explored. */
static const KkState *
explore(Search *search, const KkState *state)
{
    Visit *visit = &search->visits[state->index];
    for (; visit->next_way <= state->n_arrows; visit->next_way++) {
        gboolean enters = FALSE;
        const KkState *next = kk_state_follow(state, visit->next_way, &enters);
        if (next && search->visits[next->index].number == 0)
            return discover(search, next, state);
        if (next)
            visit->lowest = MIN(visit->lowest, search->visits[next->index].lowest);
    }
    if (visit->lowest == visit->number)
        close_component(search, state);
    return visit->parent;
}

KkComponents
kk_components_find(const KkProgram *program)
{
    g_autofree Visit *visits = g_new0(Visit, program->n_states);
    Search search = {.result = {.component = g_new0(guint, program->n_states),
                                .order = g_new0(guint, program->n_states)},
                     .visits = visits};
    for (guint i = 0; i < program->n_states; i++) {
        const KkState *state =
            visits[i].number == 0 ? discover(&search, &program->states[i], NULL) : NULL;
        while (state)
            state = explore(&search, state);
    }
    return search.result;
}

void
kk_components_clear(KkComponents *components)
{
    g_clear_pointer(&components->component, g_free);
    g_clear_pointer(&components->order, g_free);
}

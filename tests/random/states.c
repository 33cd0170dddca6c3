/* States and arrows. They form a main flow and sub-flows, and a flow leads only to later ones, so
 * there is no recursion. */
#include "maker.h"

enum {
    MAX_FLOWS = 4
};

typedef struct {
    Maker *maker;
    GPtrArray *flows[MAX_FLOWS]; /* of KkElement; the first of each is its entry */
    guint n_flows;
    GPtrArray *states;
    GPtrArray *names;
} Plan;

static gboolean
is_final(const KkElement *state)
{
    return kk_element_get(state, KK_ATTR_KIND) != NULL;
}

static void
refer(Maker *maker, KkElement *element, KkAttr key, const KkElement *state)
{
    g_autofree char *name = maker_dup_mention(maker, kk_element_get(state, KK_ATTR_NAME));
    kk_element_set(maker->machine, element, key, name);
}

static KkElement *
new_state(Plan *plan, const char *kind)
{
    KkMachine *machine = plan->maker->machine;
    KkElement *state = kk_element_new(machine, KK_TAG_STATE);
    kk_element_set(machine, state, KK_ATTR_NAME, maker_new_name(plan->maker, plan->names, FALSE));
    kk_element_set(machine, state, KK_ATTR_KIND, kind);
    g_ptr_array_add(plan->states, state);
    return state;
}

static GPtrArray *
new_flow(Plan *plan, gboolean is_main)
{
    Maker *maker = plan->maker;
    GPtrArray *flow = g_ptr_array_new();
    int most = maker->tiny || !is_main ? 3 : 6;
    int n_plain = maker_wants(maker, USE_NONSENSE, 5) ? 0 : draw_between(maker->rand, 1, most);
    for (int i = 0; i < n_plain; i++)
        g_ptr_array_add(flow, new_state(plan, NULL));
    if (!is_main && draw_chance(maker->rand, 95))
        g_ptr_array_add(flow, new_state(plan, "return"));
    if (flow->len == 0 || maker_wants(maker, USE_END, is_main ? 60 : 15))
        g_ptr_array_add(flow, new_state(plan, "end"));
    return flow;
}

static void
set_condition(Maker *maker, KkElement *element)
{
    g_autofree char *text = maker_dup_condition(maker);
    kk_element_set_text(maker->machine, element, text);
}

/* Most waits have a time limit, so that a run does not spend itself in one state. */
static void
set_wait_condition(Maker *maker, KkElement *wait)
{
    g_autofree char *condition = maker_dup_condition(maker);
    g_autofree char *text = NULL;
    if (maker_wants(maker, USE_TICKS, 60))
        text = g_strdup_printf("(%s) and ticks < %d", condition, draw_between(maker->rand, 1, 4));
    else if (maker_wants(maker, USE_ELAPSED, 60))
        text = g_strdup_printf("elapsed < 0.75 and (%s)", condition);
    kk_element_set_text(maker->machine, wait, text ? text : condition);
}

static void
add_cells(Maker *maker, KkElement *state)
{
    for (KkCell cell = 0; cell < (is_final(state) ? KK_CELL_UPDATE : KK_N_CELLS); cell++) {
        int percent = maker->tiny ? 70 : cell == KK_CELL_WAIT ? 30 : 45;
        if (!maker_wants(maker, (Use)(USE_INIT + cell), percent))
            continue;
        KkElement *element = kk_element_append_new(maker->machine, state, kk_cell_tag(cell));
        if (maker_wants(maker, USE_NONSENSE, 5)) {
            kk_element_set_text(maker->machine, element, " \n\t");
        } else if (cell == KK_CELL_WAIT) {
            set_wait_condition(maker, element);
        } else {
            g_autofree char *text = maker_dup_statements(maker);
            kk_element_set_text(maker->machine, element, text);
        }
    }
}

static KkElement *
add_arrow(Maker *maker, KkElement *state, KkTag tag, KkAttr key, const KkElement *target)
{
    KkElement *arrow = kk_element_append_new(maker->machine, state, tag);
    refer(maker, arrow, key, target);
    if (maker_wants(maker, USE_DO, maker->tiny ? 70 : 30)) {
        g_autofree char *text = maker_dup_statements(maker);
        kk_element_set(maker->machine, arrow, KK_ATTR_DO, text);
    }
    return arrow;
}

/* Mostly the next state, so that a run gets around. */
static guint
draw_target(Maker *maker, const GPtrArray *flow, guint from, int next_percent)
{
    guint next = from + 1 < flow->len ? from + 1 : 0;
    return draw_chance(maker->rand, next_percent) ? next : draw_index(maker->rand, flow->len);
}

static void
add_branches(Maker *maker, const GPtrArray *flow, guint from, KkElement *state)
{
    GRand *rand = maker->rand;
    int n_conditional = maker_uses(maker, USE_CONDITIONS) ? draw_between(rand, 0, 2) : 0;
    int n_plain = draw_chance(rand, n_conditional > 0 ? 85 : 96);
    int n_after = maker_wants(maker, USE_NONSENSE, 15);
    for (int i = 0; i < n_conditional + n_plain + n_after; i++) {
        guint to = draw_target(maker, flow, from, i < n_conditional ? 30 : 90);
        KkElement *branch = add_arrow(maker, state, KK_TAG_BRANCH, KK_ATTR_TO, flow->pdata[to]);
        if (i < n_conditional || (i > n_conditional && draw_chance(rand, 50)))
            set_condition(maker, branch);
        if (maker_wants(maker, USE_NOWAIT, 50)) {
            gboolean allowed = to > from || maker_uses(maker, USE_NOWAIT_CYCLES);
            kk_element_set(maker->machine, branch, KK_ATTR_NOWAIT, allowed ? "true" : "false");
        }
    }
}

static const KkElement *
draw_callee(Plan *plan, guint caller)
{
    GRand *rand = plan->maker->rand;
    int last = draw_chance(rand, 60) ? (int)caller + 1 : (int)plan->n_flows - 1;
    const GPtrArray *flow = plan->flows[draw_between(rand, (int)caller + 1, last)];
    return draw_chance(rand, 90) ? flow->pdata[0] : draw_item(rand, flow);
}

/* An interrupt acts at once, so one that holds on a state's first tick tends to stall. */
static void
set_interrupt_condition(Maker *maker, KkElement *interrupt)
{
    GRand *rand = maker->rand;
    const KkDecl *event = draw_item(rand, kk_program_get_decls(maker->scope, KK_TAG_EVENT));
    g_autofree char *condition = maker_dup_condition(maker);
    g_autofree char *text = NULL;
    if (event && draw_chance(rand, 50))
        text = draw_chance(rand, 60) ? g_strdup(event->name)
                                     : g_strdup_printf("(%s) and %s", condition, event->name);
    else if (maker_wants(maker, USE_TICKS, 85))
        text = g_strdup_printf("ticks == %d and (%s)", draw_between(rand, 1, 2), condition);
    else if (maker_wants(maker, USE_ELAPSED, 85))
        text = g_strdup_printf("elapsed > 0.3 and (%s)", condition);
    kk_element_set_text(maker->machine, interrupt, text ? text : condition);
}

static void
add_interrupts(Plan *plan, guint flow_index, guint from, KkElement *state)
{
    Maker *maker = plan->maker;
    const GPtrArray *flow = plan->flows[flow_index];
    int percent = maker->tiny || kk_element_get(state, KK_ATTR_CALL) ? 35 : 15;
    for (int i = 0; i < 2; i++) {
        if (flow_index + 1 < plan->n_flows && maker_wants(maker, USE_PAUSES, percent)) {
            const KkElement *callee = draw_callee(plan, flow_index);
            set_interrupt_condition(
                maker, add_arrow(maker, state, KK_TAG_INTERRUPT, KK_ATTR_CALL, callee));
        } else if (maker_wants(maker, USE_INTERRUPTS, percent)) {
            const KkElement *target = flow->pdata[draw_target(maker, flow, from, 50)];
            set_interrupt_condition(maker,
                                    add_arrow(maker, state, KK_TAG_INTERRUPT, KK_ATTR_TO, target));
        }
    }
}

static void
fill_state(Plan *plan, guint flow_index, guint position, KkElement *state)
{
    Maker *maker = plan->maker;
    add_cells(maker, state);
    if (is_final(state))
        return;
    if (flow_index + 1 < plan->n_flows && maker_wants(maker, USE_CALLS, 45))
        refer(maker, state, KK_ATTR_CALL, draw_callee(plan, flow_index));
    add_branches(maker, plan->flows[flow_index], position, state);
    add_interrupts(plan, flow_index, position, state);
}

/* A base comes earlier in the plan, so there is no cycle. The file's order is another. */
static void
place_states(Plan *plan)
{
    Maker *maker = plan->maker;
    draw_shuffle(maker->rand, plan->states);
    for (guint i = 1; i < plan->states->len; i++) {
        if (maker_wants(maker, USE_BASE, 35))
            refer(maker, plan->states->pdata[i], KK_ATTR_BASE,
                  plan->states->pdata[draw_index(maker->rand, i)]);
    }
    draw_shuffle(maker->rand, plan->states);
    for (guint i = 0; i < plan->states->len; i++)
        kk_element_insert(maker->machine, maker->machine->root, plan->states->pdata[i], NULL);
}

void
maker_add_states(Maker *maker)
{
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Plan plan = {.maker = maker, .n_flows = 1, .states = states, .names = names};
    if (maker_uses(maker, USE_CALLS) || maker_uses(maker, USE_PAUSES))
        plan.n_flows = (guint)draw_between(maker->rand, 2, maker->tiny ? 3 : MAX_FLOWS);
    plan.flows[0] = new_flow(&plan, TRUE);
    for (guint i = 1; i < plan.n_flows; i++)
        plan.flows[i] = new_flow(&plan, FALSE);
    refer(maker, maker->machine->root, KK_ATTR_START, plan.flows[0]->pdata[0]);

    for (guint i = 0; i < plan.n_flows; i++) {
        for (guint position = 0; position < plan.flows[i]->len; position++)
            fill_state(&plan, i, position, plan.flows[i]->pdata[position]);
        /* Nothing leads to this one. */
        if (maker_wants(maker, USE_NONSENSE, 25))
            fill_state(&plan, i, 0,
                       new_state(&plan, draw_chance(maker->rand, 20) ? "return" : NULL));
    }
    place_states(&plan);
    for (guint i = 0; i < plan.n_flows; i++)
        g_ptr_array_unref(plan.flows[i]);
}

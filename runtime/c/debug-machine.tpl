<<<# It comes ahead of the system's headers, whose macros could take the name of a param.
static const char *const [[machine.prefix]]_link_states[] = {
<<<*state in machine.states
    [[name|quote]],
>>>
    NULL
};

static const char *const [[machine.prefix]]_link_events[] = {
<<<*it in machine.events
    [[it.name|quote]],
>>>
    NULL
};

static const KkLinkField [[machine.prefix]]_link_fields[] = {
<<<*it in machine.params
    [[>debug-field.tpl]]
>>>
<<<*it in machine.vars
    [[>debug-field.tpl]]
>>>
    {NULL, false, KK_LINK_INT, 0, 0, 0}
};

static void [[machine.prefix]]_link_read_stack(const void *instance, KkLinkStack *stack)
{
    const [[machine]] *m = (const [[machine]] *)instance;
    stack->done = [[machine.prefix]]_done(m);
<<<?machine.uses.nested
    stack->fresh = m->frames[m->top].phase == [[machine.macro]]_FRESH;
    stack->depth = m->top + 1;
    for (int i = 0; i <= m->top; i++) {
        stack->frames[i].state = (int)m->frames[i].state;
        [[?machine.uses.ticks]]stack->frames[i].ticks = m->frames[i].ticks;[[/]]
        [[?machine.uses.elapsed]]stack->frames[i].elapsed = m->frames[i].elapsed;[[/]]
    }
<<<:
    stack->fresh = m->phase == [[machine.macro]]_FRESH;
    stack->depth = 1;
    stack->frames[0].state = (int)m->state;
    [[?machine.uses.ticks]]stack->frames[0].ticks = m->ticks;[[/]]
    [[?machine.uses.elapsed]]stack->frames[0].elapsed = m->elapsed;[[/]]
>>>
}

static bool [[machine.prefix]]_link_breakpoints[[[machine.states.count]]];

// Besides those that wait, there is room for the last `set *` of each param, and one `pause *`.
static KkLinkOrder [[machine.prefix]]_link_orders[KK_LINK_MAX_WAITING + [[machine.params.count]] + 1];

static const KkLinkMachine [[machine.prefix]]_link_machine = {
    [[machine.name|quote]],
    "hello 1 " [[machine.name|quote]] " [[machine.fingerprint]] c\n",
    [[machine.prefix]]_link_states,
    [[machine.prefix]]_link_events,
    [[machine.prefix]]_link_fields,
    [[?machine.uses.ticks]]true[[:]]false[[/]], // has_ticks
    [[?machine.uses.elapsed]]true[[:]]false[[/]], // has_elapsed
    [[?machine.events]]offsetof([[machine]], raised),[[:]]0, // raised_offset[[/]]
    [[machine.prefix]]_link_read_stack,
    [[machine.prefix]]_link_breakpoints,
    [[machine.prefix]]_link_orders
};

static KkLink [[machine.prefix]]_link;

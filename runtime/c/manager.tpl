<<<# What runs the state functions, and the public interface.
<<<?machine.uses.exits
static void [[machine.prefix]]_leave([[machine]] *m, [[machine]]State state)
{
    switch (state) {
<<<*state in machine.states
<<<?exit
    case [[state.constant]]: [[state.exit-function]](m); break;
>>>
>>>
    default: break;
    }
}

>>>
[[?machine.uses.nested]][[>nested-step.tpl]][[:]][[>flat-step.tpl]][[/]]

void [[machine.prefix]]_start([[machine]] *m, void *user)
{
    memset(m, 0, sizeof *m);
    m->user = user;
<<<*param in machine.params
    m->params.[[param]] = [[param.value]];
>>>
<<<*var in machine.vars
    m->vars.[[var]] = [[var.value]];
>>>
<<<?machine.uses.nested
    [[machine.prefix]]_place(m, 0, [[machine.start.constant]]);
<<<:
    m->state = [[machine.start.constant]];
    m->phase = [[machine.macro]]_FRESH;
>>>
}
<<<!pack.with.debug

void [[machine.prefix]]_tick([[machine]] *m)
{
    [[?machine.uses.elapsed]][[machine.prefix]]_advance(m, 0.0);[[:]][[>advance.tpl]][[/]]
}

void [[machine.prefix]]_advance([[machine]] *m, double dt)
{
<<<?machine.uses.elapsed
    [[>advance.tpl]]
<<<:
    (void)dt;
    [[machine.prefix]]_tick(m);
>>>
}
>>>

void [[machine.prefix]]_stop([[machine]] *m)
{
    if ([[machine.prefix]]_done(m)) return;
    [[?machine.uses.steps]]m->stalled = false;[[/]]
    [[?machine.events]]memset(m->events, 0, sizeof m->events);[[/]]
<<<?machine.uses.nested
    [[machine.prefix]]_finish(m);
<<<:
    [[?machine.uses.exits]]if (m->phase != [[machine.macro]]_FRESH) [[machine.prefix]]_leave(m, [[pack.current]]);[[/]]
    m->phase = [[machine.macro]]_DONE;
>>>
}
<<<?machine.events

void [[machine.prefix]]_raise([[machine]] *m, [[machine]]Event event)
{
    m->raised[event] = true;
}
>>>

bool [[machine.prefix]]_done(const [[machine]] *m)
{
    return [[?machine.uses.nested]]m->done[[:]]m->phase == [[machine.macro]]_DONE[[/]];
}

bool [[machine.prefix]]_stalled(const [[machine]] *m)
{
<<<?machine.uses.steps
    return m->stalled;
<<<:
    (void)m;
    return false;
>>>
}

bool [[machine.prefix]]_is_in(const [[machine]] *m, [[machine]]State state)
{
<<<?machine.uses.nested
    for (int i = 0; i <= m->top; i++) {
        if (m->frames[i].state == state) return true;
    }
    return false;
<<<:
    return [[pack.current]] == state;
>>>
}

const char *[[machine.prefix]]_state_name(const [[machine]] *m)
{
    static const char *const names[] = {
<<<*state in machine.states
        [[name|quote]],
>>>
    };
    return names[m->[[?machine.uses.nested]]frames[m->top].[[/]]state];
}

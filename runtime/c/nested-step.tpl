<<<?machine.uses.background
// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
static bool [[machine.prefix]]_watch([[machine]] *m, int level)
{
    m->again = false;
    [[machine.prefix]]_focus(m, level);
    switch (m->frames[level].state) {
<<<*state in machine.states
<<<?state.background
    case [[state.constant]]: [[state.background-function]](m); break;
>>>
>>>
    default: break;
    }
    return m->again;
}

>>>
static void [[machine.prefix]]_step([[machine]] *m)
{
    [[machine]]Frame *frame = &m->frames[m->top];
<<<?machine.uses.branches
    if (frame->phase == [[machine.macro]]_LEAVING) {
        [[?machine.uses.exits]][[machine.prefix]]_unwind(m, m->top);[[/]]
        [[machine.prefix]]_place(m, m->top, frame->next);
    }
>>>
    m->again = false;
    m->first = frame->phase == [[machine.macro]]_FRESH;
    frame->phase = [[machine.macro]]_RUNNING;
    [[machine.prefix]]_focus(m, m->top);
    if (m->first && m->observer) m->observer(m, frame->state);
    [[>dispatch.tpl]]
}

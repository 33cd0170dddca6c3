static void [[machine.prefix]]_step([[machine]] *m)
{
    [[?machine.uses.steps]]m->again = false;[[/]]
    m->first = m->phase != [[machine.macro]]_RUNNING;
    if (m->first) {
<<<?machine.uses.branches
        if (m->phase == [[machine.macro]]_LEAVING) {
            [[?machine.uses.exits]][[machine.prefix]]_leave(m, [[pack.current]]);[[/]]
            m->state = m->next;
        }
>>>
        m->phase = [[machine.macro]]_RUNNING;
        [[?machine.uses.ticks]]m->ticks = 0;[[/]]
        [[?machine.uses.elapsed]]m->elapsed = 0.0;[[/]]
        if (m->observer) m->observer(m, [[pack.current]]);
    }
    [[>dispatch.tpl]]
}

<<<# The debug link. Only this template and debug-machine.tpl depend on the machine.
// The rest is the debug link, through which Karakuri's editor watches and tunes the running game.

[[>debug-types.tpl]]

[[>debug-machine.tpl]]

// Several machines may be compiled as one unit.
#ifndef KARAKURI_LINK
#define KARAKURI_LINK

[[>debug-system.tpl]]

[[>debug-reports.tpl]]

[[>debug-orders.tpl]]

[[>debug-server.tpl]]

#endif

KK_LINK_RARE static void [[machine.prefix]]_link_enter([[machine]] *m)
{
<<<?machine.uses.nested
    kk_link_enter(&[[machine.prefix]]_link, &m->link, m->top, (int)m->frames[m->top].state);
<<<:
    kk_link_enter(&[[machine.prefix]]_link, &m->link, 0, (int)m->state);
>>>
<<<*state in machine.states
    [[?state.returns]]if (m->frames[m->top].state == [[state.constant]]) m->link.depth--;[[/]]
>>>
}

static inline void [[machine.prefix]]_take_turn([[machine]] *m, double dt)
{
    [[!machine.uses.elapsed]](void)dt;[[/]]
    [[>advance.tpl]]
}

KK_LINK_RARE static void [[machine.prefix]]_link_advance([[machine]] *m, double dt)
{
    if (kk_link_begin(&[[machine.prefix]]_link, &[[machine.prefix]]_link_machine, m, &m->link, true)) {
        [[machine.prefix]]_take_turn(m, dt);
    }
    kk_link_end(&[[machine.prefix]]_link, m, &m->link, m->debug_name);
}

void [[machine.prefix]]_advance([[machine]] *m, double dt)
{
    if (kk_link_is_due(&[[machine.prefix]]_link)) [[machine.prefix]]_link_advance(m, dt);
    else [[machine.prefix]]_take_turn(m, dt);
}

void [[machine.prefix]]_tick([[machine]] *m)
{
    if (kk_link_is_due(&[[machine.prefix]]_link)) [[machine.prefix]]_link_advance(m, 0.0);
    else [[machine.prefix]]_take_turn(m, 0.0);
}

void [[machine.prefix]]_debug_poll([[machine]] *m)
{
    kk_link_begin(&[[machine.prefix]]_link, &[[machine.prefix]]_link_machine, m, &m->link, false);
    kk_link_end(&[[machine.prefix]]_link, m, &m->link, m->debug_name);
}

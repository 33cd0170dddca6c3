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

// Stands in for the host's observer during a tick that is recorded, so that others pay nothing.
static void [[machine.prefix]]_link_observe([[machine]] *m, [[machine]]State state)
{
    kk_link_enter(&[[machine.prefix]]_link, &m->link, [[?machine.uses.nested]]m->top[[:]]0[[/]], (int)state);
<<<*state in machine.states
    [[?state.returns]]if (state == [[state.constant]]) m->link.depth = m->top;[[/]]
>>>
    if (m->host_observer) m->host_observer(m, state);
}

static inline void [[machine.prefix]]_take_turn([[machine]] *m, double dt)
{
    [[!machine.uses.elapsed]](void)dt;[[/]]
    [[>advance.tpl]]
}

KK_LINK_RARE static void [[machine.prefix]]_link_advance([[machine]] *m, double dt)
{
    if (kk_link_begin(&[[machine.prefix]]_link, &[[machine.prefix]]_link_machine, m, &m->link, true)) {
        if (m->link.recording && m->observer != [[machine.prefix]]_link_observe) {
            m->host_observer = m->observer;
            m->observer = [[machine.prefix]]_link_observe;
        }
        [[machine.prefix]]_take_turn(m, dt);
        if (m->observer == [[machine.prefix]]_link_observe) m->observer = m->host_observer;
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

// New[[machine]] returns a machine whose first tick enters the start state.
func New[[machine]](host [[machine]]Host) *[[machine]] {
<<<?machine.uses.nested
    m := &[[machine]]{Host: host}
    m.place(0, [[machine.start.constant]])
<<<:
    m := &[[machine]]{Host: host, state: [[machine.start.constant]]}
>>>
<<<*it in machine.params
    m.Params.[[it]] = [[it.value]]
>>>
<<<*it in machine.vars
    m.Vars.[[it]] = [[it.value]]
>>>
    return m
}

// Done reports whether the machine has ended.
[[pack.method]] Done() bool {
    return m.done
}

// Stalled reports whether the last tick was cut short after [[machine.max-steps]] steps.
[[pack.method]] Stalled() bool {
    return [[?machine.uses.steps]]m.stalled[[:]]false[[/]]
}

// State returns the current state, which is the innermost.
[[pack.method]] State() [[machine]]State {
    return m.[[?machine.uses.nested]]frames[m.top].[[/]]state
}

// StateName returns the current state's name as it was drawn.
[[pack.method]] StateName() string {
    return m.State().String()
}

// IsIn reports whether the state is active.
[[pack.method]] IsIn(state [[machine]]State) bool {
<<<?machine.uses.nested
    for i := 0; i <= m.top; i++ {
        if m.frames[i].state == state {
            return true
        }
    }
    return false
<<<:
    return m.state == state
>>>
}
<<<?machine.events

// Raise makes the event true during the next tick.
[[pack.method]] Raise(event [[machine]]Event) {
    m.raised[event] = true
}
>>>

// Tick runs the machine once.
[[pack.method]] Tick() {
    m.Advance(0)
}

// Advance is a tick that also adds dt to the time spent in each state.
[[pack.method]] Advance(dt float64) {
    if m.done {
        return
    }
    [[?machine.events]]m.events, m.raised = m.raised, [[[machine.events.count]]]bool{}[[/]]
    [[?machine.uses.steps]]m.stalled = false[[/]]
    [[?machine.uses.calls]]m.returned = false[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for i := 0; i <= m.top; i++ {
        if frame := &m.frames[i]; frame.begun[[?machine.uses.pauses]] && frame.pausedBy == 0[[/]] {
<<<?machine.uses.ticks
            if frame.ticks < 1<<31-1 {
                frame.ticks++
            }
>>>
            [[?machine.uses.elapsed]]frame.elapsed += dt[[/]]
        }
    }
>>>
<<<?machine.uses.background
    for i := 0; i < m.top; i++ {
        if [[?machine.uses.pauses]]m.frames[i].pausedBy == 0 && [[/]]m.watch(i) {
            break
        }
    }
>>>
<<<:
<<<?machine.uses.ticks
    if m.ticks < 1<<31-1 {
        m.ticks++
    }
>>>
    [[?machine.uses.elapsed]]m.elapsed += dt[[/]]
>>>
<<<?machine.uses.steps
    for steps := 0; steps < [[machine.max-steps]]; steps++ {
        m.step()
        if !m.again {
            return
        }
    }
    m.stalled = true
<<<:
    m.step()
>>>
}

// Stop leaves every active state, and ends the machine.
[[pack.method]] Stop() {
    if m.done {
        return
    }
    [[?machine.uses.steps]]m.stalled = false[[/]]
    [[?machine.events]]m.events = [[[machine.events.count]]]bool{}[[/]]
<<<!machine.uses.nested
<<<?machine.uses.exits
    if m.begun {
        m.leave(m.state)
    }
>>>
>>>
    m.finish()
}

[[pack.method]] step() {
    [[?machine.uses.steps]]m.again = false[[/]]
<<<?machine.uses.branches
    if m.leaving {
        [[?machine.uses.exits]]m.leave(m.state)[[/]]
        m.state, m.begun, m.leaving = m.next, false, false
    }
>>>
    first := !m.begun
    if first {
        m.begun = true
        [[?machine.uses.ticks]]m.ticks = 0[[/]]
        [[?machine.uses.elapsed]]m.elapsed = 0[[/]]
        if m.Observer != nil {
            m.Observer(m.state)
        }
    }
    [[>dispatch.tpl]]
}

[[pack.method]] finish() {
    m.done = true
}
<<<?machine.uses.jumps

// jump takes an interrupt.
[[pack.method]] jump(target [[machine]]State) {
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]m.leave(m.state)[[/]]
    m.state, m.begun, m.again = target, false, true
}
>>>
<<<?machine.uses.branches

// choose takes a branch. Its target starts at the next step.
[[pack.method]] choose(target [[machine]]State) {
    m.next, m.leaving = target, true
}
>>>

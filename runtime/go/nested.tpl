[[pack.method]] step() {
    frame := &m.frames[m.top]
<<<?machine.uses.branches
    if frame.leaving {
        [[?machine.uses.exits]]m.unwind(m.top)[[/]]
        m.place(m.top, frame.next)
    }
>>>
    first := !frame.begun
    frame.begun, m.again = true, false
    m.focus(m.top)
    if first && m.Observer != nil {
        m.Observer(frame.state)
    }
    [[>dispatch.tpl]]
}

// focus makes the frame at this level the one whose cells run.
[[pack.method]] focus(level int) {
    m.level = level
    [[?machine.uses.ticks]]m.ticks = m.frames[level].ticks[[/]]
    [[?machine.uses.elapsed]]m.elapsed = m.frames[level].elapsed[[/]]
}

// place makes a fresh frame of the state the top one, at this level.
[[pack.method]] place(level int, state [[machine]]State) {
    m.frames[level] = [[machine.private]]Frame{state: state}
    m.top, m.again = level, true
}
<<<?machine.uses.background

// watch runs a calling state's interrupts and update, and reports whether it was interrupted.
[[pack.method]] watch(level int) bool {
    m.focus(level)
    m.again = false
    switch m.frames[level].state {
<<<*state in machine.states
<<<?state.background
    case [[state.constant]]:
        m.[[state.background-function]]()
>>>
>>>
    }
    return m.again
}
>>>
<<<?machine.uses.exits

// unwind runs the exit of each frame that has begun, from the top down to this level.
[[pack.method]] unwind(level int) {
    for i := m.top; i >= level; i-- {
        if m.frames[i].begun {
            m.focus(i)
            m.leave(m.frames[i].state)
        }
    }
}
>>>

[[pack.method]] finish() {
    [[?machine.uses.exits]]m.unwind(0)[[/]]
    m.frames[0] = m.frames[m.top]
    m.top, m.done = 0, true
}
<<<?machine.uses.calls

[[pack.method]] call(subFlow [[machine]]State) {
    m.frames[m.top].hasCalled = true
    m.place(m.top+1, subFlow)
}

// await calls the sub-flow once. It returns false when the calling state may go on to its wait.
[[pack.method]] await(subFlow [[machine]]State) bool {
    if m.returned {
        m.returned = false
        return false
    }
<<<?machine.uses.background
    if m.watch(m.top) {
        return true
    }
>>>
    if m.frames[m.top].hasCalled {
        return false
    }
    m.call(subFlow)
    return true
}
>>>
<<<?machine.uses.returns

[[pack.method]] goBack() {
    m.top--
<<<?machine.uses.pauses
    if ended := m.top + 1; m.frames[m.top].pausedBy == ended {
        for i := 0; i < ended; i++ {
            if m.frames[i].pausedBy == ended {
                m.frames[i].pausedBy = 0
            }
        }
        return
    }
>>>
    [[?machine.uses.calls]]m.returned = true[[/]]
    m.again = true
}
>>>
<<<?machine.uses.pauses

// pause takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
[[pack.method]] pause(subFlow [[machine]]State) {
    [[>spend-all.tpl]]
    for i := m.level; i <= m.top; i++ {
        if m.frames[i].pausedBy == 0 {
            m.frames[i].pausedBy = m.top + 1
        }
    }
    m.place(m.top+1, subFlow)
}
>>>
<<<?machine.uses.jumps

// jump takes an interrupt, leaving the state and all inside it.
[[pack.method]] jump(target [[machine]]State) {
    level := m.level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]m.unwind(level)[[/]]
    m.place(level, target)
}
>>>
<<<?machine.uses.branches

// choose takes a branch. Its target starts at the next step.
[[pack.method]] choose(target [[machine]]State) {
    frame := &m.frames[m.top]
    frame.next, frame.leaving = target, true
}
>>>

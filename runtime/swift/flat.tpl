[[?machine.uses.branches]]private var next = State.[[machine.start.case]][[/]]
private var phase = Phase.fresh
[[?machine.uses.ticks]]private var ticks = 0[[/]]
[[?machine.uses.elapsed]]private var elapsed = 0.0[[/]]

private func step() {
    [[?machine.uses.steps]]again = false[[/]]
    let first = phase != .running
    if first {
<<<?machine.uses.branches
        if phase == .leaving {
            [[?machine.uses.exits]]leave(state)[[/]]
            state = next
        }
>>>
        phase = .running
        [[?machine.uses.ticks]]ticks = 0[[/]]
        [[?machine.uses.elapsed]]elapsed = 0.0[[/]]
        observer?(state)
    }
    [[>dispatch.tpl]]
}

private func finish() {
    isDone = true
}
<<<?machine.uses.jumps

/// Takes an interrupt.
private func jump(to target: State) {
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]leave(state)[[/]]
    state = target
    phase = .fresh
    again = true
}
>>>
<<<?machine.uses.branches

/// Chooses a branch. Its target starts at the next step.
private func go(to target: State) {
    next = target
    phase = .leaving
}
>>>

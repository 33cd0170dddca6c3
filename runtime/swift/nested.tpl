private var frames = [Frame](repeating: Frame(), count: [[machine.frames]])
private var top = 0  // the level of the current state
private var level = 0  // whose cell is running
[[?machine.uses.calls]]private var hasReturned = false[[/]]
[[?machine.uses.ticks]]private var ticks: Int { return frames[level].ticks }[[/]]
[[?machine.uses.elapsed]]private var elapsed: Double { return frames[level].elapsed }[[/]]

/// An active state.
private struct Frame {
    var state = State.[[machine.start.case]]
    [[?machine.uses.branches]]var next = State.[[machine.start.case]][[/]]
    var phase = Phase.fresh
    [[?machine.uses.ticks]]var ticks = 0[[/]]
    [[?machine.uses.elapsed]]var elapsed = 0.0[[/]]
    [[?machine.uses.pauses]]var pausedBy = 0  // the level of the sub-flow that paused it, or 0[[/]]
    [[?machine.uses.calls]]var hasCalled = false[[/]]
}

private func step() {
<<<?machine.uses.branches
    if frames[top].phase == .leaving {
        [[?machine.uses.exits]]unwind(to: top)[[/]]
        place(frames[top].next, at: top)
    }
>>>
    let first = frames[top].phase == .fresh
    frames[top].phase = .running
    level = top
    again = false
    if first { observer?(state) }
    [[>dispatch.tpl]]
}
<<<?machine.uses.background

/// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
private func watch(_ caller: Int) -> Bool {
    level = caller
    again = false
    switch frames[caller].state {
<<<*state in machine.states
    [[?state.background]]case .[[state.case]]: [[state.background-function]]()[[/]]
>>>
    default: break
    }
    return again
}
>>>

/// Makes a fresh frame of the state the top one, at this level.
private func place(_ state: State, at level: Int) {
    frames[level] = Frame()
    frames[level].state = state
    top = level
    again = true
}
<<<?machine.uses.exits

/// Runs `exit` of each frame that has begun, from the top down to this level.
private func unwind(to lowest: Int) {
    for i in (lowest...top).reversed() where frames[i].phase != .fresh {
        level = i
        leave(frames[i].state)
    }
}
>>>

private func finish() {
    [[?machine.uses.exits]]unwind(to: 0)[[/]]
    frames[0] = frames[top]
    top = 0
    isDone = true
}
<<<?machine.uses.calls

private func call(_ subFlow: State) {
    frames[top].hasCalled = true
    place(subFlow, at: top + 1)
}

/// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
private func isAwaiting(_ subFlow: State) -> Bool {
    if hasReturned {
        hasReturned = false
        return false
    }
    [[?machine.uses.background]]if watch(top) { return true }[[/]]
    if frames[top].hasCalled { return false }
    call(subFlow)
    return true
}
>>>
<<<?machine.uses.returns

private func goBack() {
    top -= 1
<<<?machine.uses.pauses
    if frames[top].pausedBy == top + 1 {
        for i in 0...top where frames[i].pausedBy == top + 1 {
            frames[i].pausedBy = 0
        }
        return
    }
>>>
    [[?machine.uses.calls]]hasReturned = true[[/]]
    again = true
}
>>>
<<<?machine.uses.pauses

/// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
private func pause(for subFlow: State) {
    [[>spend-all.tpl]]
    for i in level...top where frames[i].pausedBy == 0 {
        frames[i].pausedBy = top + 1
    }
    place(subFlow, at: top + 1)
}
>>>
<<<?machine.uses.jumps

/// Takes an interrupt, leaving the state and all inside it.
private func jump(to target: State) {
    let interrupted = level
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]unwind(to: interrupted)[[/]]
    place(target, at: interrupted)
}
>>>
<<<?machine.uses.branches

/// Chooses a branch. Its target starts at the next step.
private func go(to target: State) {
    frames[top].next = target
    frames[top].phase = .leaving
}
>>>

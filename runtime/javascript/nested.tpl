<<<?machine.uses.ticks
[[pack.clock-getter]]ticks()[[pack.live-number]] {
    return [[pack.frames]][[[pack.my]]level][[pack.sure]].ticks;
}

>>>
<<<?machine.uses.elapsed
[[pack.clock-getter]]elapsed()[[pack.live-number]] {
    return [[pack.frames]][[[pack.my]]level][[pack.sure]].elapsed;
}

>>>
[[pack.private]]step()[[pack.void]] {
    const frame = [[pack.top-frame]];
<<<?machine.uses.branches
    if (frame.phase === LEAVING) {
        [[?machine.uses.exits]][[pack.my]]unwind([[pack.my]]top);[[/]]
        [[pack.my]]place([[pack.my]]top, frame.next);
    }
>>>
    [[pack.my]]first = frame.phase === FRESH;
    frame.phase = RUNNING;
    [[?pack.has-level]][[pack.my]]level = [[pack.my]]top;[[/]]
    [[pack.my]]again = false;
    if ([[pack.my]]first) this.observer?.(this.stateName);
    [[>dispatch.tpl]]
}
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`.
// Returns whether it was interrupted.
[[pack.private]]watch(level[[pack.number]])[[pack.boolean]] {
    [[?pack.has-level]][[pack.my]]level = level;[[/]]
    [[pack.my]]again = false;
    switch ([[pack.frames]][level][[pack.sure]].state) {
<<<*state in machine.states
<<<?state.background
        case [[state.index]]:
            [[pack.my]][[state.background-function]]();
            break;
>>>
>>>
    }
    return [[pack.my]]again;
}
>>>
<<<?pack.places

// Makes a fresh frame of the state the top one, at this level.
[[pack.private]]place(level[[pack.number]], state[[pack.number]])[[pack.void]] {
    const frame = [[pack.frames]][level][[pack.sure]];
    frame.state = state;
    frame.phase = FRESH;
    [[?machine.uses.ticks]]frame.ticks = 0;[[/]]
    [[?machine.uses.elapsed]]frame.elapsed = 0.0;[[/]]
    [[?machine.uses.calls]]frame.hasCalled = false;[[/]]
    [[?machine.uses.pauses]]frame.pausedBy = 0;[[/]]
    [[pack.my]]top = level;
    [[pack.my]]again = true;
}
>>>
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
[[pack.private]]unwind(level[[pack.number]])[[pack.void]] {
    for (let i = [[pack.my]]top; i >= level; i--) {
        const frame = [[pack.frames]][i][[pack.sure]];
        [[?pack.has-level]][[pack.my]]level = i;[[/]]
        if (frame.phase !== FRESH) [[pack.my]]leave(frame.state);
    }
}
>>>

[[pack.private]]finish()[[pack.void]] {
    [[?machine.uses.exits]][[pack.my]]unwind(0);[[/]]
    [[pack.frames]][0][[pack.sure]].state = [[pack.current]];
    [[pack.my]]top = 0;
    [[pack.my]]isDone = true;
}
<<<?machine.uses.calls

[[pack.private]]call(subFlow[[pack.number]])[[pack.void]] {
    [[pack.top-frame]].hasCalled = true;
    [[pack.my]]place([[pack.my]]top + 1, subFlow);
}

// Calls the sub-flow once.
// Returns false when the calling state may go on to its `wait`.
[[pack.private]]awaitCall(subFlow[[pack.number]])[[pack.boolean]] {
    if ([[pack.my]]returned) {
        [[pack.my]]returned = false;
        return false;
    }
    [[?machine.uses.background]]if ([[pack.my]]watch([[pack.my]]top)) return true;[[/]]
    if ([[pack.top-frame]].hasCalled) return false;
    [[pack.my]]call(subFlow);
    return true;
}
>>>
<<<?machine.uses.returns

[[pack.private]]goBack()[[pack.void]] {
<<<?machine.uses.pauses
    const level = [[pack.my]]top--;
    if ([[pack.top-frame]].pausedBy === level) {
        for (let i = 0; i < level; i++) {
            const frame = [[pack.frames]][i][[pack.sure]];
            if (frame.pausedBy === level) frame.pausedBy = 0;
        }
        return;
    }
<<<:
    [[pack.my]]top--;
>>>
    [[?machine.uses.calls]][[pack.my]]returned = true;[[/]]
    [[pack.my]]again = true;
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, for a sub-flow.
[[pack.private]]pause(subFlow[[pack.number]])[[pack.void]] {
    [[>spend-all.tpl]]
    for (let i = [[pack.my]]level; i <= [[pack.my]]top; i++) {
        const frame = [[pack.frames]][i][[pack.sure]];
        if (frame.pausedBy === 0) frame.pausedBy = [[pack.my]]top + 1;
    }
    [[pack.my]]place([[pack.my]]top + 1, subFlow);
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
[[pack.private]]jump(target[[pack.number]])[[pack.void]] {
    const level = [[pack.my]]level;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[pack.my]]unwind(level);[[/]]
    [[pack.my]]place(level, target);
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
[[pack.private]]go(target[[pack.number]])[[pack.void]] {
    const frame = [[pack.top-frame]];
    frame.next = target;
    frame.phase = LEAVING;
}
>>>

[[pack.def]] takeStep()[[pack.body]]
<<<?machine.uses.branches
    if (frames[top].phase == [[pack.leaving]]) {
        [[?machine.uses.exits]]unwind(top)[[pack.stop]][[/]]
        placeFrame(top, frames[top].next)[[pack.stop]]
    }
>>>
    first = frames[top].phase == [[pack.fresh]][[pack.stop]]
    frames[top].phase = [[pack.running]][[pack.stop]]
    cellLevel = top[[pack.stop]]
    again = false[[pack.stop]]
    if (first) {
        [[pack.observe]]
    }
    [[>dispatch.tpl]]
}
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
[[pack.def-test]] watchFrame([[pack.level-arg]])[[pack.test-body]]
    cellLevel = at[[pack.stop]]
    again = false[[pack.stop]]
    [[pack.switch]] (frames[at].state[[pack.switch-key]]) {
<<<*state in machine.states
        [[?state.background]][[pack.case]] [[state.background-function]]()[[pack.break]][[/]]
>>>
        [[pack.default]]
    }
    return again[[pack.stop]]
}
>>>

// Makes a fresh frame of the state the top one, at this level.
[[pack.def]] placeFrame([[pack.level-arg]], [[pack.state-arg]])[[pack.body]]
    frames[at].state = state[[pack.stop]]
    frames[at].phase = [[pack.fresh]][[pack.stop]]
    [[?machine.uses.ticks]]frames[at].ticks = 0[[pack.stop]][[/]]
    [[?machine.uses.elapsed]]frames[at].elapsed = 0.0[[pack.stop]][[/]]
    [[?machine.uses.pauses]]frames[at].pausedBy = 0[[pack.stop]][[/]]
    [[?machine.uses.calls]]frames[at].hasCalled = false[[pack.stop]][[/]]
    top = at[[pack.stop]]
    again = true[[pack.stop]]
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
[[pack.def]] unwind([[pack.level-arg]])[[pack.body]]
    cellLevel = top + 1[[pack.stop]]
    while (cellLevel > at) {
        cellLevel--[[pack.stop]]
        if (frames[cellLevel].phase != [[pack.fresh]]) leaveState(frames[cellLevel].state)[[pack.stop]]
    }
}
>>>

[[pack.def]] finish()[[pack.body]]
    [[?machine.uses.exits]]unwind(0)[[pack.stop]][[/]]
    frames[0].state = frames[top].state[[pack.stop]]
    top = 0[[pack.stop]]
    [[pack.done]] = true[[pack.stop]]
}
<<<?machine.uses.calls

[[pack.def]] callFlow([[pack.target-arg]])[[pack.body]]
    frames[top].hasCalled = true[[pack.stop]]
    placeFrame(top + 1, target)[[pack.stop]]
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
[[pack.def-test]] awaitFlow([[pack.target-arg]])[[pack.test-body]]
    if (returned) {
        returned = false[[pack.stop]]
        return false[[pack.stop]]
    }
    [[?machine.uses.background]]if (watchFrame(top)) return true[[pack.stop]][[/]]
    if (frames[top].hasCalled) return false[[pack.stop]]
    callFlow(target)[[pack.stop]]
    return true[[pack.stop]]
}
>>>
<<<?machine.uses.returns

[[pack.def]] endFlow()[[pack.body]]
    top--[[pack.stop]]
<<<?machine.uses.pauses
    if (frames[top].pausedBy == top + 1) {
        [[pack.each-level]] {
            if (frames[i].pausedBy == top + 1) frames[i].pausedBy = 0[[pack.stop]]
        }
        [[pack.return]]
    }
>>>
    [[?machine.uses.calls]]returned = true[[pack.stop]][[/]]
    again = true[[pack.stop]]
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
[[pack.def]] pauseFor([[pack.target-arg]])[[pack.body]]
    [[>spend-all.tpl]]
    [[pack.each-inner-level]] {
        if (frames[i].pausedBy == 0) frames[i].pausedBy = top + 1[[pack.stop]]
    }
    placeFrame(top + 1, target)[[pack.stop]]
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
[[pack.def]] jumpTo([[pack.target-arg]])[[pack.body]]
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]unwind(cellLevel)[[pack.stop]][[/]]
    placeFrame(cellLevel, target)[[pack.stop]]
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
[[pack.def]] goTo([[pack.target-arg]])[[pack.body]]
    frames[top].next = target[[pack.stop]]
    frames[top].phase = [[pack.leaving]][[pack.stop]]
}
>>>

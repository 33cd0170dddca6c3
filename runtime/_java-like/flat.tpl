[[pack.def]] takeStep()[[pack.body]]
    [[?machine.uses.steps]]again = false[[pack.stop]][[/]]
    first = phase != [[pack.running]][[pack.stop]]
    if (first) {
<<<?machine.uses.branches
        if (phase == [[pack.leaving]]) {
            [[?machine.uses.exits]]leaveState(current)[[pack.stop]][[/]]
            current = next[[pack.stop]]
        }
>>>
        phase = [[pack.running]][[pack.stop]]
        [[?machine.uses.ticks]]ticks = 0[[pack.stop]][[/]]
        [[?machine.uses.elapsed]]elapsed = 0.0[[pack.stop]][[/]]
        [[pack.observe]]
    }
    [[>dispatch.tpl]]
}

[[pack.def]] finish()[[pack.body]]
    [[pack.done]] = true[[pack.stop]]
}
<<<?machine.uses.jumps

// Takes an interrupt.
[[pack.def]] jumpTo([[pack.target-arg]])[[pack.body]]
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]leaveState(current)[[pack.stop]][[/]]
    current = target[[pack.stop]]
    phase = [[pack.fresh]][[pack.stop]]
    again = true[[pack.stop]]
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
[[pack.def]] goTo([[pack.target-arg]])[[pack.body]]
    next = target[[pack.stop]]
    phase = [[pack.leaving]][[pack.stop]]
}
>>>

[[pack.private]]step()[[pack.void]] {
    [[?machine.uses.steps]][[pack.my]]again = false;[[/]]
    [[pack.my]]first = [[pack.my]]phase !== RUNNING;
    if ([[pack.my]]first) {
<<<?machine.uses.branches
        if ([[pack.my]]phase === LEAVING) {
            [[?machine.uses.exits]][[pack.my]]leave([[pack.my]]state);[[/]]
            [[pack.my]]state = [[pack.my]]next;
        }
>>>
        [[pack.my]]phase = RUNNING;
        [[?machine.uses.ticks]][[pack.my]]ticks = 0;[[/]]
        [[?machine.uses.elapsed]][[pack.my]]elapsed = 0.0;[[/]]
        this.observer?.(this.stateName);
    }
    [[>dispatch.tpl]]
}

[[pack.private]]finish()[[pack.void]] {
    [[pack.my]]phase = DONE;
}
<<<?machine.uses.jumps

// Takes an interrupt.
[[pack.private]]jump(target[[pack.number]])[[pack.void]] {
    [[>spend-all.tpl]]
    [[?machine.uses.exits]][[pack.my]]leave([[pack.my]]state);[[/]]
    [[pack.my]]state = target;
    [[pack.my]]phase = FRESH;
    [[pack.my]]again = true;
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
[[pack.private]]go(target[[pack.number]])[[pack.void]] {
    [[pack.my]]next = target;
    [[pack.my]]phase = LEAVING;
}
>>>

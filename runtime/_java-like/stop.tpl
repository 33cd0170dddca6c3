if ([[pack.done]]) [[pack.return]]
[[?machine.uses.steps]][[pack.stalled]] = false[[pack.stop]][[/]]
[[?machine.events]][[pack.clear-events]][[/]]
<<<!machine.uses.nested
[[?machine.uses.exits]]if (phase != [[pack.fresh]]) leaveState(current)[[pack.stop]][[/]]
>>>
finish()[[pack.stop]]

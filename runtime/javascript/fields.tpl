<<<?machine.events
[[pack.private]][[pack.readonly]]events = [[>flags.tpl]];
[[pack.private]][[pack.readonly]]raised = [[>flags.tpl]];
>>>
<<<?machine.uses.nested
[[pack.private]][[pack.readonly]]frames = Array.from({ length: [[machine.frames]] }, () => new Frame());
[[pack.private]]top = 0; // the level of the current state
[[?pack.has-level]][[pack.private]]level = 0; // whose cell is running[[/]]
[[?machine.uses.calls]][[pack.private]]returned = false;[[/]]
[[pack.private]]isDone = false;
<<<:
[[pack.private]]state = [[machine.start.constant]];
[[?machine.uses.branches]][[pack.private]]next = [[machine.start.constant]];[[/]]
[[pack.private]]phase = FRESH;
[[?machine.uses.ticks]][[pack.clock]]ticks[[pack.live-number]] = 0;[[/]]
[[?machine.uses.elapsed]][[pack.clock]]elapsed[[pack.live-number]] = 0.0;[[/]]
>>>
[[pack.private]]first = true;
<<<?machine.uses.steps
[[pack.private]]again = false;
[[pack.private]]isStalled = false;
>>>

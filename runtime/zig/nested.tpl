// Makes a fresh frame of the state the top one, at this level.
fn place(self: *Self, level: usize, target: State) void {
    self.frames[level] = .{ .state = target };
    self.top = level;
    self.again = true;
}
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
fn unwind(self: *Self, level: usize) void {
    self.level = self.top + 1;
    while (self.level > level) {
        self.level -= 1;
        if (self.frames[self.level].phase != .fresh) self.leave();
    }
}
>>>
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
fn watch(self: *Self, level: usize) bool {
    self.level = level;
    self.again = false;
    switch (self.frames[level].state) {
<<<*state in machine.states
        [[?state.background]][[state.constant]] => self.[[state.background-function]](),[[/]]
>>>
        else => {},
    }
    return self.again;
}
>>>
<<<?machine.uses.pauses

// Takes an interrupt that holds the state, and all inside it, while a sub-flow runs.
fn pause(self: *Self, sub_flow: State) void {
    [[>spend-all.tpl]]
    for (self.frames[self.level .. self.top + 1]) |*frame| {
        if (frame.paused_by == 0) frame.paused_by = self.top + 1;
    }
    self.place(self.top + 1, sub_flow);
}
>>>
<<<?machine.uses.calls

fn call(self: *Self, sub_flow: State) void {
    self.frames[self.top].has_called = true;
    self.place(self.top + 1, sub_flow);
}

// Calls the sub-flow once. Returns false when the calling state may go on to its `wait`.
fn awaitFlow(self: *Self, sub_flow: State) bool {
    if (self.returned) {
        self.returned = false;
        return false;
    }
    [[?machine.uses.background]]if (self.watch(self.top)) return true;[[/]]
    if (self.frames[self.top].has_called) return false;
    self.call(sub_flow);
    return true;
}
>>>
<<<?machine.uses.returns

fn returnFromFlow(self: *Self) void {
    [[?machine.uses.pauses]]const level = self.top;[[/]]
    self.top -= 1;
<<<?machine.uses.pauses
    if (self.frames[self.top].paused_by == level) {
        for (self.frames[0..level]) |*frame| {
            if (frame.paused_by == level) frame.paused_by = 0;
        }
        return;
    }
>>>
    [[?machine.uses.calls]]self.returned = true;[[/]]
    self.again = true;
}
>>>

// The rest runs the states above.

fn step(self: *Self) void {
    const frame = &[[pack.top]];
    [[?machine.uses.nested]]self.level = self.top;[[/]]
<<<?machine.uses.branches
    if (frame.next) |target| {
        [[?machine.uses.exits]]self.leave();[[/]]
        frame.* = .{ .state = target };
    }
>>>
    [[?machine.uses.steps]]self.again = false;[[/]]
    self.first = frame.phase == .fresh;
    if (self.first) {
        frame.phase = .running;
        if (self.observer) |observer| observer(self.host, frame.state);
    }
    switch (frame.state) {
<<<*state in machine.states
        [[state.constant]] => self.[[state]](),
>>>
    }
}

fn finish(self: *Self) void {
<<<?machine.uses.nested
    [[?machine.uses.exits]]self.unwind(0);[[/]]
    self.frames[0] = self.frames[self.top];
    self.top = 0;
<<<:
    [[?machine.uses.exits]]if (self.frame.phase != .fresh) self.leave();[[/]]
>>>
    [[pack.top]].phase = .done;
}
<<<?machine.uses.exits

fn leave(self: *Self) void {
    switch ([[pack.running]].state) {
<<<*state in machine.states
        [[?exit]][[state.constant]] => self.[[state.exit-function]](),[[/]]
>>>
        [[?pack.states-without-exit]]else => {},[[/]]
    }
}
>>>
<<<?machine.uses.branches

// Chooses a branch. Its target starts at the next step.
fn go(self: *Self, target: State) void {
    [[pack.top]].next = target;
}
>>>
<<<?machine.uses.same-tick-branches

fn goNow(self: *Self, target: State) void {
    [[>spend-all.tpl]]
    self.go(target);
    self.again = true;
}
>>>
<<<?machine.uses.jumps

// Takes an interrupt, leaving the state and all inside it.
fn jump(self: *Self, target: State) void {
    [[>spend-all.tpl]]
<<<?machine.uses.nested
    const level = self.level;
    [[?machine.uses.exits]]self.unwind(level);[[/]]
    self.place(level, target);
<<<:
    [[?machine.uses.exits]]self.leave();[[/]]
    self.frame = .{ .state = target };
    self.again = true;
>>>
}
>>>
<<<?machine.uses.nested

[[>nested.tpl]]
>>>
<<<?machine.uses.ticks

fn ticks(self: *const Self) i32 {
    return [[pack.running]].ticks;
}
>>>
<<<?machine.uses.elapsed

fn elapsed(self: *const Self) f64 {
    return [[pack.running]].elapsed;
}
>>>
<<<?machine.events

fn heard(self: *const Self, event: Event) bool {
    return self.events[@intFromEnum(event)];
}
<<<?machine.uses.steps

fn useUp(self: *Self, event: Event) void {
    self.events[@intFromEnum(event)] = false;
}
>>>
>>>

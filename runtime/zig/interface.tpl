const Self = @This();

host: *Host,
/// If set, this is told each state that is entered.
observer: ?*const fn (*Host, State) void = null,
[[?machine.params]]params: Params = .{},[[/]]
[[?machine.vars]]vars: Vars = .{},[[/]]

// The other fields are the machine's own.
<<<?machine.uses.nested
frames: [[[machine.frames]]]Frame = @splat(.{ .state = [[machine.start.constant]] }),
top: usize = 0, // the level of the current state
level: usize = 0, // the level whose cell is running
[[?machine.uses.calls]]returned: bool = false,[[/]]
<<<:
frame: Frame = .{ .state = [[machine.start.constant]] },
>>>
first: bool = false,
<<<?machine.uses.steps
again: bool = false,
has_stalled: bool = false,
>>>
<<<?machine.events
events: [[[machine.events.count]]]bool = @splat(false),
raised: [[[machine.events.count]]]bool = @splat(false),
>>>

/// The first tick enters the start state.
pub fn init(host: *Host) Self {
    return .{ .host = host };
}

pub fn tick(self: *Self) void {
    self.advance(0.0);
}

/// A tick that also adds `dt` to the time spent in each state.
pub fn advance(self: *Self, [[?machine.uses.elapsed]]dt[[:]]_[[/]]: f64) void {
    if (self.done()) return;
<<<?machine.events
    self.events = self.raised;
    self.raised = @splat(false);
>>>
    [[?machine.uses.steps]]self.has_stalled = false;[[/]]
    [[?machine.uses.calls]]self.returned = false;[[/]]
<<<?machine.uses.clocks
    [[?machine.uses.nested]]for (self.frames[0 .. self.top + 1]) |*frame| [[:]]self.[[/]]frame.age([[?machine.uses.elapsed]]dt[[/]]);
>>>
<<<?machine.uses.background
    for (0..self.top) |level| {
        if ([[?machine.uses.pauses]]self.frames[level].paused_by == 0 and [[/]]self.watch(level)) break;
    }
>>>
<<<?machine.uses.steps
    for (0..[[machine.max-steps]]) |_| {
        self.step();
        if (!self.again) return;
    }
    self.has_stalled = true;
<<<:
    self.step();
>>>
}

/// Leaves every active state, and ends the machine.
pub fn stop(self: *Self) void {
    if (self.done()) return;
    [[?machine.uses.steps]]self.has_stalled = false;[[/]]
    [[?machine.events]]self.events = @splat(false);[[/]]
    self.finish();
}
<<<?machine.events

/// The event is true during the next tick.
pub fn raise(self: *Self, event: Event) void {
    self.raised[@intFromEnum(event)] = true;
}
>>>

pub fn done(self: *const Self) bool {
    return [[pack.top]].phase == .done;
}

/// Whether the last tick was cut short after [[machine.max-steps]] steps.
pub fn stalled([[?machine.uses.steps]]self[[:]]_[[/]]: *const Self) bool {
    return [[?machine.uses.steps]]self.has_stalled[[:]]false[[/]];
}

pub fn state(self: *const Self) State {
    return [[pack.top]].state;
}

pub fn stateName(self: *const Self) [:0]const u8 {
    return nameOf(self.state());
}

/// Whether the state is active: the current one, or one that waits for its sub-flow.
pub fn isIn(self: *const Self, wanted: State) bool {
<<<?machine.uses.nested
    for (self.frames[0 .. self.top + 1]) |frame| {
        if (frame.state == wanted) return true;
    }
    return false;
<<<:
    return self.state() == wanted;
>>>
}
